import { groupBy, unique } from '../../collections';
import type { ColumnRole, Item } from '../model';
import type { Column } from './columns';
import { isChapterHeader, isOutlineHeader, linkTypeOf } from './headers';
import { readLinks, readName, readTests } from './lists';
import { rowsNamed, type Row } from './sheet';
import { canBeHeading, isHeadingKind, isSetAsHeading, isYes, looksLikeHeading, looksLikeId } from './wording';

/** An item as its rows give it: its id may be empty, or another's too. */
export interface Draft {
  item: Item;
  row: number;
  /** Such as `2.1.3`. */
  outline?: string;
}

export interface Drafts {
  drafts: Draft[];
  leftOut: string[];
  notes: string[];
}

/** With `exact`, rows mean what they say, and none is taken for a section or for the rest of another. */
export function readRows(rows: readonly Row[], columns: readonly Column[], exact: boolean): Drafts {
  const used = columns.filter(({ role }) => role !== 'ignore');
  const first = (role: ColumnRole) => used.find((column) => column.role === role);
  const key = first('id') ?? first('title') ?? first('text');
  const outline = used.find(({ header }) => isOutlineHeader(header));
  const isChapter = isChapterHeader(first('title')?.header ?? '');
  const filledIn = (row: Row) => used.filter((column) => column.cellOf(row) && !row.mergedUp?.has(column.at));
  // Where most rows have one cell, having one cell says nothing.
  const hasSections = rows.filter((row) => filledIn(row).length > 1).length >= rows.length / 3;
  const itemOf = itemReader(used, exact);
  const blank = () => itemOf({ number: 0, cells: [] });
  const isMargin = (column: Column) =>
    column.role === 'id' || (column === used[0] && column.role === 'attribute');

  function isSection(row: Row, column: Column): boolean {
    const words = column.cellOf(row);
    if (!looksLikeHeading(words) || looksLikeId(words) || row === rows.at(-1)) return false;
    if (isMargin(column)) return true;
    // Among the texts, a few words with no id may as well be a requirement.
    const isTerse = key?.role === 'id' && words.split(' ').length < 3;
    const isSetApart = row.standsOut === true || isSetAsHeading(words) || isTerse;
    return hasSections && isSetApart && (column.role === 'title' || column.role === 'text');
  }

  const drafts: Draft[] = [];
  const sorted: { as: 'empty' | 'header' | 'section' | 'continued'; row: number }[] = [];
  for (const row of rows) {
    const item = itemOf(row);
    const filled = filledIn(row);
    const alone = filled.length === 1 ? filled[0] : undefined;
    const above = drafts.at(-1)?.item;
    const sort = (as: (typeof sorted)[number]['as']) => sorted.push({ as, row: row.number });
    const add = (each: Item) => drafts.push({ item: each, row: row.number, outline: outline?.cellOf(row) });

    if (exact && item.id) add(item);
    else if (above && key && row.mergedUp?.has(key.at)) absorb(above, item);
    else if (filled.length > 1 && filled.every((column) => column.cellOf(row) === column.header))
      sort('header');
    else if (!filled.some((column) => /[\p{L}\d]/u.test(column.cellOf(row)))) sort('empty');
    else if (alone && isSection(row, alone)) {
      add({ ...blank(), heading: true, title: alone.cellOf(row) });
      sort('section');
    } else if (item.title || item.text) add(first('heading') ? item : withHeading(item, isChapter));
    // A remark in the column of ids is no id.
    else if (alone && isMargin(alone) && /\s\D/.test(alone.cellOf(row)))
      add({ ...blank(), text: alone.cellOf(row) });
    else if (item.id && filled.length > 1) add(item);
    else if (!item.id && above && !above.heading && item.links.length + item.tests.length > 0) {
      absorb(above, item);
      sort('continued');
    } else sort('empty');
  }

  const numbers = groupBy(sorted, ({ as }) => as);
  const about = (as: (typeof sorted)[number]['as'], sentence: (rows: string) => string) => {
    const found = numbers.get(as);
    return found ? [sentence(rowsNamed(found.map(({ row }) => row)))] : [];
  };
  return {
    drafts,
    leftOut: [
      ...about('empty', (where) => `No title or text: ${where}.`),
      ...about('header', (where) => `The header again: ${where}.`),
    ],
    notes: [
      ...about('section', (where) => `Taken for headings, having one short cell and nothing else: ${where}.`),
      ...about(
        'continued',
        (where) => `Added to the item above, having tests or links but no id or text: ${where}.`,
      ),
    ],
  };
}

function itemReader(columns: readonly Column[], exact: boolean): (row: Row) => Item {
  const byRole = groupBy(columns, ({ role }) => role);
  const linking = columns.flatMap((column) => {
    if (column.role === 'parent') return { column, type: 'parent' };
    return column.role === 'links' ? { column, type: linkTypeOf(column.header) } : [];
  });
  // Jira repeats a column for each of its values.
  const attributes = [...groupBy(byRole.get('attribute') ?? [], ({ name }) => name)];

  return (row) => {
    const joined = (some: readonly Column[] = [], by = '\n') =>
      some.flatMap((column) => column.cellOf(row) || []).join(by);
    const cell = (role: ColumnRole) => joined(byRole.get(role));
    const name = (role: ColumnRole) => (exact ? readName(cell(role)) : cell(role).replace(/\s+/g, ' '));
    return {
      id: name('id'),
      kind: cell('kind'),
      title: joined(byRole.get('title'), ' '),
      text: cell('text'),
      heading: isYes(cell('heading')),
      ...(cell('within').trim() && { within: name('within') }),
      ...(cell('location').trim() && { location: name('location') }),
      tests: readTests(cell('tests')),
      links: linking.flatMap(({ column, type }) => readLinks(column.cellOf(row), type)),
      attributes: Object.fromEntries(
        attributes.map(([each, some]) => [each, joined(some)] as const).filter(([, value]) => value),
      ),
    };
  };
}

function withHeading(item: Item, isChapter: boolean): Item {
  const isLinked = item.tests.length > 0 || item.location !== undefined;
  const heading =
    (isHeadingKind(item.kind) || (isChapter && item.title !== '')) &&
    !isLinked &&
    canBeHeading(item.title, item.text);
  return heading ? asHeading(item) : item;
}

export const asHeading = (item: Item): Item => ({
  ...item,
  heading: true,
  title: item.title || item.text,
  text: '',
});

/** Adds what a further row says of the same item. */
export function absorb(item: Item, more: Item): void {
  const both = (had = '', added = '') =>
    `\n${had}\n`.includes(`\n${added}\n`) || !added ? had : had ? `${had}\n${added}` : added;
  item.title = both(item.title, more.title);
  item.text = both(item.text, more.text);
  item.kind ||= more.kind;
  if (more.within !== undefined) item.within ??= more.within;
  if (more.location !== undefined) item.location ??= more.location;
  item.tests = unique([...item.tests, ...more.tests]);
  item.links.push(
    ...more.links.filter((link) => !item.links.some(({ type, to }) => type === link.type && to === link.to)),
  );
  const attributes = new Map(Object.entries(item.attributes));
  for (const [name, value] of Object.entries(more.attributes))
    attributes.set(name, both(attributes.get(name), value));
  item.attributes = Object.fromEntries(attributes);
}
