/** Requirements on their way in or out, whatever the file: a spreadsheet, ReqIF or JSON. */

export interface ItemLink {
  /** As the source names it: `parent`, `Satisfies`, `verifies`. */
  type: string;
  /** An id as written, which the collection need not hold. */
  to: string;
}

export interface Item {
  /** As in the source, and unique in its collection. */
  id: string;
  /** The source's own name for its type. It may be empty, and so may the title or the text. */
  kind: string;
  title: string;
  /** Plain text, with `\n` between its lines. */
  text: string;
  /** It only holds other items, and claims nothing. */
  heading: boolean;
  /** The id of the item that it stands under in the document. */
  within?: string;
  /** Present when it is itself a test: where its code is, such as `test/pay.test.js::refuses an empty cart`. */
  location?: string;
  /** The locations or names of the tests that the source gives for it. */
  tests: string[];
  links: ItemLink[];
  /** Every other field that has a value, by the source's name for it. A status here is never evidence. */
  attributes: Record<string, string>;
}

export interface Collection {
  title?: string;
  /** In the order of the document. */
  items: Item[];
}

/** What a column of a table can be taken for. */
export const COLUMN_ROLES = [
  'id',
  'title',
  'text',
  'kind',
  'heading',
  'within',
  'parent',
  'links',
  'tests',
  'location',
  'attribute',
  'ignore',
] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

/** What a user may say against the guesses. */
export interface TableChoices {
  sheet?: string;
  /** The header's row, from 1. With 0, there is none. */
  headerRow?: number;
  /** By a column's header, or by its letter. */
  columns?: Record<string, ColumnRole>;
}

/** How a table was read. */
export interface TableReading {
  /** Empty for CSV. */
  sheets: string[];
  sheet?: string;
  headerRow: number;
  columns: { letter: string; header: string; role: ColumnRole; example: string }[];
}

export interface ReadCollection extends Collection {
  format: 'XLSX' | 'CSV' | 'ReqIF' | 'ReqIFz' | 'JSON';
  /** A sentence for each thing, or kind of thing, in the file that is in no item. It says where, and why. */
  leftOut: string[];
  /** A sentence for each guess that the user should know of, such as ids that had to be made up. */
  notes: string[];
  table?: TableReading;
  /** For ReqIF. Each object of the file is an item or is left out, and each relation a link or left out. */
  counts?: { objects: number; objectsLeftOut: number; relations: number; relationsLeftOut: number };
}

export const EXPORT_FORMATS = ['reqif', 'reqifz', 'xlsx', 'csv', 'json'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];
