/** What failed when it last ran, grouped by what they seem to have in common. */
import type { Assessment } from '../assessment';
import { groupBy, naturalOrder } from '../collections';
import type { Run } from '../evidence/run';
import { memoise } from '../memoise';
import type { Check, TraceNode } from '../model/node';
import { isStatic } from '../rules/test-case/checks';
import { failuresOf, verdictIn, type Failed } from '../runs/failures';
import { triage, type Diagnosis, type Route } from '../triage';
import { crashIn, gistOf } from './cause';
import { STRUCTURAL, SUGGESTED, type Decision, type DecisionRecord } from './decisions';

export interface QueueFacts {
  assessment: Assessment;
  /** Each oldest first. */
  runs: readonly Run[];
  decisions: readonly DecisionRecord[];
  codeFingerprint: string;
}

export interface QueuedFailure extends Failed {
  title: string;
  gist: string;
  /** What it reported, where that is on this machine. */
  message?: string;
  /** A stale one stays, or mending one cause would hide all the others. */
  state: 'failed' | 'flaky' | 'stale';
  check?: Check;
  /** Absent for a result that is only declared or signed off. */
  run?: Run;
  diagnosis?: Diagnosis;
  route: Route | 'structural' | 'criterion' | 'unlinked';
  advice: string;
  options: Decision[];
  suggested?: Decision;
  decided?: DecisionRecord;
}

export interface FailureGroup {
  id: string;
  cause: string;
  failures: QueuedFailure[];
}

const ADVICE = {
  structural:
    'A structural test only points at a rule of its specification. Change the code, the rule or the analyzer, and never the test.',
  criterion: 'The check of a criterion fails. Fix the code, unless the criterion or its check is wrong.',
  unlinked:
    'Nothing says what this verifies, so only its code can tell whether the product or the test is wrong.',
  noAcceptanceTest:
    'No acceptance test says whether the contract is met. Compare the requirement with the clause, and the test with the requirement.',
};

/** The largest groups that still need a decision come first. */
export function failureQueue(facts: QueueFacts): FailureGroup[] {
  const failures = [...ofChecks(facts), ...ofNoCheck(facts)].map((failure) => ({
    ...failure,
    decided: decisionOn(failure, facts),
  }));
  const crashes = groupBy(failures, (failure) => crashOf(failure)?.signature);
  const causeOf = memoise((failure: QueuedFailure): [id: string, cause: string] => {
    const crash = crashOf(failure);
    const isShared = crash && (crashes.get(crash.signature)?.length ?? 0) > 1;
    return isShared ? [`crash ${crash.signature}`, crash.text] : subjectOf(failure, facts.assessment);
  });
  const open = ({ failures: own }: FailureGroup) => own.filter(({ decided }) => !decided).length;
  return Array.from(
    groupBy(failures, (failure) => causeOf(failure)[0]),
    ([id, own]) => ({ id, cause: own[0] ? causeOf(own[0])[1] : '', failures: own }),
  ).sort((a, b) => open(b) - open(a) || naturalOrder(a.cause, b.cause));
}

const crashOf = ({ message, route }: QueuedFailure) =>
  route === 'structural' ? undefined : crashIn(message);

function subjectOf(
  { kind, key, check, diagnosis, route }: QueuedFailure,
  assessment: Assessment,
): [string, string] {
  const about = ({ key: own, id, title }: TraceNode, prefix = ''): [string, string] => [
    prefix + own,
    `${prefix}${id} ${title}`,
  ];
  if (!check)
    return kind === 'suite'
      ? ['suites', 'A suite fails, and writes no report']
      : [`unlinked ${key.split(' > ').slice(0, -1)[0] ?? ''}`, 'Tests that are linked to nothing'];
  const { suiteLevel, state } = assessment.evidenceOf(check);
  if (suiteLevel) return ['suites', 'A suite fails, and writes no report'];
  if (state === 'flaky') return ['flaky', 'Runs of the same code disagree'];
  const [claim = check] = assessment.graph.targets(check, 'verifies');
  return route === 'structural' ? about(claim, 'Structure: ') : about(diagnosis?.clause ?? claim);
}

