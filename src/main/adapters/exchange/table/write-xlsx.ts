import writeXlsxFile, { type CellObject } from 'write-excel-file/node';
import { COLOURS } from '../../../core/documents/palette';
import { linesNeeded } from '../../../core/documents/printable';
import type { Item } from '../../../core/exchange/model';
import { excelCodes } from '../../../core/exchange/table/char-codes';
import { tableOf } from '../../../core/exchange/table/own-table';
import { asSharedString, FONT, HEAD, RULED } from '../../documents/xlsx/cells';

const SHEET = 'Requirements';
/** In characters. */
const COLUMN = { narrowest: 10, widest: 60, padding: 4 };
/** In points. */
const ROW = { line: 13, padding: 5, tallest: 409 };

export function writeXlsx(items: readonly Item[]): Promise<Uint8Array> {
  const table = tableOf(items);
  const widths = (table[0] ?? []).map((_, at) => {
    const lines = table.flatMap((row) => (row[at] ?? '').split('\n'));
    const longest = lines.reduce((most, { length }) => Math.max(most, length), 0);
    return Math.max(COLUMN.narrowest, Math.min(COLUMN.widest, longest + COLUMN.padding));
  });
  const heading = { ...RULED, fontWeight: 'bold', backgroundColor: COLOURS.shade } as const;
  const data = table.map((row, at) => {
    const look = at === 0 ? HEAD : items[at - 1]?.heading ? heading : RULED;
    // Not every viewer fits a row to its text.
    const lines = Math.max(...row.map((text, column) => linesNeeded(text, (widths[column] ?? 0) - 2)));
    const height = Math.min(ROW.tallest, lines * ROW.line + ROW.padding);
    return row.map((text) => ({ ...textCell(text), ...look, height }));
  });
  return writeXlsxFile(
    [
      {
        sheet: SHEET,
        data,
        columns: widths.map((width) => ({ width })),
        stickyRowsCount: 1,
        stickyColumnsCount: 1,
      },
    ],
    FONT,
  ).toBuffer();
}

const textCell = (text: string): CellObject => ({
  type: String,
  value: asSharedString(excelCodes.escape(text)),
  // Formatted as text, `=1+1` and `1.10` outlive an edit. But Excel may show a long text so formatted as ####.
  ...((text.length <= 255 || /^\s*[=+@-]/.test(text)) && { format: '@' }),
  wrap: true,
  alignVertical: 'top',
});
