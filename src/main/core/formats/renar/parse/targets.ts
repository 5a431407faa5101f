/** The grammar of references: `acme.SR-01#2`, `ADAPT-001:B-002`, `TZ-2026-001 §2 FR-001`, `§2.1–§2.3`. */
import { plainText } from '../../../text/markdown';
import type { ClauseTarget, IdTarget } from '../artifact';
import { canonicalId, kindOfId, leadingId } from '../ids';
import { stemOf } from '../paths';

export interface Written {
  text: string;
  target: IdTarget | ClauseTarget;
}

const SIGN_WORDS = ['Section', 'Clause', 'Article', 'Раздел', 'Пункт', 'Статья'].flatMap((word) => [
  word,
  word.toLowerCase(),
  word.toUpperCase(),
]);

const numberWith = (letter: string) =>
  String.raw`\d{1,3}(?:\.\d{1,3}){0,9}(?:${letter}(?![\p{L}\d]))?(?!\.?\d)`;
/** Of a clause where it stands: `3.1A` is one, but a heading may also start with `3D` or `3.3V`. */
export const NUMBER = numberWith(String.raw`(?:[a-zа-я]|(?<=\.\d+)[A-F]|(?<=§ ?[\d.]+)\p{Lu})`);
/** In a reference every letter counts, so that `§3.1A` never falls back to `§3.1`. */
const CITED_NUMBER = numberWith(String.raw`\p{L}`);
export const SIGN = String.raw`(?:§§?|(?<!\p{L})(?:${SIGN_WORDS.join('|')}|пп?\.))\s*`;
export const USUAL_LABEL = String.raw`(?:UC|FR|NFR|REQ|ФТ|НФТ)(?:-[A-Z]+)?-\d+(?:\.\d+){0,9}`;
export const ANY_LABEL = String.raw`\p{Lu}{1,5}(?:-[A-Z]+)?-\d+(?:\.\d+){0,9}`;

const NOTHING = /^(?:n\/a|none|нет|[-—–…]|\.{3})$/i;
const DOCUMENT =
  /^(?:[\w.-]+\.)?(?:(?:TZ|ТЗ)(?:-[\p{L}\d]+)+[/ ](?:ACTZ|AR)|ACTZ|TZ|ТЗ)(?:-[\p{L}\d]+)*(?![\p{L}\d])/iu;
const NUMBERED = new RegExp(
  `(?:${SIGN}|^)(${CITED_NUMBER})\\.?(?:\\s*(?:[-–—]|\\.\\.)\\s*§?\\s*(${CITED_NUMBER})(?! \\p{L}))?`,
  'u',
);
const LABELLED = new RegExp(`(?<!\\p{L})${USUAL_LABEL}`, 'u');
const OTHERWISE_LABELLED = new RegExp(`^§?(${ANY_LABEL})`, 'u');
const NEXT_TARGET = String.raw`${SIGN}|${NUMBER}(?! \p{Ll}{4})|(?:[\w.]+\.)?\p{Lu}+-[\p{Lu}\d]|TZ|ТЗ`;
const SEPARATOR = new RegExp(
  String.raw` ?(?:[,;+&]| and | и ) ?(?=${NEXT_TARGET})|[ /](?=§)(?<=§ ?[\d.]+.)`,
  'u',
);
const IN_BRACKETS = new RegExp(String.raw` \((?:((?:§|${USUAL_LABEL})[^()]*)|[^()]*)\)`, 'gu');
const COMMA_AFTER_DOCUMENT = /((?:TZ|ТЗ)(?:-[\p{L}\d]+)*),(?= ?(?:§|п\.))/gu;

/** Nearly every reference is one of these, and needs none of the grammar. */
const BARE_ID = /^(?:[BST]R|TC|A[RT]|ADAPT|SPEC-[A-Z]+)-\d+$/;

/** Every target that one field names. `clauses` says that bare words and numbers mean clauses of the TZ. */
export function targetsIn(written: string, clauses: boolean): Written[] {
  if (BARE_ID.test(written)) return [{ text: written, target: { id: written } }];
  const whole = plainText(written).replace(/(?<=\p{L}|\d{4})[\u2010-\u2015](?=\d)|[\u2010\u2011]/gu, '-');
  if (!whole || NOTHING.test(whole)) return [];
  // Brackets hold a remark, unless they hold the clause itself.
  const pieces = whole
    .replace(IN_BRACKETS, ' $1')
    .replace(COMMA_AFTER_DOCUMENT, '$1')
    .trim()
    .split(SEPARATOR);
  let document: IdTarget | undefined;
  return pieces.map((piece) => {
    const text = pieces.length === 1 ? written : piece;
    const named = DOCUMENT.exec(piece)?.[0];
    if (named) document = /^(?:TZ|ТЗ)$/i.test(named) ? undefined : idTarget(named.replace(' ', '/'));
    const rest = piece.slice(named?.length).replace(/^[\s,:#]+/, '');
    if (named && document && !rest) return { text, target: document };
    const isClause = named !== undefined || /^[§¶]/.test(rest) || LABELLED.exec(rest)?.index === 0;
    if (!isClause && !(clauses && !kindOfId(idTarget(rest).id))) return { text, target: idTarget(rest) };
    return { text, target: { document, ...clauseIn(rest) } };
  });
}

function clauseIn(text: string): Pick<ClauseTarget, 'clause' | 'through'> {
  const label = LABELLED.exec(text)?.[0];
  if (label) return { clause: label };
  const [, first, last] = NUMBERED.exec(text) ?? [];
  if (first) return { clause: `§${first}`, through: last && `§${last}` };
  return {
    clause: OTHERWISE_LABELLED.exec(text)?.[1] ?? text.replace(/^§\s*/, '').replace(/^["«“]|["»”]$/g, ''),
  };
}

/** The first word is the id; a version or a title may follow it. */
function idTarget(text: string): IdTarget {
  const [, adapt, finding] = /^(\S+?)[:#/ ]\s?(B-\d+)$/.exec(text) ?? [];
  if (adapt && finding) return { id: finding, adapt };
  const [, word = '', statement] = /^([^\s#@]*)(?:@[^\s#]*)?(?: ?#(\d+)\b)?/.exec(text) ?? [];
  const name = (word.endsWith('.md') ? leadingId(stemOf(word))?.id : undefined) ?? word.replace(/[.:,]$/, '');
  const [, scope, id = name] = /^(\p{L}[\p{L}\d_.-]*?)\.(\p{Lu}+-.*)$/u.exec(name) ?? [];
  return { id, scope, statement: statement ? Number(statement) : undefined };
}

export const namesArtifact = (target: IdTarget | ClauseTarget): boolean =>
  'clause' in target || kindOfId(target.id) !== undefined;

/** The one spelling under which clause names and headings are compared. */
export const canonicalClause = (name: string): string =>
  canonicalId(name.replace(/^§\s*(?!\d)/, '')).replace(/\s+/g, ' ');
