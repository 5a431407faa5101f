import { guessesFor } from './headers';
import { isOwnHeader } from './own-table';
import { isFilled, type Row, type Sheet } from './sheet';
import { looksLikeId, makesClaim } from './wording';

const ROWS_SEARCHED = 50;
const WEIGHTS: Partial<Record<string, number>> = { id: 3, text: 3, title: 2 };

/** How much a row reads like the header of a table of requirements. */
function scoreOf(row: Row): number {
  if (isOwnHeader(row)) return 100;
  const roles = new Set(row.cells.flatMap((cell) => guessesFor(cell)[0]?.role ?? []));
  return [...roles].reduce((sum, role) => sum + (WEIGHTS[role] ?? 1), 0);
}

const filledIn = ({ cells }: Row) => cells.filter(isFilled).length;
const holdsData = ({ cells }: Row) => cells.some((cell) => looksLikeId(cell.trim()) || makesClaim(cell));

/** No row means that the table starts with its data. */
export function findHeader({ rows }: Sheet): { row?: Row; score: number } {
  const top = rows.slice(0, ROWS_SEARCHED);
  const widest = Math.max(0, ...top.map(filledIn));
  const scored = top.map((row) => {
    // A title such as "Requirements" stands alone above a wider table.
    const isNarrow = filledIn(row) === 1 && widest > 1;
    const score = isNarrow ? 0 : scoreOf(row);
    return { row, score: holdsData(row) && score < 5 ? 0 : score };
  });
  const best = scored.reduce<{ row?: Row; score: number }>((a, b) => (b.score > a.score ? b : a), {
    score: 0,
  });
  const firstWide = top.find((row) => filledIn(row) > widest / 2);
  const row = best.row ?? (firstWide && !holdsData(firstWide) ? firstWide : undefined);
  // Of a header in two tiers, the lower names the columns.
  const below = row && rows.find(({ number }) => number === row.number + 1);
  return { row: below?.mergedUp ? below : row, score: best.score };
}
