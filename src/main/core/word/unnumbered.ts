/** Clauses for a text that has no numbers of its own. */
import { BULLET, isHeading, isParagraph, shownText, type Block, type Paragraph } from './blocks';
import type { Start } from './outline';
import { signaturesStart } from './signatures';

const LONGEST_NAME = 60;
const DEEPER_THAN_ANY_STYLE = 9;

const nameFromWords = (text: string): string =>
  (text.match(/[\p{L}\p{M}\d]+/gu) ?? [])
    .join('-')
    .slice(0, LONGEST_NAME)
    .replace(/-$/, '')
    // A reference that starts with a digit is read as a number.
    .replace(/^(?=\d)/, 'Heading-');

/** Headings in a heading style, or else those made by hand. Each is named by its words. */
export function headingStarts(blocks: readonly Block[]): Start[] {
  const signed = blocks.slice(0, signaturesAfter(blocks));
  const headings = signed.filter(isHeading);
  const styled = headings.filter(({ outline }) => outline !== undefined);
  const open: Start[] = [];
  const levelOf = ({ paragraph }: Start) => paragraph.outline ?? DEEPER_THAN_ANY_STYLE;
  return (styled.length > 0 ? styled : headings).map((paragraph) => {
    const rest = shownText(paragraph);
    const start: Start = { paragraph, number: nameFromWords(paragraph.text), rest, isNamedByWords: true };
    start.parent = open.findLast((outer) => levelOf(outer) < levelOf(start));
    open.splice(start.parent ? open.indexOf(start.parent) + 1 : 0, Infinity, start);
    return start;
  });
}

/** The last resort: each paragraph and each table. A list, or what a colon leads in to, stays with what is above. */
export function paragraphStarts(blocks: readonly Block[]): { blocks: Block[]; starts: Start[] } {
  const end = signaturesAfter(blocks);
  const starts: Start[] = [];
  const withStarts = blocks.flatMap((block, at) => {
    const before = blocks[at - 1];
    const isItem = isParagraph(block) && (block.label !== undefined || block.text.startsWith(BULLET));
    if (at >= end || (before && (isItem || shownText(before).endsWith(':')))) return block;
    const paragraph: Paragraph = { kind: 'paragraph', text: '' };
    starts.push({ paragraph, number: `Paragraph-${starts.length + 1}`, rest: '' });
    return [paragraph, block];
  });
  return { blocks: withStarts, starts };
}

/** Signatures come after the last heading that is not their own. */
function signaturesAfter(blocks: readonly Block[]): number {
  const from =
    blocks.findLastIndex(
      (block) => isParagraph(block) && block.outline !== undefined && signaturesStart([block]) > 0,
    ) + 1;
  const half = Math.max(from, blocks.length > 20 ? Math.floor(blocks.length / 2) : 0);
  return half + signaturesStart(blocks.slice(half));
}
