/** From the blocks of a Word file to Markdown in which every clause is marked. */
import { printableLine } from '../documents/printable';
import { amendmentClauses } from './amendment-clauses';
import { divisionsOf, type Division } from './annexes';
import { shownText, type Block } from './blocks';
import { contractClauses } from './choose-clauses';
import { withContentsAsText } from './contents';
import { writeDivision } from './division-text';
import { titleHeading } from './markdown';
import { markOf } from './marks';
import type { MarkedContract } from './model';
import { Names } from './names';
import { notesOn, type Guesses } from './notes';
import { nested, type Start } from './outline';
import { withNumberedLinesApart } from './soft-breaks';
import { withClauseTablesOpened } from './tables';
import { titleAmong } from './title';
import { headingStarts, paragraphStarts } from './unnumbered';

export function markContract(all: readonly Block[], amendment: boolean): Omit<MarkedContract, 'leftOut'> {
  const blocks = withContentsAsText(withNumberedLinesApart(amendment ? all : withClauseTablesOpened(all)));
  const titleBlock = titleAmong(blocks);
  const title = titleBlock && printableLine(shownText(titleBlock));
  const names = new Names();
  const guesses: Guesses = { prefixed: names.prefixed, repeated: names.repeated, doubted: [], outside: [] };

  const parts = divisionsOf(blocks.filter((block) => block !== titleBlock)).map((division) => {
    const { blocks: text, starts } = clausesIn(division, amendment, guesses);
    const annex = division.annex && { ...division.annex, name: names.ofAnnex(division.annex.name) };
    const { markdown, outside } = writeDivision({ annex, blocks: text }, names.of(starts, annex?.name));
    guesses.outside.push(...outside);
    return markdown;
  });
  const markdown = [title && titleHeading(title), ...parts].filter(Boolean).join('\n\n');
  return { title, markdown: `${markdown}\n`, notes: notesOn(guesses, amendment) };
}

/** By its numbers; failing that, by its headings; failing that, by its paragraphs. */
function clausesIn(
  { annex, blocks }: Division,
  amendment: boolean,
  guesses: Guesses,
): { blocks: Block[]; starts: Start[] } {
  const marks = blocks.flatMap((block) => markOf(block) ?? []);
  const chosen = new Set((amendment ? amendmentClauses : contractClauses)(marks, blocks));
  for (const mark of marks) if (!chosen.has(mark) && mark.steps.length > 1) guesses.doubted.push(mark.number);
  if (chosen.size > 0) return { blocks, starts: nested([...chosen]) };
  if (annex) {
    // The annex is a clause itself, and its first line may be its title.
    const headings = headingStarts(annex.title ? blocks : blocks.slice(1));
    return { blocks, starts: headings.filter(({ paragraph }) => paragraph.outline !== undefined) };
  }
  const starts = headingStarts(blocks);
  const isHeaded = starts.length > 1 || (!amendment && starts[0]?.paragraph.outline !== undefined);
  guesses.unnumbered = isHeaded ? 'headings' : 'paragraphs';
  return isHeaded ? { blocks, starts } : paragraphStarts(blocks);
}
