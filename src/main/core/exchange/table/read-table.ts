import { Failure } from '../../failure';
import { counted } from '../../phrases';
import type { ReadCollection, TableChoices } from '../model';
import { columnsOf, type Column } from './columns';
import { findHeader } from './find-header';
import { markNumberedHeadings, nest } from './nest';
import { isOwnHeader } from './own-table';
import { readRows } from './read-rows';
import { settleIds } from './settle-ids';
import { isFilled, rowsNamed, type Row, type Sheet } from './sheet';

export function readTable(
  file: string,
  sheets: readonly Sheet[],
  choices: TableChoices,
): Omit<ReadCollection, 'format'> {
  const sheet = chooseSheet(file, sheets, choices.sheet);
  const head = chooseHeader(file, sheet, choices.headerRow);
  const headerRow = head?.number ?? 0;
  const body = sheet.rows.filter(({ number }) => number > headerRow);
  const { columns, notes: columnNotes } = columnsOf(file, head, body, choices.columns);
  const exact = head !== undefined && isOwnHeader(head);

  const read = readRows(body, columns, exact);
  const { drafts, notes: idNotes } = settleIds(read.drafts);
  const isFlat = !exact && !columns.some(({ role }) => role === 'within');
  const numbered = isFlat ? markNumberedHeadings(drafts) : [];
  if (isFlat) nest(drafts);

  const above = sheet.rows.filter(({ number }) => number < headerRow);
  const title = above
    .map(({ cells }) => cells.filter(isFilled))
    .find((cells) => cells.length === 1)?.[0]
    ?.trim();
  const readThough = (how: string, rows: Row[]) =>
    rows.length > 0 ? [`Read though ${how}: ${rowsNamed(rows.map(({ number }) => number))}.`] : [];
  return {
    ...(title && { title }),
    items: drafts.map(({ item }) => item),
    leftOut: [
      ...sheets
        .filter((other) => other !== sheet && other.rows.length > 0)
        .map(
          ({ name = '', rows }) =>
            `Sheet "${name}" (${counted(rows.length, 'row')}): one sheet is read at a time.`,
        ),
      ...(above.length > 0 ? [`Above the header: ${rowsNamed(above.map(({ number }) => number))}.`] : []),
      ...columns
        .filter(({ role }) => role === 'ignore')
        .map(({ letter, name }) => `Column ${letter} ("${name}"), as chosen.`),
      ...read.leftOut,
      ...(sheet.leftOut ?? []),
    ],
    notes: [
      ...(head || choices.headerRow === 0 ? [] : ['No header was found, so every row was read as data.']),
      ...(body.length > 0 || exact ? [] : ['There is nothing below the header.']),
      ...columnNotes,
      ...(head ? unheaded(columns, body) : []),
      ...read.notes,
      ...numbered,
      ...idNotes,
      ...readThough(
        'hidden',
        body.filter((row) => row.hidden),
      ),
      ...readThough(
        'struck through',
        body.filter((row) => row.struck),
      ),
    ],
    table: {
      sheets: sheets.flatMap(({ name }) => name ?? []),
      sheet: sheet.name,
      headerRow,
      columns: columns.map((column) => ({
        letter: column.letter,
        header: column.header,
        role: column.role,
        example: exampleOf(column, body),
      })),
    },
  };
}

function chooseSheet(file: string, sheets: readonly Sheet[], wanted: string | undefined): Sheet {
  if (wanted !== undefined) {
    const named = sheets.find(({ name }) => name?.trim().toLowerCase() === wanted.trim().toLowerCase());
    if (named) return named;
    const names = sheets.flatMap(({ name }) => (name === undefined ? [] : `"${name}"`)).join(', ');
    const next = names ? `Name one of these: ${names}.` : 'A CSV file has no sheets: name none.';
    throw new Failure('not-found', `${file} has no sheet "${wanted}".`, next, { file });
  }
  const [likeliest] = sheets
    .filter(({ rows }) => rows.length > 0)
    .map((sheet) => ({ sheet, merit: meritOf(sheet) }))
    .sort((a, b) => b.merit - a.merit || b.sheet.rows.length - a.sheet.rows.length);
  if (likeliest) return likeliest.sheet;
  throw new Failure('invalid-file', `${file} is empty.`, 'Choose a file with a row for each requirement.', {
    file,
  });
}

/** An id and a text are all that a header needs: past that, the name and then the length decide. */
function meritOf(sheet: Sheet): number {
  const isNamedSo = /req|требован|anforderung/i.test(sheet.name ?? '');
  return (
    Math.min(findHeader(sheet).score, 5) +
    (isNamedSo ? 1.5 : 0) -
    (sheet.hidden || sheet.rows.length < 2 ? 10 : 0)
  );
}

function chooseHeader(file: string, sheet: Sheet, wanted: number | undefined): Row | undefined {
  if (wanted === undefined) return findHeader(sheet).row;
  const row = sheet.rows.find(({ number }) => number === wanted);
  if (row || wanted === 0) return row;
  const filled =
    sheet.rows.length > 0 ? `, such as ${rowsNamed(sheet.rows.slice(0, 5).map(({ number }) => number))}` : '';
  throw new Failure(
    'invalid-input',
    `Row ${wanted} of ${file} is empty, so it cannot be the header.`,
    `Name a row with something in it${filled}.`,
    { file, line: wanted },
  );
}

/** In CSV this is the sign of a separator that was not quoted, which shifts the rest of its row. */
const unheaded = (columns: readonly Column[], body: readonly Row[]) =>
  columns
    .filter(({ header, name, role }) => header !== name && role === 'attribute')
    .map((column) => {
      const where = rowsNamed(body.filter((row) => column.cellOf(row)).map(({ number }) => number));
      return `Column ${column.letter} has no header, but has values in ${where}. Check that no cell has slipped.`;
    });

function exampleOf(column: Column, body: readonly Row[]): string {
  const holding = body.filter((row) => column.cellOf(row));
  const row =
    holding.find(({ cells }) => cells.findIndex(isFilled) < cells.findLastIndex(isFilled)) ?? holding[0];
  const value = row ? column.cellOf(row).replace(/\s+/g, ' ') : '';
  return value.length > 80 ? `${value.slice(0, 79)}…` : value;
}
