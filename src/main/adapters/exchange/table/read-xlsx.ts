/** read-excel-file gives neither merged cells nor numbers as shown, so the parts are read here. */
import { posix } from 'node:path';
import { letterOf, type Row, type Sheet } from '../../../core/exchange/table/sheet';
import { Failure } from '../../../core/failure';
import { listed } from '../../../core/phrases';
import { childAt, childrenAt, parseXml, type XmlElement } from '../xml';
import type { Zip } from '../zip';
import { cellReader, fontReader, isOn } from './xlsx-cells';

const MOST_CELLS = 10_000_000;

export async function readXlsx(file: string, zip: Zip): Promise<Sheet[]> {
  const part = async (path: string | undefined) => {
    const bytes = path === undefined ? undefined : await zip.read(path);
    return bytes && parseXml(file, bytes);
  };
  const relationsOf = async (path: string) => {
    const folder = posix.dirname(path);
    const list = await part(posix.join(folder, '_rels', `${posix.basename(path)}.rels`));
    return childrenAt(list, 'Relationship').map(({ attributes: { Id, Type = '', Target = '' } }) => ({
      id: Id,
      type: posix.basename(Type),
      path: posix.resolve('/', folder, Target).slice(1),
    }));
  };

  const bookPath =
    (await relationsOf('')).find(({ type }) => type === 'officeDocument')?.path ?? 'xl/workbook.xml';
  const book = bookPath.endsWith('.bin') ? undefined : await part(bookPath);
  if (book?.name !== 'workbook')
    throw new Failure(
      'invalid-file',
      `${file} holds no XLSX workbook.`,
      'Open it and save it as XLSX or CSV.',
      { file },
    );
  const relations = await relationsOf(bookPath);
  const shared = (kind: string) => part(relations.find(({ type }) => type === kind)?.path);
  const styles = await shared('styles');
  const look = { shown: cellReader(book, await shared('sharedStrings'), styles), has: fontReader(styles) };

  let cells = 0;
  const spend = (count: number) => {
    if ((cells += count) > MOST_CELLS)
      throw new Failure(
        'invalid-file',
        `${file} spans over 10,000,000 cells.`,
        'Split it into smaller files.',
        { file },
      );
  };

  const sheets: Sheet[] = [];
  for (const { attributes } of childrenAt(book, 'sheets', 'sheet')) {
    const { name = '', state = 'visible' } = attributes;
    const path = relations.find(({ id }) => id === attributes.id)?.path;
    const sheet = await part(path);
    if (!sheet || !path)
      throw new Failure('invalid-file', `${file} lacks its sheet "${name}".`, 'Save or export it again.', {
        file,
      });
    const { rows, uncomputed } = rowsOf(sheet, look, spend);
    applyMerges(sheet, rows, spend);
    const attached = new Set((await relationsOf(path)).map(({ type }) => type));
    const leftOut = [
      uncomputed.length > 0 &&
        `Formulas with no value saved, in ${listed(uncomputed, 8)}: open the file in a spreadsheet and save it.`,
      attached.has('drawing') && `The pictures and charts of sheet "${name}".`,
      attached.has('comments') && `The comments on cells of sheet "${name}".`,
    ];
    sheets.push({
      name,
      hidden: state !== 'visible',
      rows,
      leftOut: leftOut.filter((each) => each !== false),
    });
  }
  return sheets;
}

function positionOf(reference: string | undefined): { column: number; row: number } | undefined {
  const [, letters, digits] = /^([A-Z]{1,3})(\d+)$/.exec(reference ?? '') ?? [];
  if (!letters) return undefined;
  const column = Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
  return { column, row: Number(digits) };
}

interface Look {
  shown: ReturnType<typeof cellReader>;
  has: ReturnType<typeof fontReader>;
}

function rowsOf(sheet: XmlElement, { shown, has }: Look, spend: (cells: number) => void) {
  const rows: Row[] = [];
  const uncomputed: string[] = [];
  let number = 0;
  for (const row of childrenAt(sheet, 'sheetData', 'row')) {
    // A row or a cell that does not say where it is follows the one before.
    number = Number(row.attributes.r) || number + 1;
    const cells: (string | undefined)[] = [];
    const filled: XmlElement[] = [];
    let column = -1;
    for (const cell of childrenAt(row, 'c')) {
      column = positionOf(cell.attributes.r)?.column ?? column + 1;
      const value = shown(cell);
      if (value.trim()) filled.push(cell);
      if (value) cells[column] = value;
      else if (childAt(cell, 'f') && !(cell.attributes.t === 'str' && childAt(cell, 'v')))
        uncomputed.push(`${letterOf(column)}${number}`);
    }
    spend(cells.length);
    if (filled.length > 0)
      rows.push({
        number,
        cells: Array.from(cells, (cell) => cell ?? ''),
        hidden: isOn(row.attributes.hidden),
        standsOut: filled.every((cell) => has(cell, 'b')),
        struck: filled.some((cell) => has(cell, 'strike')),
      });
  }
  return { rows, uncomputed };
}

function applyMerges(sheet: XmlElement, rows: Row[], spend: (cells: number) => void): void {
  const places = new Map(rows.map(({ number }, at) => [number, at]));
  for (const { attributes } of childrenAt(sheet, 'mergeCells', 'mergeCell')) {
    const [from, to] = (attributes.ref ?? '').split(':').map(positionOf);
    const top = from && places.get(from.row);
    const first = rows[top ?? -1];
    const value = first?.cells[from?.column ?? 0];
    if (!from || !to || top === undefined || !first || !value) continue;
    if (to.column > from.column) first.standsOut = true;
    for (let at = top + 1, row = rows[at]; row && row.number <= to.row; row = rows[++at]) {
      spend(1 + Math.max(0, from.column - row.cells.length));
      while (row.cells.length < from.column) row.cells.push('');
      row.cells[from.column] = value;
      row.mergedUp = new Set(row.mergedUp).add(from.column);
    }
  }
}
