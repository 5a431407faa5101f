import Papa from 'papaparse';
import { ownCodes } from '../../../core/exchange/table/char-codes';
import { findHeader } from '../../../core/exchange/table/find-header';
import type { Row, Sheet } from '../../../core/exchange/table/sheet';
import { Failure } from '../../../core/failure';
import { refuseConflict } from '../../../core/text/conflict';
import { decodeText } from '../../../core/text/decode';
import { occursOver } from '../../../core/text/occurs';

const SEPARATORS = ['\t', ';', ',', '|'];
const MOST_LINES = 2_000_000;
const MOST_CELLS = 10_000_000;
/** A spreadsheet would run these. An apostrophe in front stops it, and one more protects an apostrophe. */
const FORMULA = /^'*\s*[=+@-]/;

export function readCsv(file: string, bytes: Buffer): Sheet {
  const whole = decodeText(bytes);
  if (whole.includes('\0'))
    throw new Failure('invalid-file', `${file} is not text.`, 'Save it as CSV or XLSX.', { file });
  const [hint = '', declared] = /^"?sep=(.)"?[,;\t]*\n/i.exec(whole) ?? [];
  refuseOversize(file, whole, declared);
  const text = whole.slice(hint.length);
  if (!/[^\s,;|"]/.test(text)) return { rows: [] };
  const { data, errors } = parse(text, declared ?? separatorOf(text));

  // Inside a quoted cell, such a line is the cell's text.
  if (data.some(([first = '']) => /^<{7}[^\n]*$/.test(first))) refuseConflict(file, whole);

  const [error] = errors;
  if (error) {
    const line = whole.slice(0, hint.length + (error.index ?? 0)).split('\n').length;
    throw new Failure(
      'invalid-file',
      `${file} has a quoted cell at line ${line} that does not end with its closing quote.`,
      'Close the quote and double any quote inside the cell, or save the table as XLSX.',
      { file, line },
    );
  }
  return { rows: rowsOf(data) };
}

/** Before any row is made, so whatever could be a separator counts as a cell. */
function refuseOversize(file: string, text: string, declared = ''): void {
  const over = (limit: string) =>
    new Failure('invalid-file', `${file} has over ${limit}.`, 'Split it into smaller files.', { file });
  if (occursOver(MOST_LINES, /\n/, text)) throw over('2,000,000 lines');
  const separator = new RegExp(`[${SEPARATORS.join('')}${declared.replace(/\W/, '\\$&')}]`);
  if (occursOver(MOST_CELLS, separator, text)) throw over('10,000,000 cells');
}

const parse = (text: string, delimiter: string, preview = 0) =>
  Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });

const rowsOf = (data: string[][]): Row[] =>
  data
    .map((cells, at) => ({ number: at + 1, cells: cells.map(valueOf) }))
    .filter(({ cells }) => cells.some((cell) => cell.trim()));

function valueOf(cell: string): string {
  // Exporters write ="007" to keep Excel from dropping the zeros.
  const kept = /^="([^"]*)"$/.exec(cell)?.[1];
  return ownCodes.unescape(kept ?? (cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell));
}

/** The one that gives the best header. The library's guess is misled by title rows and by commas in prose. */
function separatorOf(text: string): string {
  const merits = SEPARATORS.map((separator) => {
    const rows = rowsOf(parse(text, separator, 100).data);
    const { row = rows[0], score } = findHeader({ rows });
    const width = row?.cells.length ?? 0;
    const alike = rows.filter(({ cells }) => cells.length === width).length;
    // Unsplit, a header can still be a word that we know, but only a split shows that a separator is in use.
    return { separator, merit: width > 1 ? score + alike / rows.length : score };
  });
  return merits.reduce((a, b) => (b.merit > a.merit ? b : a)).separator;
}

export function writeCsv(table: string[][]): Uint8Array {
  const guarded = table.map((row) =>
    row.map(ownCodes.escape).map((cell) => (FORMULA.test(cell) ? `'${cell}` : cell)),
  );
  // The mark tells Excel that this is UTF-8. Quotes keep a cell whole where Excel splits at semicolons too.
  return Buffer.from(`\uFEFF${Papa.unparse(guarded, { quotes: (cell) => cell !== '' })}\r\n`);
}
