import { listed } from '../../phrases';

export interface Row {
  /** From 1, as a spreadsheet shows it. */
  number: number;
  /** As shown. A cell merged downwards repeats its value in each of its rows. */
  cells: string[];
  /** The columns whose cell is merged with the one above. */
  mergedUp?: ReadonlySet<number>;
  hidden?: boolean;
  /** All of it is bold, or it has a cell merged across. */
  standsOut?: boolean;
  /** Some cell of it is struck through. */
  struck?: boolean;
}

/** A worksheet, or all of a CSV file. */
export interface Sheet {
  name?: string;
  hidden?: boolean;
  /** Only those with something in them. */
  rows: Row[];
  /** What the file's reader could not put in a cell. */
  leftOut?: string[];
}

export const isFilled = (cell: string | undefined): boolean => Boolean(cell?.trim());

export const letterOf = (column: number): string =>
  (column < 26 ? '' : letterOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

export const widthOf = (rows: readonly Row[]): number =>
  rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);

/** "row 4", or "rows 4, 7 and 9". */
export const rowsNamed = (numbers: readonly number[]): string =>
  `${numbers.length === 1 ? 'row' : 'rows'} ${listed(numbers.map(String), 8)}`;
