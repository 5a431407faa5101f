import { headerOf } from '../formats/yoke/document';
import type { TraceNode } from '../model/node';
import type { Subject } from '../rules/subject';

export interface Standing {
  state: 'draft' | 'ratified' | 'changed' | 'unconfirmed' | 'revise' | 'rejected';
  /** One sentence. */
  text: string;
}

export const contentHash = ({ methods }: Subject, { wording }: TraceNode): string =>
  methods?.yoke?.hash(wording) ?? '';

/** A header is believed only where a record, or else git, shows what the document said when it was ratified. */
export function standingOf(subject: Subject, document: TraceNode): Standing {
  const { key, id, status, body } = document;
  const facts = subject.methods?.yoke;
  const now = contentHash(subject, document);
  const [by, at] = [headerOf(body, 'Ratified by'), headerOf(body, 'Ratified at')];
  // Anyone can type a later date, so no header outranks a record.
  const ours = facts?.ratifications.findLast((record) => record.key === key);

  if (ours?.sha256 === now && (ours.decision === 'reject' || ours.decision === 'revise'))
    return ours.decision === 'reject'
      ? { state: 'rejected', text: `${ours.by} rejected ${id}.` }
      : { state: 'revise', text: `${ours.by} asked for ${id} to be revised: ${ours.feedback ?? ''}` };
  if (status !== 'ratified') return { state: 'draft', text: `${id} has not been ratified.` };

  const declared = by && at ? facts?.declared.get(key) : undefined;
  const then = ours ? (ours.decision.startsWith('approve') ? ours : undefined) : declared;
  if (!then)
    return {
      state: 'unconfirmed',
      text: `${id} says it is ratified, but no record or commit shows by whom, when and on what text.`,
    };
  if (then.sha256 !== now)
    return { state: 'changed', text: `${id} has changed since ${ours?.by ?? by ?? ''} ratified it.` };
  const basis = ours
    ? `on ${ours.at.slice(0, 10)}`
    : `by its header, and it is unchanged since commit ${declared?.commit.slice(0, 7) ?? ''}`;
  return { state: 'ratified', text: `${ours?.by ?? by ?? ''} ratified ${id} ${basis}.` };
}

const OUR_STATEMENT =
  'By ratifying this document you fix what "done" means for this task: every criterion in it passes. Later work may interpret a criterion, and may never weaken one. Any change to the document needs a new ratification.';

/** The document's own, word for word, if it has one. */
export function bindingStatementIn(text = ''): string {
  const own = /^> \*\*Binding statement[^\n]*?\*\*(.*(?:\n>.*)*)/m.exec(text)?.[1];
  return own?.replace(/\n> ?/g, ' ').replaceAll('**', '').trim() || OUR_STATEMENT;
}
