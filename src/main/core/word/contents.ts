import { isParagraph, shownText, type Block } from './blocks';

const PAGE_NUMBER = /(?:\t|\.{3}|…)\s*\d{1,4}$/;
const CONTENTS = /^(?:(?:table of )?contents|содержание|оглавление):?$/i;
const LONGEST_ENTRY = 300;

const wordsOf = (text: string) => text.toLowerCase().replace(/[^\p{L}]/gu, '');

/**
 * Keeps a typed table of contents from being read as clauses.
 * Its lines end in a page number or stand under `Contents`, and come again further on.
 */
export function withContentsAsText(blocks: readonly Block[]): Block[] {
  const lastPlace = new Map(blocks.map((block, at) => [wordsOf(shownText(block)), at]));
  let isUnderHeading = false;
  return blocks.map((block, at) => {
    const text = shownText(block);
    const comesAgain = wordsOf(text) !== '' && (lastPlace.get(wordsOf(text)) ?? at) > at;
    const isShort = isParagraph(block) && text.length < LONGEST_ENTRY;
    const hasLeader = isShort && /(?:\.{5}|…{2})\s*\d{1,4}$/.test(text);
    const isEntry = isShort && (hasLeader || (comesAgain && (isUnderHeading || PAGE_NUMBER.test(text))));
    isUnderHeading = CONTENTS.test(text) || (isUnderHeading && isEntry);
    return isParagraph(block) && (isEntry || isUnderHeading) ? { ...block, isMention: true } : block;
  });
}
