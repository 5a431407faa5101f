/** The conditions of which Lyceum's mechanical gates are made. */
import { unique } from '../collections';
import { checksOf, lackOf } from '../criteria/missing';
import { objectionsTo, type Run } from '../evidence/run';
import { rootOf } from '../formats/lyceum/paths';
import { failed, precondition, unknown, type Objection } from '../gates/gate';
import type { Precondition } from '../gates/types';
import type { TraceNode } from '../model/node';
import { listed } from '../phrases';
import type { Subject } from '../rules/subject';
import { isEmptyTest } from '../testing/test-body';
import { textsAt } from '../text/fields';
import type { Clear, LyceumFacts, Work } from './facts';
import { approvalBefore, type Mechanical } from './steps';

/** One unit before a gate. `work` is absent once the unit is closed and its branch is left. */
export interface Case {
  subject: Subject;
  facts: LyceumFacts;
  unit: TraceNode;
  work?: Work;
}

const RUN = 'Commit your changes, then run the whole suite.';

export const condition = (id: string, text: string, objections: Objection[]): Precondition =>
  precondition(id, 'Lyceum', text, objections);

export const clearOf = ({ facts, unit }: Case, wanted: Mechanical): Clear | undefined =>
  facts.clears.findLast(({ unit: key, gate }) => key === unit.key && gate === wanted);

const notFollowed = ({ unit }: Case) =>
  unknown(
    unit,
    `No branch of ${unit.id} can be followed from here.`,
    'Check out its branch, with its commits.',
  );

export function ownerHasApproved({ subject, unit }: Case, gate: Mechanical | 'close'): Precondition {
  const awaited = approvalBefore(unit, gate);
  const waits =
    awaited &&
    unknown(unit, `${unit.id} waits for its ${awaited} to be approved.`, 'The owner approves it in Lyceum.');
  // An approval that was typed into the plan is none.
  const bypassed = subject.findings
    .filter(({ rule, file }) => rule === 'lyceum-bypass' && file === unit.file)
    .map(({ message, fix, line }) => failed({ ...unit, line }, message, fix));
  const objections = [...(waits ? [waits] : []), ...bypassed];
  return condition('earlier', 'No approval by the owner is pending before it', objections);
}

const isRed = ({ parts }: Run) =>
  parts.some(
    ({ ownCommand, notRun, exitCode, reports }) =>
      !ownCommand && !notRun && ((exitCode ?? 0) !== 0 || reports.failedCases > 0),
  );

/** The runs of the whole suite on today's code. */
function todaysRuns({ facts }: Case, after?: Clear): Run[] {
  const since = facts.runs.findIndex(({ id }) => id === after?.run) + 1;
  return facts.runs
    .slice(since)
    .filter(
      (run) =>
        run.selection === 'suite' &&
        !run.voided &&
        !run.cancelled &&
        run.codeFingerprint === facts.codeFingerprint,
    );
}

export const evidenceRun = (one: Case, after?: Clear): Run | undefined =>
  todaysRuns(one, after).findLast((run) => objectionsTo(run).length === 0);

export function suitePasses(one: Case, after?: Clear): Precondition {
  const { unit, facts } = one;
  const runs = todaysRuns(one, after);
  const [red, latest] = [runs.findLast(isRed), runs.at(-1)];
  const why = latest
    ? `The last run is not gate evidence. ${objectionsTo(latest).join(' ')}`
    : after
      ? 'The suite has not been run on this code since the baseline.'
      : facts.runs.some(({ selection }) => selection === 'suite')
        ? 'The evidence is stale: the code has changed since the suite last ran.'
        : 'The whole suite has not been run.';
  const objections = red
    ? [
        failed(
          unit,
          `The suite failed on this code, in run ${red.id}.`,
          'Fix the code. If its surroundings were at fault, void the run.',
        ),
      ]
    : evidenceRun(one, after)
      ? []
      : [unknown(unit, why, RUN)];
  return condition(
    'suite',
    'The whole suite passes on this code, run on a clean tree with approved commands',
    objections,
  );
}

export function criteriaMapped({ subject: { graph, assessment }, unit, work }: Case): Precondition {
  const partial = textsAt(unit.fields, 'acs-partial');
  const added = work?.added.filter((id) => !partial.includes(id)) ?? [];
  const objections = unique([...textsAt(unit.fields, 'acs'), ...added]).flatMap((id): Objection | [] => {
    const criterion = graph.node(rootOf(unit) + id);
    if (!criterion)
      return failed(unit, `${unit.id} claims ${id}, which is not defined.`, 'Define it in an area.');
    if (!criterion.live) return [];
    const lacks = checksOf(assessment, criterion).map((check) => lackOf(check, check.id, assessment));
    if (lacks.length === 0)
      return failed(criterion, `${id} is not mapped to a test.`, "Put its id in a test's name or comment.");
    // An id may stand in a helper too, which no run reports.
    const lack = lacks.find((each) => each?.fails) ?? (lacks.includes(undefined) ? undefined : lacks[0]);
    return lack ? (lack.fails ? failed : unknown)(criterion, `${id}: ${lack.text}`, lack.next) : [];
  });
  return condition(
    'mapped',
    'Every criterion that the unit adds is mapped to a test that passes',
    objections,
  );
}

export function onlyTestsChanged(one: Case): Precondition {
  const others = one.work?.changed?.others;
  const next = 'Take that change out of the branch until this gate has cleared.';
  const objections = others?.length ? [failed(one.unit, `The branch changes ${listed(others)}.`, next)] : [];
  return condition(
    'only-tests',
    'The branch changes test files only',
    others ? objections : [notFollowed(one)],
  );
}

export function testsUnchanged(one: Case, text: string): Precondition {
  const next = 'Restore it, or have the owner run "tracebench approve tests".';
  const changed = Object.keys(one.work?.unapproved ?? {}).map((file) => ({
    ...failed(one.unit, `${file} has changed without the owner's approval.`, next),
    file,
    key: undefined,
  }));
  return condition('frozen', text, one.work ? changed : [notFollowed(one)]);
}

export function followedPass(one: Case, text: string): Precondition {
  const { unit, work } = one;
  if (!work) return condition('ran', text, [notFollowed(one)]);
  if (work.followed.length === 0)
    return condition('ran', text, [
      failed(unit, `${unit.id} has no such test in test_files.`, 'Commit the test on its branch.'),
    ]);

  const run = evidenceRun(one);
  const objections = work.followed.flatMap((test) => {
    const name = test.name ? `"${test.name}"` : test.file;
    const at = { ...unit, file: test.file, line: test.span?.line ?? 1 };
    if (isEmptyTest(test))
      return failed(at, `${name} checks nothing.`, 'Have it assert what the product does.');
    const result = run?.followed?.find((seen) => seen.file === test.file && seen.name === test.name)?.result;
    if (result === 'pass') return [];
    if (!result) return unknown(at, `No run that counts has reported ${name}.`, RUN);
    return failed(
      at,
      `The result of ${name} is "${result}".`,
      'See that the suite runs it, and that it passes.',
    );
  });
  return condition('ran', text, objections);
}
