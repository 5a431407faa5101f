/** Breaks styled text into lines. */
import type { Fonts, Run } from './fonts';

export interface Look {
  size: number;
  colour: string;
  struck: boolean;
}

export interface Piece extends Run {
  look: Look;
  width: number;
}

export const widthOf = (pieces: readonly Piece[]): number =>
  pieces.reduce((sum, { width }) => sum + width, 0);

/** Where a word that fits no line is cut: after a separator if that is enough, or else between any letters. */
const CUTS = [/(?<=[-/\\_.,;:?&=\]])/u, /(?<=\P{M}\p{M}*)(?=\P{M})/u];
/** Sums of widths differ in their last digits. */
const SLACK = 0.01;

/** `runs` hold no line break. Spaces at their start are kept, and those at a line's end are not. */
export function wrapped(fonts: Fonts, runs: readonly (Run & { look: Look })[], width: number): Piece[][] {
  const cut = ({ text, face, look }: Run & { look: Look }, at: RegExp): Piece[] =>
    text
      .split(at)
      .filter(Boolean)
      .map((part) => ({ text: part, face, look, width: fonts.widthOf({ text: part, face }, look.size) }));

  let line: Piece[] = [];
  const lines = [line];
  let used = 0;

  function place(spaces: Piece[], word: Piece[], cuts: readonly RegExp[]) {
    const [finer, ...finest] = cuts;
    if (finer && widthOf(word) > width + SLACK) {
      for (const [at, part] of word.flatMap((piece) => cut(piece, finer)).entries())
        place(at === 0 ? spaces : [], [part], finest);
      return;
    }
    const fits = used + widthOf(spaces) + widthOf(word) <= width + SLACK;
    if (!fits && line.length > 0) {
      lines.push((line = []));
      used = 0;
    }
    for (const piece of fits ? [...spaces, ...word] : word) {
      line.push(piece);
      used += piece.width;
    }
  }

  for (const { spaces, word } of wordsIn(runs.flatMap((run) => cut(run, /( +)/)))) place(spaces, word, CUTS);
  return lines.map(joined);
}

/** A word may change its style halfway, as code does before a comma. */
function wordsIn(pieces: readonly Piece[]) {
  const words: { spaces: Piece[]; word: Piece[] }[] = [];
  let spaces: Piece[] = [];
  for (const piece of pieces) {
    const last = words.at(-1);
    if (piece.text.startsWith(' ')) spaces.push(piece);
    else if (last && spaces.length === 0) last.word.push(piece);
    else {
      words.push({ spaces, word: [piece] });
      spaces = [];
    }
  }
  return words;
}

function joined(pieces: readonly Piece[]): Piece[] {
  const runs: Piece[] = [];
  for (const piece of pieces) {
    const last = runs.at(-1);
    if (last?.face === piece.face && last.look === piece.look) {
      last.text += piece.text;
      last.width += piece.width;
    } else runs.push({ ...piece });
  }
  return runs;
}
