/** Ids as a word processor or a Russian keyboard leaves them: `SR–01`, or `ТС-01` in Cyrillic letters. */
import { LITERAL } from './spaces';

const [CYRILLIC, LATIN] = ['АВЕКМНОРСТУХІ', 'ABEKMHOPCTYXI'];
const DASHES = '\\u2010-\\u2015\\u2212';
const [TWIN, DASH] = [new RegExp(`[${CYRILLIC}]`, 'g'), new RegExp(`[${DASHES}]`, 'g')];
const JOINT = `[-${DASHES}]`;

/** After the number, a dash opens a range, unless the id has had one like it or the number is a year. */
const ID = String.raw`(?<![\p{L}\d])\p{Lu}\p{L}{0,15}(?:${JOINT}\p{Lu}[\p{Lu}\d]{0,15}){0,4}(?<joint>${JOINT})?\d+(?:(?:[-\u2010\u2011]|\k<joint>(?<!\d)|(?<=\d{4})${JOINT})\d+){0,4}`;
const ANYWHERE = new RegExp(`(?<id>${ID})`, 'gu');
/** A fence that names a language other than YAML, or a span of several words. */
const CODE = '`{3}\\b(?!ya?ml)[^]*?`{3}|(?<![^\\s(|])`[^`\\s]+ [^`\\n]*`';
const PATH = String.raw`\/[^\s/]{0,200}\.[a-z]{2,4}\b`;
const IN_PROSE = new RegExp(`${CODE}|${LITERAL}|${PATH}|(?<id>${ID})`, 'gu');
const SUSPECT = new RegExp(`[${CYRILLIC}${DASHES}][-A-Z\\d]`);

export const plainId = (id: string): string =>
  id.replace(DASH, '-').replace(TWIN, (letter) => LATIN.charAt(CYRILLIC.indexOf(letter)));

/** False for nearly every text, which then needs no closer look. */
export const mayHoldLookAlike = (text: string): boolean => SUSPECT.test(text);

export interface Respelt {
  written: string;
  meant: string;
  /** Where it starts in the text. */
  at: number;
}

/** The id that something written means, if any. It is of the same length, so that nothing moves. */
export type Meaning = (written: string) => string | undefined;

/** For ids that are known by their shape. One that is Cyrillic by design has only its dashes changed. */
export const shaped =
  (shape: RegExp): Meaning =>
  (written) =>
    [written.replace(DASH, '-'), plainId(written)].find((id) => shape.test(id));

/** For ids that are known one by one. Two that look alike stay apart. */
export function among(ids: readonly string[]): Meaning {
  const known = new Set(ids);
  const twins = new Map<string, string | undefined>();
  for (const id of known) twins.set(plainId(id), twins.has(plainId(id)) ? undefined : id);
  return (written) => (known.has(written) ? written : twins.get(plainId(written)));
}

/** In a `document`, code, commands, paths and the names of tests stay as written. */
export function respell(text: string, meaning: Meaning, kind: 'document' | 'code') {
  const respelt: Respelt[] = [];
  let [result, end] = ['', 0];
  for (const { groups, index: at } of text.matchAll(kind === 'code' ? ANYWHERE : IN_PROSE)) {
    const written = groups?.id;
    const meant = written && meaning(written);
    if (!written || !meant || meant === written) continue;
    respelt.push({ written, meant, at });
    result += text.slice(end, at) + meant;
    end = at + written.length;
  }
  return { text: result + text.slice(end), respelt };
}

/** What sets two spellings of an id apart, since the eye cannot. */
export function differenceOf(one: string, other: string): string {
  const differs = (pattern: RegExp) => String(one.match(pattern)) !== String(other.match(pattern));
  return [differs(DASH) && 'a typographic dash', differs(TWIN) && 'Cyrillic letters that look Latin']
    .filter(Boolean)
    .join(' and ');
}
