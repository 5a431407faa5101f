/** Writes the main text, or one annex, with a heading for each clause. */
import { printableLine } from '../documents/printable';
import type { Division } from './annexes';
import {
  isHeading,
  isParagraph,
  obliges,
  readsAsTitle,
  shownText,
  type Block,
  type Paragraph,
} from './blocks';
import { blocksMarkdown, clauseHeading, END_OF_CLAUSE, plainHeading } from './markdown';
import type { Start } from './outline';
import { signaturesStart } from './signatures';

interface Written {
  markdown: string;
  /** Where text that may bind the parties belongs to no clause. */
  outside: string[];
}

export function writeDivision({ annex, blocks }: Division, names: Map<Start, string>): Written {
  const starts = [...names.keys()];
  const place = new Map<Block | undefined, number>(blocks.map((block, at) => [block, at]));
  const placeOf = (start?: Start) => place.get(start?.paragraph) ?? blocks.length;
  const depthOf = ({ parent }: Start): number => (parent ? depthOf(parent) + 1 : annex ? 1 : 0);
  const parts: string[] = [];
  const outside: string[] = [];

  /** The text of a clause ends where a section of its own, the signatures or the next group of clauses start. */
  const writeText = (text: Block[], start: Start | undefined, next: Start | undefined) => {
    const last = text.at(-1);
    const groupHeading = next && leadsGroup(last, start, next) ? last : undefined;
    const own = groupHeading ? text.slice(0, -1) : text;
    const signatures = next ? own.length : signaturesStart(own);
    const section =
      start && !annex ? own.slice(0, signatures).findIndex((block) => outranks(block, start)) : -1;
    const end = section < 0 ? signatures : section;
    const heading = own[section];
    if (heading) outside.push(`“${printableLine(shownText(heading))}”`);
    parts.push(blocksMarkdown(own.slice(0, end)));
    if (end < own.length) parts.push(END_OF_CLAUSE, ...outsideClauses(own.slice(end)));
    if (groupHeading && next) parts.push(plainHeading(depthOf(next), shownText(groupHeading)));
  };

  const opening = blocks.slice(0, placeOf(starts[0]));
  if (annex) {
    const { title, text } = annex.title ? { title: annex.title, text: opening } : titleBelow(opening);
    parts.push(clauseHeading(0, annex.name, title));
    writeText(text, undefined, starts[0]);
  } else {
    parts.push(...outsideClauses(opening));
    if (opening.some(mayBind)) outside.push('what stands before the first clause');
  }

  for (const [at, start] of starts.entries()) {
    const next = starts[at + 1];
    const below = blocks.slice(placeOf(start) + 1, placeOf(next));
    const hasSubclauses = next?.parent === start;
    // An empty numbered line takes up a number, but says nothing.
    if (!start.rest && below.length === 0 && !hasSubclauses) continue;
    const { title, text } = titleAndText(start, below, hasSubclauses);
    parts.push(clauseHeading(depthOf(start), names.get(start) ?? '', title));
    writeText(text, start, next);
  }
  return { markdown: parts.filter(Boolean).join('\n\n'), outside };
}

const mayBind = (block: Block) => !isParagraph(block) || obliges(block.text);

function titleAndText({ paragraph, rest }: Start, below: Block[], hasSubclauses: boolean) {
  if (!rest) return titleBelow(below);
  const namesMore =
    isHeading({ ...paragraph, text: rest }) || (!paragraph.isRow && (hasSubclauses || below.length > 0));
  if (namesMore && readsAsTitle(rest, paragraph)) return { title: rest, text: below };
  const lead: Paragraph = { kind: 'paragraph', text: rest };
  return { title: '', text: [lead, ...below] };
}

/** `ARTICLE 4` may have its title on the next line. */
function titleBelow(blocks: Block[]) {
  const [first, ...text] = blocks;
  const isTitle = isParagraph(first) && !first.label && readsAsTitle(first.text, first);
  return isTitle ? { title: first.text, text } : { title: '', text: blocks };
}

const isStyledHeading = (block: Block | undefined): block is Paragraph & { outline: number } =>
  isHeading(block) && block.outline !== undefined && !block.label;

/** A heading with no number, at least as high as that of the outermost clause. */
function outranks(block: Block, start: Start): boolean {
  if (start.parent) return outranks(block, start.parent);
  return isStyledHeading(block) && block.outline <= (start.paragraph.outline ?? 0);
}

/** A heading straight above a clause is about that clause, unless it is all that the one before it has. */
const leadsGroup = (last: Block | undefined, start: Start | undefined, next: Start): last is Paragraph =>
  start !== undefined &&
  (isStyledHeading(last) ||
    (isHeading(last) &&
      !last.label &&
      start.rest !== '' &&
      next.parent !== start &&
      !/[.\d]/.test(last.text)));

function outsideClauses(blocks: Block[]): string[] {
  const parts: (Block[] | string)[] = [];
  for (const block of blocks) {
    const last = parts.at(-1);
    if (isStyledHeading(block)) parts.push(plainHeading(0, block.text));
    else if (Array.isArray(last)) last.push(block);
    else parts.push([block]);
  }
  return parts.map((part) => (typeof part === 'string' ? part : blocksMarkdown(part)));
}
