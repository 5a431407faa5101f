/** From the blocks of a Word file to Markdown in which every clause is marked. */
import { printableLine } from '../documents/printable';
import { amendmentClauses } from './amendment-clauses';
import { divisionsOf, type Division } from './annexes';
import { isHeading, isParagraph, readsAsTitle, shownText, standsOut, type Block } from './blocks';
import { contractClauses } from './choose-clauses';
import { withContentsAsText } from './contents';
import { writeDivision } from './division-text';
import { titleHeading } from './markdown';
import { markOf } from './marks';
import type { MarkedContract } from './model';
import { Names } from './names';
import { nested, type Start } from './outline';
import { withClauseTablesOpened } from './tables';
import { headingStarts, paragraphStarts } from './unnumbered';

const LONGEST_TITLE = 200;
const MOST_NAMED = 5;

export function markContract(all: readonly Block[], amendment: boolean): Omit<MarkedContract, 'leftOut'> {
  const blocks = withContentsAsText(amendment ? all : withClauseTablesOpened(all));
  const titleBlock = titleAmong(blocks);
  const title = titleBlock && printableLine(shownText(titleBlock));
  const text = blocks.filter((block) => block !== titleBlock);
  const names = new Names();
  const notes: string[] = [];
  const doubted: string[] = [];
  const outside: string[] = [];

  const startsIn = ({ annex, blocks: own }: Division): Start[] => {
    const marks = own.flatMap((block) => markOf(block) ?? []);
    const chosen = new Set((amendment ? amendmentClauses : contractClauses)(marks, own));
    for (const mark of marks) if (!chosen.has(mark) && mark.steps.length > 1) doubted.push(mark.number);
    if (chosen.size > 0) return nested([...chosen]);
    const headings = headingStarts(own);
    if (annex)
      return headings.filter(({ paragraph }) => paragraph !== own[0] && paragraph.outline !== undefined);
    const isHeaded = headings.length > (amendment ? 1 : 0);
    notes.push(
      isHeaded
        ? 'The text has no clause numbers, so each heading is a clause, named by its words.'
        : 'The text has neither clause numbers nor headings, so each paragraph is a clause, named by its place.',
    );
    return isHeaded ? headings : paragraphStarts(own);
  };

  const parts = divisionsOf(text).map((division) => {
    const annex = division.annex && { ...division.annex, name: names.claim(division.annex.name) };
    const written = writeDivision({ ...division, annex }, names.of(startsIn(division), annex?.name));
    outside.push(...written.outside);
    return written.markdown;
  });

  const note = (items: string[], sentence: string) => {
    const more = items.length > MOST_NAMED ? ` and ${items.length - MOST_NAMED} more` : '';
    if (items.length > 0) notes.push(`${sentence}: ${items.slice(0, MOST_NAMED).join(', ')}${more}.`);
  };
  const signed = (list: string[]) => list.map((name) => `§${name}`);
  note(signed(names.prefixed), 'Where the numbering starts again, a clause is named after what it stands in');
  note(
    signed(names.repeated),
    'Where the same number is used twice, the later clause is kept under another name',
  );
  note(
    doubted,
    amendment
      ? 'These numbers are read as quoted from the contract, not as clauses of the amendment'
      : 'These numbers are out of sequence, and are read as text of the clause above',
  );
  note(outside, 'These sections have no number, so their text is kept but belongs to no clause');
  const markdown = [title && titleHeading(title), ...parts].filter(Boolean).join('\n\n');
  return { title, markdown: `${markdown}\n`, notes };
}

/** The paragraph in the Title style, or else a first paragraph that looks like one and heads no section. */
function titleAmong(blocks: readonly Block[]): Block | undefined {
  const firstClause = blocks.findIndex(markOf);
  const opening = blocks.slice(0, firstClause < 0 ? undefined : firstClause).filter(isParagraph);
  const styled = opening.find(({ isTitleStyle, text }) => isTitleStyle && text.length <= LONGEST_TITLE);
  const [first] = opening;
  if (styled) return styled;
  if (!first || first !== blocks[0] || first.label || first.isMention || blocks.length === 1)
    return undefined;
  const hasPeers = opening.some((other) => other !== first && other.outline === first.outline);
  if (first.outline !== undefined) return hasPeers && firstClause < 0 ? undefined : first;
  const isOneOfHeadings =
    firstClause < 0 && !first.isSetApart && !isHeading(blocks[1]) && opening.slice(1).some(isHeading);
  if (isOneOfHeadings && standsOut(first)) return undefined;
  return readsAsTitle(first.text, first) ? first : undefined;
}
