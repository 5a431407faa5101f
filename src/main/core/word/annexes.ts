/** Cuts a document into its main text and its annexes, each of which may number its clauses afresh. */
import { isHeading, isParagraph, shownText, standsOut, type Block, type Paragraph } from './blocks';
import { follows, markOf } from './marks';

export interface Division {
  /** `name` is such as `Annex-1`. */
  annex?: { name: string; title: string };
  blocks: Block[];
}

const ANNEX =
  /^(annex(?:ure)?|appendix|schedule|exhibit|attachment|приложение)(?:\s*(?:№|no\.|#)?\s*(\d{1,3}(?:\.\d{1,3})*[a-z]?|[ivx]{1,6}|\p{L}(?:-\d{1,2})?)(?![\p{L}\d])|(?=\s*(?:$|[:\n–—])))[\s.:–—-]*(.*)$/isu;
const LONGEST_HEADING = 250;

/** `Annex-1`, from the word and the number. */
export const wordedName = (word: string, number?: string): string =>
  [word.charAt(0).toUpperCase() + word.slice(1).toLowerCase().replace('.', ''), number]
    .filter(Boolean)
    .join('-');

export function divisionsOf(blocks: readonly Block[]): Division[] {
  let current: Division = { blocks: [] };
  const divisions = [current];
  // A document that calls itself an annex in its title is still the main text.
  let hasBegun = false;
  for (const [at, block] of blocks.entries()) {
    const annex = hasBegun && isParagraph(block) ? annexAt(block, blocks, at) : undefined;
    if (annex && annex.name !== current.annex?.name) divisions.push((current = { annex, blocks: [] }));
    else current.blocks.push(block);
    hasBegun ||= markOf(block) !== undefined || (isHeading(blocks[at - 1]) && /[.;]$/.test(shownText(block)));
  }
  return divisions;
}

function annexOn(block: Block | undefined): Division['annex'] {
  const text = isParagraph(block) && !block.isMention ? shownText(block) : '';
  const [, word, number, title = ''] = (text.length > LONGEST_HEADING ? null : ANNEX.exec(text)) ?? [];
  const isSentence = /^(?!(?:to|к)\s)\p{Ll}|\S+ \S+ \S+ \S+ \S+[.;:]$|[;,]$/u.test(title);
  return word === undefined || isSentence ? undefined : { name: wordedName(word, number), title };
}

/** The last clause often lists the annexes, in lines that read just like their headings. */
function annexAt(paragraph: Paragraph, blocks: readonly Block[], at: number): Division['annex'] {
  const annex = annexOn(paragraph);
  if (!annex || paragraph.outline !== undefined) return annex;
  const next = blocks[at + 1];
  if (!next || annexOn(next)) return undefined;
  if (paragraph.isSetApart) return annex;
  if (annexOn(blocks[at - 1]) && !standsOut(paragraph)) return undefined;
  const first = blocks.slice(at + 1, at + 4).flatMap((block) => markOf(block) ?? [])[0];
  const countsAfresh = first !== undefined && follows(first.steps, []);
  const isNumbered = annex.name.includes('-');
  const isMarked = standsOut(paragraph) || paragraph.label !== undefined;
  return (isNumbered ? countsAfresh || isMarked : countsAfresh && isMarked) ? annex : undefined;
}
