import { unique } from '../collections';
import { wordingOf } from '../formats/renar/wording';
import { isCheck, type FieldValue, type TraceNode } from '../model/node';
import { listed } from '../phrases';
import { fieldName } from '../text/fields';
import { plainText, scanLines, type Line } from '../text/markdown';
import { meaningOf, meaningOfField, meaningOfLines } from './meaning';
import type { Difference } from './types';

/** A document whose clauses or findings differ. Those are reported themselves, so it answers only for the rest. */
export interface Parts {
  before: TraceNode[];
  after: TraceNode[];
}

const HOLDS_PARTS = /decisions|findings/;

/** Undefined when the two mean the same. */
export function differenceOf(before: TraceNode, after: TraceNode, parts?: Parts): Difference | undefined {
  const force = before.live === after.live ? undefined : after.live ? 'entered' : 'left';
  const sameAnswer = after.kind !== 'finding' || before.status === after.status;
  const rebound = changedBinding(before, after);
  if (!force && sameAnswer && rebound.length === 0 && before.wording === after.wording) return undefined;

  const reworded = textOf(before, parts?.before) !== textOf(after, parts?.after);
  // A part with no heading takes its title from its text.
  const retitled = meaningOf(before.title) !== meaningOf(after.title) && !(reworded && isTitledByText(after));
  const fields = [...changedFields(before, after), ...rebound, ...(sameAnswer ? [] : ['status'])].filter(
    (name) => !(name === 'title' || (parts && HOLDS_PARTS.test(name)) || (reworded && name === 'statement')),
  );
  return force || reworded || retitled || fields.length > 0
    ? { reworded, retitled, fields, force }
    : undefined;
}

export function summaryOf({ reworded, retitled, fields, force }: Difference): string {
  const changed = [
    ...(reworded ? ['text'] : []),
    ...(retitled ? ['title'] : []),
    ...fields.map((name) => `"${name}"`),
  ];
  return [
    force && (force === 'entered' ? 'came into force' : 'went out of force'),
    changed.length > 0 && `${listed(changed)} changed`,
  ]
    .filter(Boolean)
    .join('; ');
}

const isTitledByText = ({ source, body, title }: TraceNode): boolean =>
  !source && meaningOf(body).startsWith(title.replace(/…$/, ''));

/** A part's field may be read from its text, up to a line break. The text then speaks for it. */
const isQuoted = ({ source, body }: TraceNode, value: FieldValue = ''): boolean =>
  !source && typeof value === 'string' && plainText(body).includes(value);

/** A criterion's check has no fields, and no text but how it is run and what it must show. */
function changedBinding(before: TraceNode, after: TraceNode): string[] {
  if (!after.method || !isCheck(before) || !isCheck(after)) return [];
  const [old, now] = [before.check, after.check];
  const expected = ({ criteria }: typeof old) =>
    after.method === 'flow' ? meaningOf(criteria.pass ?? '') : '';
  return [
    ...(old.command?.text === now.command?.text ? [] : ['command']),
    ...(expected(old) === expected(now) ? [] : ['expected evidence']),
  ];
}

function changedFields(before: TraceNode, after: TraceNode): string[] {
  const named = ({ fields }: TraceNode) =>
    new Map(Object.entries(fields).map(([key, value]) => [fieldName(key), value]));
  const [old, now] = [named(before), named(after)];
  // The wording leaves out what is bookkeeping.
  const wording = (fields: typeof old, name: string) =>
    wordingOf(after.kind, { [name]: fields.get(name) }, '');
  return unique([...now.keys(), ...old.keys()]).filter(
    (name) =>
      wording(old, name) !== wording(now, name) &&
      meaningOfField(old.get(name)) !== meaningOfField(now.get(name)) &&
      !(isQuoted(before, old.get(name)) && isQuoted(after, now.get(name))),
  );
}

function textOf({ source, body }: TraceNode, parts?: TraceNode[]): string {
  if (!source || !parts) return meaningOf(body);
  return meaningOfLines(linesOutside(parts, scanLines(source.body, source.bodyLine)));
}

/** A part runs until the next, or until a heading that is not below its own. */
function linesOutside(parts: TraceNode[], lines: Line[]): Line[] {
  const starts = new Set(parts.map(({ line }) => line));
  let level: number | undefined;
  return lines.filter(({ number, heading }) => {
    if (starts.has(number)) level = heading?.level ?? Infinity;
    else if (heading && heading.level <= (level ?? 0)) level = undefined;
    return level === undefined;
  });
}
