/** Blocks as Markdown that shows exactly their text, and can make no clause. */
import { headingOf, paragraphOf } from '../documents/markdown-text';
import { printableLine } from '../documents/printable';
import { escaped, table } from '../reports/markdown';
import { BULLET, cellText, isParagraph, shownText, type Block, type Table } from './blocks';

const DEEPEST_HEADING = 6;
const TYPED_BULLET = /^[•·▪●◦‣–—-]\s+/;

/** Ends a clause, so that what follows belongs to none. */
export const END_OF_CLAUSE = '---';

const hashes = (depth: number) => Math.min(depth + 2, DEEPEST_HEADING);

export const clauseHeading = (depth: number, name: string, title: string): string =>
  headingOf(hashes(depth), `§${name} ${title}`);

/** The entity shows as `§`, but is not read as the start of a clause. */
const withoutSign = (heading: string) => heading.replace(/^(#+ )§/, '$1&sect;');

export const titleHeading = (text: string): string => withoutSign(headingOf(1, text));
export const plainHeading = (depth: number, text: string): string =>
  withoutSign(headingOf(hashes(depth), text));

export function blocksMarkdown(blocks: readonly Block[]): string {
  /** The levels of the bullets that are open. Markdown cannot skip one. */
  let levels: number[] = [];
  return blocks
    .map((block) => {
      const bullet = bulletOf(block);
      levels = bullet ? [...levels.filter((level) => level < bullet.level), bullet.level] : [];
      if (!bullet) return isParagraph(block) ? paragraphOf(shownText(block)) : tableMarkdown(block);
      const indent = '  '.repeat(levels.length - 1);
      return `${indent}- ${paragraphOf(bullet.text).replaceAll('\n', `\n${indent}  `)}`;
    })
    .filter(Boolean)
    .join('\n\n');
}

function bulletOf(block: Block): { text: string; level: number } | undefined {
  if (!isParagraph(block) || !block.text) return undefined;
  const { label, text } = block;
  if (label) return label.text === BULLET ? { text, level: label.level } : undefined;
  return TYPED_BULLET.test(text) ? { text: text.replace(TYPED_BULLET, ''), level: 0 } : undefined;
}

function tableMarkdown({ rows }: Table): string {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const [head = [], ...body] = rows.map((row) => row.map((cell) => escaped(printableLine(cellText(cell)))));
  const fullHead = Array.from({ length: width }, (_, at) => head[at] ?? '');
  return body.length > 0
    ? table(fullHead, body)
    : table(
        fullHead.map(() => ''),
        [head],
      );
}
