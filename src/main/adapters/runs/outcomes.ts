import { posix } from 'node:path';
import { groupBy, unique } from '../../core/collections';
import type { RunResult } from '../../core/evidence/run';
import type { Finding } from '../../core/model/finding';
import type { Check } from '../../core/model/node';
import { failsShortOfJudging } from '../../core/evidence/red-run';
import { MOST_UNTRACED_NAMED } from '../../core/runs/failures';
import { bindCases, type Binding } from '../../core/testing/bind';
import { acrossSuites, fromExitCode } from '../../core/testing/suite-outcomes';
import { emptyTest, isEmptyTest, mayBeSkipped } from '../../core/testing/test-body';
import type { Outcome } from '../../core/testing/types';
import { missing } from '../../core/testing/verdict';
import type { Snapshot } from '../workspace/snapshot';
import type { SuiteReport } from './execute';

export type Outcomes = ReadonlyMap<Check, Outcome>;

export interface Reading {
  outcomes: Outcomes;
  /** Unreadable reports and ambiguous matches. */
  findings: Finding[];
  untracedFailures: string[];
  untracedMessages: [name: string, message: string][];
}

/** What reports say about the checks. Each suite speaks only of its own, and the shards of a suite speak as one. */
export function readOutcomes(
  snapshot: Snapshot,
  reports: readonly SuiteReport[],
  expectedChecks: readonly Check[],
): Reading {
  const expected = new Set(expectedChecks);
  const located = snapshot.graph.checks.filter(({ live, check }) => live && check.location);
  const said = [...groupBy(reports, ({ suite }) => suite.name)].map(([name, shards]) => {
    const own = located.filter((check) => snapshot.suitesOf(check).some((suite) => suite.name === name));
    return wordOfSuite(snapshot, shards, own, expected);
  });

  const outcomes = new Map<Check, Outcome>();
  for (const check of located) {
    const outcome = acrossSuites(said.flatMap((word) => word.outcomes.get(check.key) ?? []));
    const inParts = said.some((word) => word.inParts.has(check.key));
    if (outcome && (expected.has(check) || standsUnasked(outcome, inParts))) outcomes.set(check, outcome);
  }
  return {
    outcomes,
    findings: [
      ...reports.flatMap(unreadableReports),
      ...said.flatMap(({ findings }) => findings),
      ...emptyPasses(snapshot, outcomes),
    ],
    untracedFailures: unique(said.flatMap(({ untraced }) => untraced)).slice(0, MOST_UNTRACED_NAMED),
    untracedMessages: said.flatMap((word) => word.untracedMessages ?? []).slice(0, MOST_UNTRACED_NAMED),
  };
}

/** A filter may report what it leaves out as skipped, and may run only the rows of a table that pass. */
const standsUnasked = ({ result }: Outcome, inParts: boolean) =>
  result === 'fail' || result === 'flaky' || (result === 'pass' && !inParts);

function wordOfSuite(
  snapshot: Snapshot,
  shards: SuiteReport[],
  checks: Check[],
  expected: Set<Check>,
): Binding {
  const parts = shards.map(({ part }) => part);
  const forExpected = (outcomeOf: (check: Check) => Outcome) => ({
    outcomes: new Map(
      checks.filter((check) => expected.has(check)).map((check) => [check.key, outcomeOf(check)]),
    ),
    inParts: new Set<string>(),
    findings: [],
    untraced: [],
  });
  if (parts.every(({ notRun }) => notRun))
    return forExpected(() => ({ result: 'not-run', message: parts[0]?.notRun }));
  if (parts.every(({ suiteLevel }) => suiteLevel))
    return forExpected((check) => fromExitCode(parts, snapshot.testCodeOf(check)));

  const bindable = checks.map((check) => {
    const { key, id, file, line } = check;
    return {
      key,
      id,
      at: { file, line },
      location: check.check.location ?? '',
      code: snapshot.testCodeOf(check),
    };
  });
  return bindCases(
    bindable,
    shards.flatMap(({ cases }) => cases),
  );
}

/** After `single`: a test that is reported as skipped, though nothing in it says so, was left out by the filter. */
export function unlessPassedOver(snapshot: Snapshot, outcomes: Outcomes): Outcomes {
  const passedOver = missing(
    '`single` did not select it. If the runner takes a regular expression, use {pattern} for {name}.',
  );
  return new Map(
    Array.from(outcomes, ([check, outcome]) => {
      const code = snapshot.testCodeOf(check);
      return [check, outcome.result === 'skipped' && code && !mayBeSkipped(code) ? passedOver : outcome];
    }),
  );
}

function emptyPasses(snapshot: Snapshot, outcomes: Outcomes): Finding[] {
  const { rule, message, fix } = emptyTest;
  return [...outcomes].flatMap(([check, { result }]) => {
    const code = snapshot.testCodeOf(check);
    if (result !== 'pass' || !code || !isEmptyTest(code)) return [];
    const at = { artifact: check.id, file: code.file, line: code.span?.line ?? 1 };
    return { rule, severity: 'warning', message: message(check.id), fix, ...at };
  });
}

function unreadableReports({ suite, problems }: SuiteReport): Finding[] {
  return problems.map(({ file, line, message }) => ({
    rule: 'unreadable-report',
    severity: 'error',
    message,
    fix: 'Have the suite write a complete report, and run it again.',
    artifact: '',
    file: posix.join(suite.folder, file),
    line,
  }));
}

/** The outcomes as a run stores them: results bound to this snapshot's fingerprints, and messages kept apart. */
export function resultsOf(
  snapshot: Snapshot,
  outcomes: Outcomes,
  untraced: Reading['untracedMessages'] = [],
) {
  const results = Array.from(outcomes, ([check, outcome]): RunResult => {
    const { result, suiteLevel, review, durationMs } = outcome;
    const code = snapshot.testCodeOf(check);
    const outsideTest =
      outcome.outsideTest ?? (code && failsShortOfJudging(outcome, code) ? true : undefined);
    return {
      key: check.key,
      id: check.id,
      result,
      fingerprint: snapshot.ownFingerprint(check),
      testCode: snapshot.testCodeFingerprint(check),
      triggers: snapshot.triggerFingerprint(check),
      outsideTest,
      suiteLevel,
      review,
      durationMs,
    };
  });
  const messages = new Map(
    [...untraced, ...Array.from(outcomes, ([{ key }, { message = '' }]) => [key, message] as const)].filter(
      ([, message]) => message,
    ),
  );
  return { results, messages };
}
