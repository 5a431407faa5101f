/** Opens the tables that hold clauses into paragraphs. Any other table stays one. */
import {
  cellText,
  isParagraph,
  obliges,
  shownText,
  type Block,
  type Cell,
  type Paragraph,
  type Table,
} from './blocks';
import { markOf, type Mark } from './marks';

const REQUIREMENT_COLUMN = /requirement|user story|требовани/i;
/** Numbers in such a column are versions, or point to clauses that stand elsewhere. */
const OTHER_NUMBERS = /^(?:ver(?:sion|\.)|rev(?:ision|\.)?$|release|date|версия|редакция|дата)/i;
const LONGEST_HEADER = 60;

export function withClauseTablesOpened(blocks: readonly Block[]): Block[] {
  const numbers = new Set(blocks.map((block) => markOf(block)?.number));
  return blocks.flatMap((block) => {
    if (isParagraph(block)) return block;
    if (numbersItsRows(block, numbers)) return rowsAsParagraphs(block);
    return isLayout(block) ? withClauseTablesOpened(block.rows.flatMap(sideBySide)) : block;
  });
}

/** The mark of a row whose first cell is only a number. */
function rowMark([first = [], ...others]: Cell[]): Mark | undefined {
  const [paragraph, another] = first;
  if (!isParagraph(paragraph) || another || !others.some(cellText)) return undefined;
  const mark = markOf(paragraph);
  return mark?.rest === '' ? mark : undefined;
}

function headerOf({ rows: [first = []] }: Table): string[] {
  const titles = first.map(cellText);
  const isHeader = !rowMark(first) && titles.filter(Boolean).length > 1;
  return isHeader && titles.every((title) => title.length <= LONGEST_HEADER) ? titles : [];
}

function numbersItsRows(table: Table, numbersElsewhere: Set<string | undefined>): boolean {
  const rows = table.rows.filter(rowMark);
  const marks = rows.flatMap((row) => rowMark(row) ?? []);
  const header = headerOf(table);
  if (marks.length === 0 || OTHER_NUMBERS.test(header[0] ?? '')) return false;
  const dotted = marks.filter(({ steps }) => steps.length !== 1);
  const isIndex = dotted.length > 0 && dotted.every(({ number }) => numbersElsewhere.has(number));
  const texts = rows.flatMap((row) => row.slice(1).map(cellText));
  if (texts.some(obliges)) return true;
  if (isIndex) return false;
  if (header.some((title) => REQUIREMENT_COLUMN.test(title))) return true;
  return dotted.length > 0 && texts.some((text) => text.split(' ').length > 4);
}

/** Each row gives its main cell, and then its other cells, each after the title of its column. */
function rowsAsParagraphs(table: Table): Block[] {
  const header = headerOf(table);
  const main = Math.max(
    1,
    header.findIndex((title, at) => at > 0 && REQUIREMENT_COLUMN.test(title)),
  );
  const titled = (cell: Cell, at: number): Block[] => {
    const [first, ...others] = cell.map(asMention);
    const title = header[at];
    if (!first || !title) return cell.map(asMention);
    return isParagraph(first) && !first.label
      ? [plain(`${title}: ${first.text}`), ...others]
      : [plain(`${title}:`), first, ...others];
  };
  return table.rows.slice(header.length > 0 ? 1 : 0).flatMap((row) => {
    const mark = rowMark(row);
    if (!mark) return row.filter(cellText).length === 1 ? row.flat() : row.flatMap(titled);
    const [first, ...others] = row[main] ?? [];
    const lead = isParagraph(first) && !first.label ? first : undefined;
    const label = mark.paragraph.label ?? { text: mark.paragraph.text, list: 'rows', level: 0 };
    return [
      { ...plain(lead?.text ?? ''), isBold: lead?.isBold, label, isMention: false, isRow: true },
      ...(lead ? others : (row[main] ?? [])),
      ...row.flatMap((cell, at) => (at === 0 || at === main ? [] : titled(cell, at))),
    ];
  });
}

const plain = (text: string): Paragraph => ({ kind: 'paragraph', text, isMention: true });
const asMention = (block: Block): Block => (isParagraph(block) ? { ...block, isMention: true } : block);

/** A table that only places the text on the page: whole clauses stand in its cells. */
function isLayout({ rows }: Table): boolean {
  return rows.flat(2).some((block) => {
    if (!isParagraph(block)) return isLayout(block);
    const mark = markOf(block);
    if (!mark?.rest || (mark.steps.length < 2 && mark.word === undefined)) return false;
    return mark.isAutomatic || (!/^\p{Ll}/u.test(mark.rest) && shownText(block).split(' ').length > 5);
  });
}

/** In a contract in two languages, the second column repeats the numbers of the first. */
function sideBySide(row: Cell[]): Block[] {
  const seen = new Set<string | undefined>();
  return row.flatMap((cell) => {
    const numbers = cell.map((block) => markOf(block)?.number);
    const blocks = cell.map((block, at) => (numbers[at] && seen.has(numbers[at]) ? asMention(block) : block));
    for (const number of numbers) seen.add(number);
    return blocks;
  });
}
