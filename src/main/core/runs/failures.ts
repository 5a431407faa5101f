import { doubtAbout, partsThatRan, type Run } from '../evidence/run';
import type { Result } from '../evidence/types';
import { Failure } from '../failure';
import { listed } from '../phrases';

/** A list of untraced failures that is this long may have been cut. */
export const MOST_UNTRACED_NAMED = 50;

/** Something that failed in a run: a check, a test that no check points at, or a suite without reports. */
export interface Failed {
  kind: 'check' | 'untraced' | 'suite';
  /** The check's key, or the name of the test or suite. */
  key: string;
  id: string;
}

export const isVerdict = (result: Result | undefined): result is 'pass' | 'fail' | 'flaky' =>
  result === 'pass' || result === 'fail' || result === 'flaky';

/** An exit code cannot say which check failed, so such a suite is one failure. */
export function failuresOf(run: Run): Failed[] {
  const checks = run.results.filter(({ result, suiteLevel }) => result === 'fail' && !suiteLevel);
  const suites = partsThatRan(run).filter(
    ({ suiteLevel, ownCommand, exitCode }) => suiteLevel && !ownCommand && exitCode !== 0,
  );
  return [
    ...checks.map(({ key, id }): Failed => ({ kind: 'check', key, id })),
    ...run.untracedFailures.map((name): Failed => ({ kind: 'untraced', key: name, id: name })),
    ...(run.cancelled ? [] : suites).map(({ name }): Failed => ({ kind: 'suite', key: name, id: name })),
  ];
}

/** What `other` says of something that failed in `run`, if it says anything. */
export function verdictIn(other: Run, { kind, key }: Failed, run: Run): Result | undefined {
  if (kind === 'check') {
    const result = resultsByKey(other).get(key);
    return isVerdict(result) ? result : undefined;
  }
  if (kind === 'untraced' && other.untracedFailures.includes(key)) return 'fail';
  if (!covers(other, run)) return undefined;
  if (kind === 'untraced') return namesEveryFailure(other) ? 'pass' : undefined;
  const suite = partsThatRan(other).find(({ name }) => name === key);
  return suite && (suite.exitCode === 0 ? 'pass' : 'fail');
}

/** Those that were not failing the last time that they ran in this environment. */
export function newFailures(run: Run, earlier: readonly Run[]): Failed[] {
  const comparable = earlier.filter(({ environment }) => environment === run.environment);
  return failuresOf(run).filter((failed) => {
    const previous = comparable.findLast((other) => verdictIn(other, failed, run));
    return !previous || verdictIn(previous, failed, run) !== 'fail';
  });
}

/** The latest earlier run that passed it on committed files. An untraced test's pass is never on record. */
export function lastGreen(failed: Failed, run: Run, earlier: readonly Run[]): Run | undefined {
  return earlier.findLast(
    (other) =>
      verdictIn(other, failed, run) === 'pass' &&
      doubtAbout(other) === undefined &&
      other.changedDuringRun.length === 0 &&
      other.repositories.every(({ commit, clean }) => commit !== null && clean),
  );
}

/** The failure that a person means by a key, an id, or a part of a test's name. */
export function findFailure(run: Run, name: string): Failed {
  const all = failuresOf(run);
  const wanted = name.toLowerCase();
  const [found, ...others] =
    [
      all.filter(({ key }) => key === name),
      all.filter(({ id }) => id.toLowerCase() === wanted),
      all.filter(({ kind, key }) => kind === 'untraced' && key.toLowerCase().includes(wanted)),
    ].find((matches) => matches.length > 0) ?? [];
  const named = (those: Failed[]) => listed(those.map(({ key }) => `"${key}"`));
  if (!found) {
    const next = all.length > 0 ? `What failed is ${named(all)}.` : 'It names no failure. Read its log.';
    throw new Failure('not-found', `${name} is not among the failures of this run.`, next);
  }
  if (others.length === 0) return found;
  throw new Failure('ambiguous', `${name} fits ${named([found, ...others])}.`, 'Give one of those in full.');
}

/** `other` was to run all that `run` did. */
const covers = (other: Run, run: Run): boolean =>
  !other.cancelled &&
  (other.command === run.command || (other.selection === 'suite' && run.selection !== 'evals'));

const namesEveryFailure = (run: Run): boolean =>
  doubtAbout(run) === undefined &&
  run.untracedFailures.length < MOST_UNTRACED_NAMED &&
  run.parts.every(({ notRun, suiteLevel, reports }) => {
    return !notRun && reports.unreadable === 0 && (suiteLevel === true || reports.read > 0);
  });

const indexed = new WeakMap<Run['results'], Map<string, Result>>();

function resultsByKey({ results }: Run): Map<string, Result> {
  const byKey = indexed.get(results) ?? new Map(results.map(({ key, result }) => [key, result]));
  indexed.set(results, byKey);
  return byKey;
}
