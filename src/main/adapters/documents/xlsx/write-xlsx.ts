import writeXlsxFile from 'write-excel-file/node';
import { wordsOf, type Document, type Table } from '../../../core/documents/model';
import { FONT, HEAD, rowsOf, RULED, toned, type Entry } from './cells';
import { COVER_WIDTHS, coverOf } from './cover';
import { printSetup } from './print-setup';
import { sheetNamesOf } from './sheet-names';

/** In characters. */
const COLUMN = { narrowest: 10, widest: 70, padding: 4 };

export function writeXlsx(document: Document): Promise<Uint8Array> {
  const names = sheetNamesOf([document.coverName, ...document.sheets.map(({ name }) => name)]);
  const contents = [
    { widths: COVER_WIDTHS, head: undefined, body: coverOf(document) },
    ...document.sheets.map(tableOf),
  ];

  const sheets = contents.map(({ widths, head, body }, at) => {
    const rowsFor = (entries: Entry[][]) => entries.flatMap((row) => rowsOf(row, widths));
    const top = rowsFor([...warningOf(document, widths.length), ...(head ? [head] : [])]);
    const data = [...top, ...rowsFor(body)];
    const table = head && { rows: data.length, columns: widths.length };
    return { name: names[at] ?? '', widths, data, topRows: top.length, table };
  });

  return writeXlsxFile(
    sheets.map(({ name, widths, data, topRows, table }) => ({
      sheet: name,
      data,
      columns: widths.map((width) => ({ width })),
      stickyRowsCount: topRows,
      showGridLines: table !== undefined,
    })),
    { ...FONT, features: [printSetup(document, sheets)] },
  ).toBuffer();
}

const warningOf = ({ warning }: Document, columnSpan: number): Entry[][] =>
  warning ? [[{ content: warning.text, columnSpan, fontWeight: 'bold', ...toned(warning.tone) }]] : [];

/** A sheet has no edge to share out, so each column is as wide as its longest line, within limits. */
function tableOf({ columns, rows }: Table) {
  const widths = columns.map(({ title }, at) => {
    const lines = [title, ...rows.map((row) => wordsOf(row[at] ?? ''))].flatMap((text) => text.split('\n'));
    const longest = lines.reduce((most, { length }) => Math.max(most, length), 0);
    return Math.max(COLUMN.narrowest, Math.min(COLUMN.widest, Math.ceil(longest * 1.1) + COLUMN.padding));
  });
  return {
    widths,
    head: columns.map(({ title }): Entry => ({ content: title, ...HEAD })),
    body: rows.map((row) => columns.map((_, at): Entry => ({ content: row[at] ?? '', ...RULED }))),
  };
}
