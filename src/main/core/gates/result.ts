import { UNREADABLE } from '../model/finding';
import type { TraceNode } from '../model/node';
import { counted } from '../phrases';
import { perSubject, usesRenar, type Subject } from '../rules/subject';
import { precondition, unknown, worstOf, type Trial } from './gate';
import type { GateResult, Precondition, Verdict } from './types';

export const VERDICTS = { met: 'pass', failed: 'fail', unknown: 'unknown' } as const;

const readable = perSubject(({ findings }) =>
  precondition(
    'readable',
    '§10.11.1',
    'Every file of the project can be read',
    findings
      .filter(({ rule }) => rule === UNREADABLE)
      .map(({ message, fix, artifact, file, line }) => ({
        ...unknown(undefined, message, fix),
        artifact,
        file,
        line,
      })),
  ),
);

/** Stands in for a gate's preconditions, which would all hold of nothing. */
export const nothingToJudge = (message: string, next: string): Precondition =>
  precondition('something-to-judge', '§10.2', 'There is something to judge', [
    unknown(undefined, message, next),
  ]);

export const verdictOf = (subject: Subject, own: Precondition[]): Verdict =>
  worstOf([readable(subject), ...own].map(({ status }) => VERDICTS[status]));

export function resultOf(
  { subject }: Trial,
  { name, title }: { name: GateResult['gate']; title: string },
  own: Precondition[],
  node?: TraceNode,
): GateResult {
  const preconditions = [
    { ...readable(subject), ...(!usesRenar(subject) && { section: 'Tracebench' }) },
    ...own,
  ];
  return {
    gate: name,
    title,
    subject: node && { key: node.key, id: node.id, title: node.title },
    verdict: verdictOf(subject, own),
    summary: [
      summaryOf(preconditions),
      ...preconditions.flatMap(({ departure }) => departure ?? []),
      ...suiteLevelNote(subject, preconditions),
    ].join(' '),
    preconditions,
    blockers: preconditions.flatMap(({ blockers }) => blockers),
  };
}

const suiteLevelChecks = perSubject(({ graph, assessment }) =>
  graph.checks.filter((check) => check.live && assessment.evidenceOf(check).suiteLevel),
);

function suiteLevelNote(subject: Subject, preconditions: Precondition[]): string[] {
  const { length } = suiteLevelChecks(subject);
  return length > 0 && preconditions.some(({ id }) => id === 'results' || id === 'dry-run')
    ? [
        `In this project, ${counted(length, 'result is', 'results are')} suite-level: only an exit code vouches.`,
      ]
    : [];
}

function summaryOf(preconditions: Precondition[]): string {
  const having = (wanted: Precondition['status']) =>
    preconditions.filter(({ status }) => status === wanted).length;
  const [failures, doubts] = [having('failed'), having('unknown')];
  if (failures > 0)
    return `${counted(failures, 'precondition fails', 'preconditions fail')}${doubts > 0 ? `, and ${counted(doubts, 'is', 'are')} unknown` : ''}.`;
  if (doubts > 0)
    return `Nothing is known to fail, but ${counted(doubts, 'precondition is', 'preconditions are')} unknown.`;
  const waived = preconditions.flatMap((one) => one.waived).length;
  return `Every precondition is met${waived > 0 ? `, with ${counted(waived, 'finding')} waived` : ''}.`;
}
