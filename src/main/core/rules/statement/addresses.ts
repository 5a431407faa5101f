/** Which statements of its target a TC names. */
import { unique } from '../../collections';
import { canonicalId } from '../../formats/renar/ids';
import type { SectionName } from '../../formats/renar/sections';
import { memoiseWeakly } from '../../memoise';
import type { FieldValue, TraceNode } from '../../model/node';
import { counted } from '../../phrases';
import { asText, listAt, textAt } from '../../text/fields';
import { joinLines } from '../../text/markdown';
import { linksOf } from '../artifact/links';
import type { Subject } from '../subject';
import { statementsIn } from './statements-in';

/** Words alone, between spaces, so that one text can be looked for in another. */
const wordsOf = (text: string): string =>
  ` ${text
    .toLowerCase()
    .replace(/\[[^[\]]*§[^[\]]*\]|(?<=\])\([^()]*\)/g, '')
    .replaceAll('ё', 'е')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim()} `;

const wordingsOf = memoiseWeakly((claim: TraceNode) =>
  statementsIn(claim).map(({ number, text }) => ({ number, words: wordsOf(text) })),
);

const SHORTEST_EXCERPT = 3;

/** The statements that a text quotes in full, or else the only one of which it is an excerpt. */
function quotedIn(claim: TraceNode, text: string): number[] {
  const quote = wordsOf(text);
  const wordings = wordingsOf(claim);
  const whole = wordings.filter(({ words }) => quote.includes(words));
  // A statement that is the beginning of a longer one is not quoted along with it.
  const longest = whole.filter(
    ({ words }) => !whole.some((other) => other.words !== words && other.words.includes(words)),
  );
  if (longest.length > 0) return longest.map(({ number }) => number);
  const holders = wordings.filter(({ words }) => words.includes(quote));
  const isExcerpt = holders.length === 1 && quote.trim().split(' ').length >= SHORTEST_EXCERPT;
  return isExcerpt ? holders.map(({ number }) => number) : [];
}

const QUOTATION = /(?:^ *>.*\n?)+|"[^"]+"|“[^“”]+”|«[^«»]+»/gm;

function quotedInContext(subject: Subject, test: TraceNode, claim: TraceNode): number[] {
  const context = joinLines(subject.sectionsOf(test).find(({ name }) => name === 'context')?.lines ?? []);
  return [context, ...(context.match(QUOTATION) ?? [])].flatMap((text) => quotedIn(claim, text));
}

/** An entry of `verifies-claims`. With no `number`, it is a quotation or free text. */
export interface Claimed {
  text: string;
  index: number;
  id?: string;
  number?: number;
}

const ADDRESS = /^(?:([^\s#]+) ?#|#)?(\d+)(?:$|(?<=#\d+)[\s:])/;

function entryText(entry: FieldValue): string | undefined {
  const statement = textAt(entry, 'statement');
  return statement ? `${textAt(entry, 'id') ?? ''}#${statement}` : asText(entry);
}

export const claimedBy = ({ fields }: TraceNode): Claimed[] =>
  listAt(fields, 'verifies-claims').flatMap((entry, index) => {
    const text = entryText(entry);
    const [, id, number] = ADDRESS.exec(text ?? '') ?? [];
    return text ? { text, index, id, number: number ? Number(number) : undefined } : [];
  });

export const isNamed = (node: TraceNode, id: string): boolean =>
  [node.id, node.key, `${node.scope}.${node.id}`].map(canonicalId).includes(canonicalId(id));

/** What a bare number in `verifies-claims` counts in: the test's only target, else its task's parent or its only SR. */
export function claimedArtifact({ graph }: Subject, test: TraceNode): TraceNode | undefined {
  const targets = graph.targets(test, 'verifies');
  const parents = graph.targets(test, 'verifies-task').flatMap((task) => graph.targets(task, 'parent'));
  return [
    targets,
    targets.filter((target) => parents.includes(target)),
    targets.filter(({ kind }) => kind === 'SR'),
  ].find((candidates) => candidates.length === 1)?.[0];
}

/** The numbers, which may be out of range, that one entry of `verifies-claims` names in `claim`. */
export function numbersClaimed(
  subject: Subject,
  test: TraceNode,
  claim: TraceNode,
  entry: Claimed,
): number[] {
  if (entry.number === undefined) return quotedIn(claim, entry.text);
  const isMeant = entry.id ? isNamed(claim, entry.id) : claimedArtifact(subject, test) === claim;
  return isMeant ? [entry.number] : [];
}

/** What its fields name. A test bound to a task covers only what it claims (RENAR §9.19.7). */
export function writtenAddresses(subject: Subject, test: TraceNode, claim: TraceNode): number[] {
  const claimed = claimedBy(test).flatMap((entry) => numbersClaimed(subject, test, claim, entry));
  if (claimed.length > 0 && textAt(test.fields, 'verifies-tr')) return unique(claimed);
  const cited = linksOf(subject, test, 'verifies').flatMap(({ to, statement }) =>
    to === claim.key ? (statement ?? []) : [],
  );
  return unique([...cited, ...claimed]);
}

/** Empty when nothing tells which statement the test covers. */
export function addressesOf(subject: Subject, test: TraceNode, claim: TraceNode): number[] {
  const written = writtenAddresses(subject, test, claim);
  if (written.length > 0) return written;
  return statementsIn(claim).length === 1 ? [1] : unique(quotedInContext(subject, test, claim));
}

const MANDATORY: Record<string, SectionName[] | undefined> = {
  BR: ['need', 'success-criteria'],
  SR: ['requirement', 'behavior'],
};

/** Says how an address misses. While a mandatory section is lacking the numbers mean nothing, and that is the finding. */
export function outOfRange(subject: Subject, claim: TraceNode, number: number): string | undefined {
  const { length } = statementsIn(claim);
  if (length === 0 || (number >= 1 && number <= length)) return undefined;
  const filled = subject.sectionsOf(claim).filter(({ lines }) => joinLines(lines) !== '');
  const present = (MANDATORY[claim.kind] ?? []).map((name) =>
    filled.some((section) => section.name === name),
  );
  if (present.includes(true) && present.includes(false)) return undefined;
  return `${claim.id}#${number}, but ${claim.id} has ${counted(length, 'statement')}`;
}
