import {
  Table,
  TableBorders,
  TableCell,
  TableLayoutType,
  TableRow,
  WidthType,
  type ITableCellOptions,
  type ITableOptions,
  type ITableRowOptions,
} from 'docx';
import { twips } from './units';

export interface Row extends Omit<ITableRowOptions, 'children'> {
  cells: readonly ITableCellOptions[];
}

interface Look {
  padding: { side: number; top: number };
  borders?: ITableOptions['borders'];
  indent?: number;
}

/** A table of fixed widths, so that a long word wraps and does not push it off the page. */
export function grid(
  widths: readonly number[],
  rows: readonly Row[],
  { padding, borders, indent = 0 }: Look,
): Table {
  const columnWidths = widths.map(twips);
  const length = (size = 0) => ({ size, type: WidthType.DXA });
  const [side, top] = [twips(padding.side), twips(padding.top)];
  return new Table({
    layout: TableLayoutType.FIXED,
    width: length(columnWidths.reduce((sum, width) => sum + width, 0)),
    indent: length(twips(indent)),
    columnWidths,
    margins: { left: side, right: side, top, bottom: top },
    borders: { ...TableBorders.NONE, ...borders },
    rows: rows.map(
      ({ cells, ...row }) =>
        new TableRow({
          cantSplit: true,
          ...row,
          children: cells.map((cell, at) => new TableCell({ width: length(columnWidths[at]), ...cell })),
        }),
    ),
  });
}
