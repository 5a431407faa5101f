import { commandIn, type Entry } from '../formats/flow/bundle';
import { issuesIn, type FlowCriterion, type Issue } from '../formats/flow/issues';
import { sameWords } from '../formats/flow/plan';
import type { CriterionVerdict } from '../gates/types';
import { isCheck, type Check, type TraceNode } from '../model/node';
import { perSubject, type Subject } from '../rules/subject';
import { faultsOf, isNone, screenshotsIn } from './completeness';
import { readExpected } from './expected';

/** A criterion together with its place in the graph. */
export interface Case {
  issue: Issue;
  criterion: FlowCriterion;
  node: TraceNode;
  check?: Check;
}

export const casesOf = perSubject(({ graph, sources }): Case[] =>
  issuesIn(sources).flatMap((issue) =>
    issue.criteria.flatMap((criterion) => {
      const node = graph.node(`${issue.key}#${criterion.id}`);
      return node?.live
        ? { issue, criterion, node, check: graph.sources(node, 'verifies').find(isCheck) }
        : [];
    }),
  ),
);

/** `evidence` is settled only by a run, `gap` by a person, and `reading` by a person or the judge. */
interface Doubt {
  kind: 'fail' | 'evidence' | 'gap' | 'reading';
  reason: string;
}

const doubt = (kind: Doubt['kind'], reason: string): Doubt[] => [{ kind, reason }];

export function verdictOn(subject: Subject, one: Case): CriterionVerdict & { reviewable: boolean } {
  const doubts = [...aboutRun(subject, one), ...aboutEntry(subject, one)];
  const fingerprint = opinionFingerprint(subject, one);
  const opinions =
    subject.methods?.flow?.opinions.filter(
      (each) => each.key === one.node.key && each.fingerprint === fingerprint,
    ) ?? [];
  // Asking the judge again until it agrees settles nothing.
  const judged = opinions.findLast(({ by, verdict }) => !by && verdict !== 'PASS') ?? opinions.at(-1);
  const opinion = opinions.findLast(({ by }) => by) ?? judged;
  const settled = opinion?.verdict !== 'PASS' ? [] : opinion.by ? ['gap', 'reading'] : ['reading'];
  const open = doubts.filter(({ kind }) => !settled.includes(kind));

  const fails = open.some(({ kind }) => kind === 'fail') || opinion?.verdict === 'FAIL';
  const passes = open.length === 0 && (opinion?.verdict ?? 'PASS') === 'PASS';
  const said = opinion ? [`${opinion.by ?? 'The judge'} says ${opinion.verdict}: ${opinion.rationale}`] : [];
  return {
    id: one.node.id,
    key: one.node.key,
    verdict: fails ? 'FAIL' : passes ? 'PASS' : 'NEEDS-HUMAN-REVIEW',
    reasons: [...open.map(({ reason }) => reason), ...said],
    reviewable: !doubts.some(({ kind }) => kind === 'fail' || kind === 'evidence'),
  };
}

export const stepAfter = ({ reviewable }: { reviewable: boolean }): string =>
  reviewable
    ? 'Have a person review it: "tracebench bundle review".'
    : 'Commit, run its command, and complete its entry with "tracebench bundle".';

export function opinionFingerprint({ methods }: Subject, { issue, criterion, node, check }: Case): string {
  const { fields = {} } = criterion.entry ?? {};
  const facts = methods?.flow;
  const shots = screenshotsIn(fields.visual?.text).map(({ path }) =>
    facts?.screenshots.get(issue.root + path),
  );
  const texts = Object.entries(fields).map(([name, { text }]) => [name, text]);
  const holdout = issue.files.holdout?.text;
  return (
    facts?.hash(
      JSON.stringify([
        node.wording,
        check?.wording,
        criterion.expected,
        texts,
        shots,
        holdout,
        facts.codeFingerprint,
      ]),
    ) ?? ''
  );
}

function aboutRun({ assessment }: Subject, { criterion, check }: Case): Doubt[] {
  if (!check) return doubt('fail', 'It has no verification command.');
  const { result, stale, counts, reasons, message = '' } = assessment.evidenceOf(check);
  if (!stale && result === 'fail') return doubt('fail', message.split('\n')[0] || 'Its command fails.');
  if (!stale && result === 'flaky')
    return doubt('fail', 'Its command both passed and failed on the same code.');
  if (!stale && result === 'pass')
    return counts ? [] : doubt('evidence', `Its pass does not count. ${reasons.join(' ')}`);
  const lack = stale ? `Its result is stale. ${reasons[0] ?? ''}` : 'No run of its command is on record.';
  return criterion.entry?.fields.output?.text
    ? doubt('evidence', `${lack} Only the bundle's word speaks for its output.`)
    : doubt('fail', `There is no evidence. ${lack}`);
}

function aboutEntry(subject: Subject, one: Case): Doubt[] {
  const { entry, type, text, command, expected = '' } = one.criterion;
  if (!entry) return doubt('fail', 'The evidence bundle has no entry for it.');
  const written = commandIn(entry.fields.command?.text);
  return [
    ...faultsOf(entry, type).flatMap(({ message }) => doubt('fail', message)),
    ...(isNone(entry.fields.negative?.text)
      ? doubt('gap', 'No negative case is covered, which is a gap.')
      : []),
    ...(sameWords(entry.text, text) ? [] : doubt('reading', 'The bundle words the criterion differently.')),
    ...(written && written !== command?.text ? doubt('reading', 'The bundle tells of another command.') : []),
    ...readExpected(expected).prose.flatMap((words) =>
      doubt('reading', `No machine can check this of the output: ${words}.`),
    ),
    ...(type === 'ui' ? aboutScreenshots(subject, one.issue, entry) : []),
  ];
}

function aboutScreenshots({ methods }: Subject, { root }: Issue, entry: Entry): Doubt[] {
  return screenshotsIn(entry.fields.visual?.text).flatMap(({ path, result = '' }) => {
    if (!methods?.flow?.screenshots.has(root + path))
      return doubt('fail', `The screenshot ${path} does not exist.`);
    if (/^fail/i.test(result)) return doubt('fail', `The analysis of ${path} says that it fails.`);
    return doubt('reading', `Someone must look at ${path}.`);
  });
}
