import { spansOf, type Span, type Table } from './model';
import { sharesOf } from './page';

/** A longer one is a hash or an address, which may be broken anywhere. */
const LONGEST_WORD = 24;

/** For the formats whose font is not known: on the wide side for a sans-serif one. */
export const guessedWidth = ({ text, style, tone }: Span, size: number): number =>
  text.length * size * (style === 'bold' || style === 'code' || tone ? 0.62 : 0.56);

/**
 * Each column's share of `whole`. One too narrow for an ordinary word, such as a date or an id, takes room from
 * those that have some to spare. `roomFor` is the width of a cell that holds just that word.
 */
export function columnWidths(
  { columns, rows }: Table,
  whole: number,
  roomFor: (word: Span) => number,
): number[] {
  const weights = columns.map(({ width }) => width);
  const spares = sharesOf(weights, whole).map((share, at) => {
    const head: Span = { text: columns[at]?.title ?? '', style: 'bold' };
    const words = [head, ...rows.flatMap((row) => spansOf(row[at] ?? ''))].flatMap((span) =>
      span.text
        .split(/\s+/)
        .map((word) => ({ ...span, text: word.length > LONGEST_WORD ? word.slice(0, 8) : word })),
    );
    return { share, spare: share - words.reduce((most, word) => Math.max(most, roomFor(word)), 0) };
  });
  const lacking = spares.reduce((sum, { spare }) => sum + Math.max(0, -spare), 0);
  const free = spares.reduce((sum, { spare }) => sum + Math.max(0, spare), 0);
  const moved = Math.min(lacking, free);
  return spares.map(({ share, spare }) =>
    moved > 0 ? share - (spare * moved) / (spare > 0 ? free : lacking) : share,
  );
}