function ofChecks({ assessment, runs }: QueueFacts): QueuedFailure[] {
  const failing = assessment.graph.checks.filter(
    (check) => check.live && ['fail', 'flaky'].includes(assessment.evidenceOf(check).result),
  );
  if (failing.length === 0) return [];
  // The clause with the fewest tests is the one nearest to each of them.
  const size = ({ tests, acceptanceTests }: Diagnosis) => tests.length + acceptanceTests.length;
  const nearest = new Map(
    triage(assessment)
      .filter(({ summarises }) => !summarises)
      .reverse()
      .sort((a, b) => size(b) - size(a))
      .flatMap((diagnosis) =>
        [...diagnosis.tests, ...diagnosis.acceptanceTests].map((test) => [test, diagnosis] as const),
      ),
  );
  return failing.map((check) => {
    const { message, runId, stale, result } = assessment.evidenceOf(check);
    const { key, id, title } = check;
    const diagnosis = nearest.get(check);
    const run = runs.find((one) => one.id === runId);
    return {
      kind: 'check',
      key,
      id,
      title,
      gist: gistOf(message),
      message,
      state: stale ? 'stale' : result === 'flaky' ? 'flaky' : 'failed',
      check,
      run,
      diagnosis,
      ...routeOf(check, diagnosis),
    };
  });
}

function routeOf(
  check: Check,
  diagnosis: Diagnosis | undefined,
): Pick<QueuedFailure, 'route' | 'advice' | 'options' | 'suggested'> {
  if (check.method)
    return { route: 'criterion', advice: ADVICE.criterion, options: ['code', 'requirement', 'test'] };
  if (isStatic(check)) return { route: 'structural', advice: ADVICE.structural, options: STRUCTURAL };
  const options: Decision[] = [
    'code',
    ...(diagnosis ? ['interpretation' as const] : []),
    'requirement',
    'test',
  ];
  if (!diagnosis?.acceptanceTests.length)
    return { route: 'undetermined', advice: ADVICE.noAcceptanceTest, options };
  const { route, fix } = diagnosis;
  return { route, advice: `${diagnosis.diagnosis} ${fix}`, options, suggested: SUGGESTED[route] };
}

/** From the latest run of the whole suite. A suite's checks speak for it where it has any. */
function ofNoCheck({ runs, codeFingerprint }: QueueFacts): QueuedFailure[] {
  const run = runs.findLast(
    ({ selection, voided, cancelled }) => selection === 'suite' && !voided && !cancelled,
  );
  if (!run) return [];
  const hasChecks = run.results.some(({ result, suiteLevel }) => suiteLevel && result === 'fail');
  return failuresOf(run)
    .filter((failed) => failed.kind === 'untraced' || (failed.kind === 'suite' && !hasChecks))
    .map((failed) => ({
      ...failed,
      title: '',
      gist: gistOf(run.messages.get(failed.key)),
      message: run.messages.get(failed.key),
      state: run.codeFingerprint === codeFingerprint ? 'failed' : 'stale',
      run,
      route: 'unlinked',
      advice: ADVICE.unlinked,
      options: ['code', 'test'],
    }));
}

/** A decision holds until the test passes. If it fails again after that, it is a new failure. */
function decisionOn(failure: QueuedFailure, { decisions, runs }: QueueFacts): DecisionRecord | undefined {
  const decided = decisions.findLast(({ keys }) => keys.includes(failure.key));
  const passedSince = (run: Run) =>
    !run.voided &&
    Date.parse(run.startedAt) > Date.parse(decided?.at ?? '') &&
    verdictIn(run, failure, failure.run ?? run) === 'pass';
  return decided && !runs.some(passedSince) ? decided : undefined;
}

export interface SinceGreen {
  commit: string;
  date: string;
  /** Both absent when the commit is not in this clone. The commits are newest first. */
  commits?: { commit: string; subject: string; author: string }[];
  files?: string[];
}
