import { columnWidths } from '../../../core/documents/columns';
import type { Block, Table, Text } from '../../../core/documents/model';
import { COLOURS } from '../../../core/documents/palette';
import { backed, band, beside, box, followed, heightOf, held, HOLD, type Strip } from './strip';
import { linesOf, measured, resized, SMALL, type Area, type Type } from './text';

const PADDING = { side: 5, top: 4 };
const HEAD: Type = { size: 7.75, leading: 11, face: 'bold', colour: COLOURS.muted };
const FACT: Type = { size: 9, leading: 12.5 };
const FACT_LABEL_SHARE = 0.3;

export function tableOf(area: Area, { columns, rows }: Table): Strip[] {
  const widths = columnWidths(
    { columns, rows },
    area.width,
    (word) => measured(area, [word], SMALL) + 2 * PADDING.side,
  );
  const leftOf = (column: number) =>
    widths.slice(0, column).reduce((sum, width) => sum + width, PADDING.side);
  const cellsOf = (cells: readonly Text[], type: Type) =>
    beside(
      widths.map((width, at) => linesOf(resized(area, width - 2 * PADDING.side), cells[at] ?? '', type)),
      leftOf,
    );

  const titles = columns.map(({ title }) => title);
  const head = backed([band(3), ...cellsOf(titles, HEAD), band(3)], 0, area.width, COLOURS.shade);
  const room = area.height - heightOf(head);
  const body = rows.flatMap((row) => rowOf(cellsOf(row, SMALL), area.width, room));
  // A head that took most of every page would leave no room for the rows.
  return [...head, ...(room > area.height / 2 ? body.map((strip) => ({ ...strip, head })) : body)];
}

export function factsOf(area: Area, { rows }: Extract<Block, { kind: 'facts' }>): Strip[] {
  const left = area.width * FACT_LABEL_SHARE;
  return rows.flatMap(([label, value]) => {
    const cells = [
      linesOf(resized(area, left - 10), label, { ...FACT, colour: COLOURS.muted }),
      linesOf(resized(area, area.width - left), value, FACT),
    ];
    const lines = beside(cells, (column) => column * left);
    return rowOf(lines, area.width, area.height);
  });
}

/** A row moves to the next page whole, unless it would not fit there either. */
function rowOf(lines: Strip[], width: number, room: number): Strip[] {
  const tall = heightOf(lines) + 2 * PADDING.top > room;
  const foot = band(PADDING.top, [box(0, PADDING.top - 0.5, width, 0.5, COLOURS.rule)]);
  return followed(
    [band(PADDING.top), ...held(lines, tall ? HOLD.none : HOLD.loose, HOLD.firm), foot],
    HOLD.none,
  );
}
