import { Failure } from '../../failure';
import type { ColumnRole, TableChoices } from '../model';
import { guessesFor } from './headers';
import { readName } from './lists';
import { isOwnHeader, OWN_COLUMNS, spansOf } from './own-table';
import { isFilled, letterOf, widthOf, type Row } from './sheet';
import { looksLikeId } from './wording';

export interface Column {
  letter: string;
  /** Empty when it has none. */
  header: string;
  /** Its header, or failing that its letter. */
  name: string;
  role: ColumnRole;
  at: number;
  cellOf(row: Row): string;
}

/** Roles that a guess gives to one column only. The user may give `title` and `text` to several. */
const SINGLE: readonly ColumnRole[] = ['id', 'text', 'title', 'kind', 'heading', 'within', 'location'];
const JOINED: readonly ColumnRole[] = ['title', 'text'];

export function columnsOf(
  file: string,
  head: Row | undefined,
  rows: readonly Row[],
  choices: TableChoices['columns'] = {},
): { columns: Column[]; notes: string[] } {
  const isOwn = head !== undefined && isOwnHeader(head);
  const headers = Array.from(
    { length: widthOf(head ? [head, ...rows] : rows) },
    (_, at) => head?.cells[at] ?? '',
  );
  const used = new Set([headers, ...rows.map(({ cells }) => cells)].flatMap(filledPlaces));
  const columns = (isOwn ? spansOf(headers) : headers.map((_, at) => [at]))
    .map((span, place): Column => {
      const [at = 0] = span;
      const written = headers[at] ?? '';
      const header = isOwn ? readName(written) : written.replace(/\s+/g, ' ').trim();
      const whole = (row: Row) => span.map((each) => row.cells[each] ?? '').join('');
      return {
        at,
        letter: letterOf(at),
        header,
        name: isFilled(written) ? header : `Column ${letterOf(at)}`,
        role: (isOwn ? OWN_COLUMNS[place]?.role : undefined) ?? 'attribute',
        cellOf: isOwn
          ? whole
          : (row) =>
              whole(row)
                .replace(/\r+\n?/g, '\n')
                .trim(),
      };
    })
    .filter(({ at }) => used.has(at));

  const chosen = chosenRoles(file, columns, choices);
  const taken = new Set(chosen.values());
  for (const column of columns)
    column.role =
      chosen.get(column) ??
      (SINGLE.includes(column.role) && taken.has(column.role) ? 'attribute' : column.role);
  if (isOwn) return { columns, notes: [] };

  const open = () => columns.filter((column) => column.role === 'attribute' && !chosen.has(column));
  const lacks = (role: ColumnRole) => !columns.some((column) => column.role === role);
  const valuesOf = (column: Column) => rows.flatMap((row) => column.cellOf(row) || []);

  for (const role of SINGLE.filter(lacks)) {
    // A location makes its row a test, and outside a table of ours "Test location" may well be a laboratory.
    if (role === 'location' && lacks('heading')) continue;
    const ranked = open().flatMap((column) => {
      const guess = guessesFor(column.header).find((each) => each.role === role);
      return guess ? { column, rank: guess.rank + (valuesOf(column).length > 0 ? 0 : 10) } : [];
    });
    const [best] = ranked.sort((a, b) => a.rank - b.rank);
    if (best) best.column.role = role;
  }
  for (const column of open())
    column.role = guessesFor(column.header).find(({ role }) => !SINGLE.includes(role))?.role ?? 'attribute';

  const notes: string[] = [];
  const takeByValues = (role: ColumnRole, column: Column | undefined) => {
    if (!column) return;
    column.role = role;
    const header = column.header && ` ("${column.header}")`;
    notes.push(`Column ${column.letter}${header} was taken for the ${role}, going by its values.`);
  };
  if (lacks('id'))
    takeByValues(
      'id',
      open()
        .slice(0, 2)
        .find((column) => holdsIds(valuesOf(column), rows.length)),
    );
  if (lacks('text')) {
    // Beside a title, only a column of whole sentences will do.
    const least = lacks('title') ? 0 : 8 * rows.length;
    const counted = open().map((column) => ({ column, words: wordsIn(valuesOf(column)) }));
    takeByValues(
      'text',
      counted.sort((a, b) => b.words - a.words).find(({ words }) => words > least)?.column,
    );
  }
  return { columns, notes };
}

const filledPlaces = (cells: string[]) => cells.flatMap((cell, at) => (isFilled(cell) ? at : []));

const wordsIn = (values: string[]) =>
  values.reduce((sum, value) => sum + (value.match(/\p{L}+/gu)?.length ?? 0), 0);

/** Dates and amounts differ from row to row too, so an id must start with a letter or be a clause's number. */
function holdsIds(values: string[], rows: number): boolean {
  const ids = values.filter(
    (value) => looksLikeId(value) && /^(?:[\p{L}§]|\d{1,3}(?:\.\d{1,3})*\.?$)/u.test(value),
  );
  return new Set(ids).size > rows / 2;
}

function chosenRoles(
  file: string,
  columns: Column[],
  choices: Record<string, ColumnRole>,
): Map<Column, ColumnRole> {
  const chosen = new Map<Column, ColumnRole>();
  for (const [name, role] of Object.entries(choices)) {
    const wanted = name.replace(/\s+/g, ' ').trim().toLowerCase();
    const byHeader = columns.filter(({ header }) => header.toLowerCase() === wanted);
    const byLetter = columns.filter(({ letter }) => letter.toLowerCase() === wanted);
    // One letter is a letter first, so that any column can be named. "ID" is a header first, not the 238th column.
    const found = byLetter.length > 0 && (name.length === 1 || byHeader.length === 0) ? byLetter : byHeader;
    if (found.length === 0) {
      const existing = columns
        .map(({ letter, header }) => (header ? `${letter} "${header}"` : letter))
        .join(', ');
      throw new Failure('not-found', `${file} has no column "${name}".`, `Name one of these: ${existing}.`, {
        file,
      });
    }
    for (const column of found) chosen.set(column, role);
  }
  for (const role of SINGLE.filter((each) => !JOINED.includes(each))) {
    const letters = [...chosen].flatMap(([{ letter }, given]) => (given === role ? letter : []));
    if (letters.length > 1)
      throw new Failure(
        'invalid-input',
        `Columns ${letters.join(' and ')} of ${file} cannot both be the ${role}.`,
        'Choose one, by its letter.',
        { file },
      );
  }
  return chosen;
}
