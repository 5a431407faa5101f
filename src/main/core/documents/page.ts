/** The measures that the paged formats share, in points. */
import type { Document, Paper, Picture } from './model';

export interface Size {
  width: number;
  height: number;
}

export const PAPER_SIZES: Record<Paper, Size> = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
};

export const MARGIN = { top: 62, bottom: 58, side: 54 } as const;
export const LOGO_BOX: Size = { width: 170, height: 36 };

export function pageOf({ paper, landscape }: Document): Size {
  const { width, height } = PAPER_SIZES[paper];
  return landscape ? { width: height, height: width } : { width, height };
}

/** What the margins leave of a page. */
export function textAreaOf(document: Document): Size {
  const { width, height } = pageOf(document);
  return { width: width - 2 * MARGIN.side, height: height - MARGIN.top - MARGIN.bottom };
}

const POINTS_PER_PIXEL = 0.75;

/** At its size on a screen, or smaller where the box demands it. */
export function fitted({ width, height }: Picture, box: Size): Size {
  const scale = Math.min(POINTS_PER_PIXEL, box.width / width, box.height / height);
  return { width: width * scale, height: height * scale };
}

/** `whole` divided in proportion to the weights. */
export function sharesOf(weights: readonly number[], whole: number): number[] {
  const sum = weights.reduce((total, weight) => total + weight, 0);
  return weights.map((weight) => (sum > 0 ? (whole * weight) / sum : whole / weights.length));
}

/** The parts of a chart's bar. One failure among a thousand passes is still wide enough to see. */
export function barOf<Part extends { count: number }>(parts: readonly Part[], whole: number) {
  const shown = parts.filter(({ count }) => count > 0);
  const least = whole / 100;
  const counts = shown.map(({ count }) => count);
  const shares = sharesOf(counts, whole - least * shown.length);
  return shown.map((part, at) => ({ ...part, width: least + (shares[at] ?? 0) }));
}

export const inRowsOf = <Item>(size: number, items: readonly Item[]): Item[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, row) =>
    items.slice(row * size, (row + 1) * size),
  );

/** Four parties sign in two rows of two, and a lone one takes half the width. */
export const partiesInRow = (parties: number): number => (parties === 3 ? 3 : 2);
