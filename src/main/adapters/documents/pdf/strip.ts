/** A page is a stack of strips. None is ever cut, so a page can end only between two lines of text. */
import type { Picture } from '../../../core/documents/model';
import type { Size } from '../../../core/documents/page';
import type { Run } from './fonts';

/** Placed in points from its strip's upper left corner. A text's `y` is its baseline. */
export type Mark = { x: number; y: number } & (
  | ({ kind: 'text'; size: number; colour: string } & Run)
  | ({ kind: 'box'; colour: string; radius?: number; outline?: boolean } & Size)
  | ({ kind: 'picture'; picture: Picture } & Size)
  | { kind: 'bookmark'; level: number; title: string }
);

/** How hard a strip holds on to the next. A page ends where the hold is weakest. */
export const HOLD = { none: 0, loose: 1, firm: 2 } as const;
export type Hold = (typeof HOLD)[keyof typeof HOLD];

export interface Strip {
  height: number;
  marks: Mark[];
  hold: Hold;
  /** Room between blocks, which is dropped at the edge of a page. */
  isGap?: boolean;
  startsPage?: boolean;
  /** Printed above it when it is the first on a page. */
  head?: Strip[];
}

export const gap = (height: number): Strip => ({ height, marks: [], hold: HOLD.none, isGap: true });
export const band = (height: number, marks: Mark[] = []): Strip => ({ height, marks, hold: HOLD.firm });

export const box = (x: number, y: number, width: number, height: number, colour: string) =>
  ({ kind: 'box', x, y, width, height, colour }) satisfies Mark;

export const heightOf = (strips: readonly Strip[]): number =>
  strips.reduce((sum, { height }) => sum + height, 0);

const redrawn = (strips: readonly Strip[], marksOf: (strip: Strip) => Mark[]): Strip[] =>
  strips.map((strip) => ({
    ...strip,
    marks: marksOf(strip),
    head: strip.head && redrawn(strip.head, marksOf),
  }));

export const indented = (strips: readonly Strip[], by: number): Strip[] =>
  redrawn(strips, ({ marks }) => marks.map((mark) => ({ ...mark, x: mark.x + by })));

/** Without it a reader draws a pale seam where two boxes meet. */
const OVERLAP = 0.5;

/** A column of colour behind the strips, which follows them over pages. */
export const backed = (strips: readonly Strip[], x: number, width: number, colour: string): Strip[] =>
  redrawn(strips, ({ height, marks }) => [box(x, 0, width, height + OVERLAP, colour), ...marks]);

export const held = (strips: readonly Strip[], inside: Hold, after: Hold): Strip[] =>
  strips.map((strip, at) => ({ ...strip, hold: at === strips.length - 1 ? after : inside }));

export const followed = (strips: readonly Strip[], hold: Hold): Strip[] =>
  strips.map((strip, at) => (at === strips.length - 1 ? { ...strip, hold } : strip));

/** Adds marks to the first strip. */
export const marked = ([first = band(0), ...others]: readonly Strip[], marks: Mark[]): Strip[] => [
  { ...first, marks: [...first.marks, ...marks] },
  ...others,
];

/** Columns joined line by line. */
export function beside(columns: readonly Strip[][], leftOf: (column: number) => number): Strip[] {
  const placed = columns.map((strips, at) => indented(strips, leftOf(at)));
  return Array.from({ length: Math.max(0, ...placed.map(({ length }) => length)) }, (_, line) => {
    const parts = placed.flatMap((strips) => strips[line] ?? []);
    const marks = parts.flatMap((part) => part.marks);
    return band(Math.max(...parts.map(({ height }) => height)), marks);
  });
}
