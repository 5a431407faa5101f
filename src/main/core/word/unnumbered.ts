/** Clauses for a text that has no numbers of its own. */
import { BULLET, isHeading, isParagraph, shownText, type Block, type Paragraph } from './blocks';
import type { Start } from './outline';
import { signaturesStart } from './signatures';

const LONGEST_NAME = 60;
const DEEPER_THAN_ANY_STYLE = 9;

export const nameFromWords = (text: string): string =>
  (text.match(/[\p{L}\p{M}\d]+/gu) ?? [])
    .join('-')
    .slice(0, LONGEST_NAME)
    .replace(/-$/, '')
    // A reference that starts with a digit is read as a number.
    .replace(/^(?=\d)/, 'Heading-');

/** Headings in a heading style, or else those made by hand. Each is named by its words. */
export function headingStarts(blocks: readonly Block[]): Start[] {
  const signed = blocks.slice(0, signaturesAfter(blocks));
  const styled = signed.filter(
    (block): block is Paragraph =>
      isParagraph(block) && block.outline !== undefined && !block.isMention && /\p{L}/u.test(block.text),
  );
  const open: Start[] = [];
  const levelOf = ({ paragraph }: Start) => paragraph.outline ?? DEEPER_THAN_ANY_STYLE;
  return (styled.length > 0 ? styled : signed.filter(isHeading)).map((paragraph) => {
    const start: Start = { paragraph, number: nameFromWords(paragraph.text), rest: shownText(paragraph) };
    start.parent = open.findLast((outer) => levelOf(outer) < levelOf(start));
    open.splice(start.parent ? open.indexOf(start.parent) + 1 : 0, Infinity, start);
    return start;
  });
}

/** The last resort. A list, or what a colon leads in to, stays with the paragraph above. */
export function paragraphStarts(blocks: readonly Block[]): Start[] {
  return blocks
    .slice(0, signaturesAfter(blocks))
    .filter((block, at): block is Paragraph => {
      const before = blocks[at - 1];
      if (!isParagraph(block) || !/\p{L}/u.test(block.text)) return false;
      return !before || !(block.label ?? (block.text.startsWith(BULLET) || shownText(before).endsWith(':')));
    })
    .map((paragraph, at) => ({ paragraph, number: `Paragraph-${at + 1}`, rest: shownText(paragraph) }));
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
