/** The table that we export. Known again by its headers, it is read to the letter, with no guessing. */
import { unique } from '../../collections';
import type { ColumnRole, Item } from '../model';
import { writeLinks, writeName, writeTests } from './lists';
import type { Row } from './sheet';

const optionalName = (name: string | undefined) => (name === undefined ? '' : writeName(name));

export const OWN_COLUMNS: readonly { header: string; role: ColumnRole; cell: (item: Item) => string }[] = [
  { header: 'ID', role: 'id', cell: ({ id }) => writeName(id) },
  { header: 'Type', role: 'kind', cell: ({ kind }) => kind },
  { header: 'Title', role: 'title', cell: ({ title }) => title },
  { header: 'Text', role: 'text', cell: ({ text }) => text },
  { header: 'Links', role: 'links', cell: ({ links }) => writeLinks(links) },
  { header: 'Tests', role: 'tests', cell: ({ tests }) => writeTests(tests) },
  { header: 'Test location', role: 'location', cell: ({ location }) => optionalName(location) },
  { header: 'Within', role: 'within', cell: ({ within }) => optionalName(within) },
  { header: 'Is heading', role: 'heading', cell: ({ heading }) => (heading ? 'yes' : '') },
];

/** Excel's cells hold 32,767 characters. The rest of a text goes in further columns with this header. */
const CONTINUED = '(continued)';
const PIECE = /[^]{1,32000}(?<![\ud800-\udbff](?=[\udc00-\udfff]))/g;

/** The header, then a row for each item. */
export function tableOf(items: readonly Item[]): string[][] {
  const attributes = unique(items.flatMap((item) => Object.keys(item.attributes))).map((name) => ({
    header: name === CONTINUED ? JSON.stringify(name) : writeName(name),
    cell: ({ attributes }: Item) => (Object.hasOwn(attributes, name) ? (attributes[name] ?? '') : ''),
  }));
  const columns = [...OWN_COLUMNS, ...attributes].flatMap(({ header, cell }) => {
    const pieces = items.map((item) => cell(item).match(PIECE) ?? []);
    const length = pieces.reduce((most, each) => Math.max(most, each.length), 1);
    return Array.from({ length }, (_, part) => [
      part === 0 ? header : CONTINUED,
      ...pieces.map((each) => each[part] ?? ''),
    ]);
  });
  return Array.from({ length: items.length + 1 }, (_, row) => columns.map((cells) => cells[row] ?? ''));
}

export function isOwnHeader({ cells }: Row): boolean {
  const headers = cells.filter((cell) => cell !== CONTINUED);
  return OWN_COLUMNS.every(({ header }, at) => headers[at] === header);
}

/** The columns that each value of our own table is spread over. */
export function spansOf(headers: readonly string[]): number[][] {
  const spans: number[][] = [];
  headers.forEach((header, at) => (header === CONTINUED ? spans.at(-1)?.push(at) : spans.push([at])));
  return spans;
}
