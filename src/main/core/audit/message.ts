/** What a commit's message says of it. */
import { unique } from '../collections';
import type { AuditChange, Person } from './types';

export const CRITERION_TAG = '[test-spec-change]';

export interface Signed {
  message: string;
  author: Person;
}

/** `git merge --squash` quotes each commit as `git log` does, with its message indented. */
const SQUASHED = /^commit [\da-f]{40,}.*\n(?:Merge:.*\n)?Author: *(.*)\n(?:\S.*\n)*((?:\n| {4}.*)*)/gm;

/** A commit's own words, and the commits that it says it squashes. */
function partsOf({ message, author }: Signed): { own: Signed; squashed: Signed[] } {
  const squashed = Array.from(message.matchAll(SQUASHED), ([, by = '', quoted = '']) => ({
    author: personIn(by),
    message: quoted.replace(/^ {4}/gm, ''),
  }));
  return { own: { author, message: message.replace(SQUASHED, '') }, squashed };
}

/** `names` is a pattern, such as `approved-by|reviewed-by`. */
export function trailersIn(message: string, names: string): string[] {
  const unquoted = message.replace(SQUASHED, (part) => part.replace(/^ {4}/gm, ''));
  return Array.from(unquoted.matchAll(new RegExp(`^(?:${names}):[ \\t]*(\\S.*)`, 'gim')), ([, value = '']) =>
    value.trim(),
  );
}

const plain = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** From `Name <address>`, or either alone. */
export function personIn(text: string): Person {
  const [address = ''] = /(?<![^\s<>])[^\s<>]+@[^\s<>]+/.exec(text) ?? [];
  return { name: text.replace(address, '').replace(/\(.*\)/, ''), email: address };
}

export const isSamePerson = (a: Person, b: Person): boolean =>
  (['name', 'email'] as const).some((part) => plain(a[part]) !== '' && plain(a[part]) === plain(b[part]));

/** Whoever approves a commit in a trailer. Neither its author nor a co-author can. */
function approverIn({ message, author }: Signed, others: Person[] = []): string | undefined {
  const authors = [author, ...others, ...trailersIn(message, 'co-authored-by').map(personIn)];
  return trailersIn(message, 'approved-by|reviewed-by').find(
    (approver) => plain(approver) !== '' && !authors.some((one) => isSamePerson(one, personIn(approver))),
  );
}

/** A squash is approved as a whole, or by an approval of each of its commits that has the tag. */
export function approverOf(commit: Signed, tag: string): string | undefined {
  const { own, squashed } = partsOf(commit);
  const each = squashed.filter(({ message }) => message.includes(tag)).map((part) => approverIn(part));
  const authors = squashed.map(({ author }) => author);
  return approverIn(own, authors) ?? (each.every(Boolean) ? each[0] : undefined);
}

/** What a commit lacks to be an approved change of the tag's class, as the end of a sentence. */
export function lackOfApproval(commit: Signed, tag: string): string | undefined {
  const isTagged = commit.message.includes(tag);
  if (approverOf(commit, tag) !== undefined) return isTagged ? undefined : `without the tag ${tag}`;
  if (!isTagged) return `without an approved ${tag}`;
  const { own, squashed } = partsOf(commit);
  const isSelfApproved = [own, ...squashed].some(
    (part) => trailersIn(part.message, 'approved-by|reviewed-by').length > 0 && !approverIn(part),
  );
  return `under a ${tag} that ${isSelfApproved ? 'only its own author' : 'nobody'} approved`;
}

export const shortOid = (oid: string): string => oid.slice(0, 7);

export const changeOf = (
  commit: Signed & { repository: string; oid: string; date: string },
): AuditChange => ({
  repository: commit.repository,
  commit: commit.oid,
  author: commit.author.name,
  date: commit.date,
  subject: commit.message.split('\n', 1)[0] ?? '',
  tags: unique(commit.message.match(/(?<=\[)(?!bot\])[a-z][a-z-]+(?::[\w.-]+)?(?=\](?!\())/g) ?? []),
});
