import { memoiseWeakly } from '../memoise';
import type { Finding } from '../model/finding';
import type { Position } from '../model/node';
import { differenceOf, mayHoldLookAlike, respell, shaped } from '../text/look-alike';
import type { SourceFile } from './format';

export const LOOK_ALIKE_ID = 'look-alike-id';

export const lookAlike = ({ file, line }: Position, written: string, meant: string): Finding => ({
  rule: LOOK_ALIKE_ID,
  severity: 'warning',
  message: `${written} is read as ${meant}. The two differ by ${differenceOf(written, meant)}.`,
  fix: `Write ${meant}, so that a search and other tools find it too.`,
  artifact: '',
  file,
  line,
});

/** A file's text with its ids as they are meant, and a warning at the first use of each misspelling. */
export type Speller = (file: SourceFile) => { text: string; findings: Finding[] };

export const speller = (shape: RegExp, kind: 'document' | 'code'): Speller =>
  memoiseWeakly(({ path: file, text: raw }: SourceFile) => {
    if (!mayHoldLookAlike(raw)) return { text: raw, findings: [] };
    const { text, respelt } = respell(raw, shaped(shape), kind);
    const findings = new Map<string, Finding>();
    let [line, end] = [1, 0];
    for (const { written, meant, at } of respelt) {
      line += raw.slice(end, at).split('\n').length - 1;
      end = at;
      if (!findings.has(written)) findings.set(written, lookAlike({ file, line }, written, meant));
    }
    return { text, findings: [...findings.values()] };
  });
