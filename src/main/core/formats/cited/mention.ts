import type { TraceNode } from '../../model/node';

/** Something in a text that is written like an id. */
export interface Mention {
  written: string;
  /** What the text has in its place, where that only looks like it. */
  misspelt?: string;
  /** Where it starts in the text. */
  at: number;
  /** What answers to it, in any document. Empty when it is defined nowhere. */
  nodes: readonly TraceNode[];
  /** Likewise for the last id, where it opens a range. */
  until?: Mention;
}

const RANGE = /^\s*(?:[-‐‑–—]|\.{2,3}|…|to|through|thru)\s*$/;

/** Makes one mention of the two ends of each range. */
export function withRanges(text: string, mentions: readonly Mention[]): Mention[] {
  const shapeOf = ({ written }: Mention) => written.replace(/\d+[a-z]?/g, '#');
  const joined: Mention[] = [];
  for (const mention of mentions) {
    const last = joined.at(-1);
    const between = last && !last.until ? text.slice(last.at + last.written.length, mention.at) : '';
    if (last && RANGE.test(between) && shapeOf(last) === shapeOf(mention)) last.until = mention;
    else joined.push(mention);
  }
  return joined;
}

/** The words of a name, however they are joined: `TestFR001`, `fr_001`, `Config Command — View`. */
export const WORD = /\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{L}+|\d+/gu;

export const wordsOf = (text: string): string[] =>
  (text.normalize().match(WORD) ?? []).map((word) => word.toLowerCase());

export const keyOf = (text: string): string => wordsOf(text).join(' ');

/** Matches a sticky pattern at an offset. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}
