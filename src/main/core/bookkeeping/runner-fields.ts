import type { Observation } from '../evidence/observation';
import type { IsVoided, RunRecord } from '../evidence/run';
import { isGreen } from '../evidence/types';
import type { Check } from '../model/node';
import { fixingRunWas, greenTransitionOf, INHERITED_FROM } from '../rules/test-case/red-history';
import type { Subject } from '../rules/subject';
import { textAt } from '../text/fields';
import type { NewValue } from '../text/write-yaml';

export interface RunnerFacts {
  subject: Subject;
  /** The run to record. It is gate evidence, and it is on today's files. */
  run: RunRecord;
  runnerId: string;
  isVoided: IsVoided;
  refOf: (run: RunRecord) => string;
  observationsOf: (check: Check) => readonly Observation[];
  /** These three are from git, which remembers what missing run records would have told. */
  declaredPassing: (check: Check) => boolean;
  declaredFailingOnThisCode: (check: Check) => boolean;
  unchangedSinceFixingRun: (check: Check) => boolean;
}

export type FieldChange = [path: string[], value: NewValue];
type Result = Observation['result'];

/** The standard has no word for a flaky test, and none for one that was not reported. */
const WRITTEN = { pass: 'pass', fail: 'fail', flaky: 'fail', skipped: 'skipped', missing: 'n/a' } as const;
const STATUS = { pass: 'passing', fail: 'failing', skipped: 'ready', 'n/a': 'ready' } as const;

/** What the runner writes into a check's file after a run (RENAR §9.9, §9.10, §9.12, §9.18.2). */
export function runnerFields(check: Check, facts: RunnerFacts, { isReleased = false } = {}): FieldChange[] {
  const result = resultOf(check, facts);
  const { pinMismatch, outdatedPin } = check.check;
  if (!result) return outdatedPin && check.status === 'passing' ? statusChange(check, 'failing', facts) : [];
  return [
    ...statusChange(check, pinMismatch && !isReleased ? 'failing' : STATUS[WRITTEN[result]], facts),
    ...redHistoryChanges(check, result, facts),
    [['last-run'], lastRunOf(check, result, facts)],
  ];
}

/** It passed in this very run, and nothing else that is known takes away from that. */
export function passesAgain(check: Check, facts: RunnerFacts): boolean {
  const { state, behindPin = false } = facts.subject.assessment.runnerEvidenceOf(check);
  return (
    ownObservation(check, facts)?.result === 'pass' &&
    resultOf(check, facts) === 'pass' &&
    (isGreen(state) || behindPin)
  );
}

const ownObservation = (check: Check, facts: RunnerFacts) =>
  facts.observationsOf(check).find(({ run }) => run.id === facts.run.id);

/** With the other runs on the same code, so that retrying cannot make a green. */
function resultOf(check: Check, facts: RunnerFacts): Result | undefined {
  const own = ownObservation(check, facts)?.result;
  if (!own) return undefined;
  const { result, state } = facts.subject.assessment.runnerEvidenceOf(check);
  if (result === 'not-run') return own;
  // Such as the pass of an empty test.
  if (state === 'unconfirmed') return 'missing';
  return result === 'pass' && facts.declaredFailingOnThisCode(check) ? 'flaky' : result;
}

function statusChange({ role, status = '' }: Check, next: string, { subject }: RunnerFacts): FieldChange[] {
  const hasStatus = subject.edition === '1.0' || role === 'acceptance-test';
  return hasStatus && ['ready', 'passing', 'failing'].includes(status) ? [[['status'], next]] : [];
}

function lastRunOf(test: Check, result: Result, facts: RunnerFacts) {
  const { role, fields, check } = test;
  const { run, runnerId, refOf, subject } = facts;
  const seen = ownObservation(test, facts);
  // An AT from an older revision has not tried today's contract.
  const revision = check.pinMismatch ? textAt(fields, 'tz-version') : check.versions['tz-version'];
  const pin = subject.edition === '1.1' ? 'set-version' : 'requirement-version';
  return {
    date: run.startedAt,
    result: WRITTEN[result],
    'runner-id': runnerId,
    'run-ref': refOf(run),
    ...(role === 'acceptance-test' ? { 'tz-version': revision } : { [pin]: check.versions[pin] }),
    'judge-report': seen?.review?.judgeReport,
    'suite-level': seen?.suiteLevel,
  };
}

export const awaitsGreen = (check: Check): boolean =>
  fixingRunWas(check, 'fail') && !greenTransitionOf(check);

function redHistoryChanges(check: Check, result: Result, facts: RunnerFacts): FieldChange[] {
  const { fields } = check;
  const isVoid = facts.isVoided(check.check.fixingRunRef);
  const isSettled =
    (!isVoid && greenTransitionOf(check) !== undefined) || textAt(fields, INHERITED_FROM) !== undefined;
  if (isSettled || check.check.implementationOriginated || fixingRunWas(check, 'pass')) return [];
  // It has passed on the very code on which it was red, so that red showed nothing.
  if (result === 'flaky') return awaitsGreen(check) ? [[['red-history', 'fixing-run'], null]] : [];

  const red = redRunOf(check, facts);
  if (isVoid && !red)
    return ['fixing-run', 'green-transition'].map((field) => [['red-history', field], null]);
  const date = textAt(fields, 'red-history.fixing-run.date');
  const isRefuted = !red && facts.observationsOf(check).some(({ run }) => run.startedAt === date);
  const stands = !isVoid && awaitsGreen(check) && facts.unchangedSinceFixingRun(check) && !isRefuted;
  const changes: FieldChange[] = [];
  if (red && !stands)
    changes.push([
      ['red-history', 'fixing-run'],
      { date: red.startedAt, result: 'fail', 'run-ref': facts.refOf(red) },
    ]);
  if (result === 'pass' && (red || stands))
    changes.push([['red-history', 'green-transition'], facts.run.startedAt]);
  return changes;
}

/** The latest run in which today's test itself failed, before it had ever passed. */
function redRunOf(check: Check, facts: RunnerFacts): RunRecord | undefined {
  if (
    facts.subject.assessment.runnerEvidenceOf(check).teeth.by !== 'red-history' ||
    facts.declaredPassing(check)
  )
    return undefined;
  const seen = facts.observationsOf(check);
  const today = seen.find(({ run }) => run.id === facts.run.id);
  const firstPass = seen.findIndex(({ result }) => result === 'pass' || result === 'flaky');
  return seen
    .slice(0, firstPass < 0 ? undefined : firstPass)
    .findLast(
      ({ result, outsideTest, fingerprint, testCode }) =>
        result === 'fail' &&
        !outsideTest &&
        fingerprint === today?.fingerprint &&
        testCode === today.testCode,
    )?.run;
}
