import type { Table as WordTable } from 'docx';
import { columnWidths, guessedWidth } from '../../../core/documents/columns';
import { wordsOf, type Block, type Table, type Text } from '../../../core/documents/model';
import { sharesOf, type Size } from '../../../core/documents/page';
import { COLOURS } from '../../../core/documents/palette';
import { linesNeeded } from '../../../core/documents/printable';
import { grid } from './grid';
import { fill, line, TABLE_SIZE } from './styles';
import { paragraph, runsOf } from './text';
import { twips } from './units';

/** The room that a block may fill. `height` is a whole page's. */
export interface Area extends Size {
  indent: number;
}

const PADDING = { side: 5, top: 4 };
const RULES = { bottom: line(COLOURS.rule), insideHorizontal: line(COLOURS.rule) };
/** Generous, so that a guess errs towards a row that may split. */
const LETTER = { width: 7, height: 14 };

/** Word cuts off a row that may not split and is taller than a page. */
export const surelyFits = (area: Size, cells: readonly Text[], widths: readonly number[]): boolean =>
  widths.every(
    (width, at) =>
      linesNeeded(wordsOf(cells[at] ?? ''), (width - 2 * PADDING.side) / LETTER.width) * LETTER.height <
      area.height * 0.85,
  );

export function tableOf(area: Area, { columns, rows }: Table): WordTable {
  const widths = columnWidths(
    { columns, rows },
    area.width,
    (word) => guessedWidth(word, TABLE_SIZE) + 2 * PADDING.side,
  );
  const head = columns.map(({ title }) => ({
    shading: fill(COLOURS.shade),
    children: [paragraph(title, 'TableHead', { keepNext: true })],
  }));
  const body = rows.map((row) => ({
    cantSplit: surelyFits(area, row, widths),
    cells: columns.map((_, at) => ({ children: [paragraph(row[at] ?? '', 'TableText')] })),
  }));
  return grid(widths, [{ tableHeader: true, cells: head }, ...body], {
    padding: PADDING,
    borders: RULES,
    indent: area.indent,
  });
}

export function factsOf(area: Area, { rows }: Extract<Block, { kind: 'facts' }>): WordTable {
  const widths = sharesOf([3, 7], area.width);
  const body = rows.map(([label, value]) => ({
    cantSplit: surelyFits(area, [label, value], widths),
    cells: [
      {
        margins: { right: twips(8) },
        children: [paragraph('', 'Panel', { children: runsOf(label, { color: COLOURS.muted }) })],
      },
      { children: [paragraph(value, 'Panel')] },
    ],
  }));
  return grid(widths, body, { padding: { side: 0, top: 3.5 }, borders: RULES, indent: area.indent });
}
