import { isHeading, isParagraph, readsAsTitle, standsOut, type Block } from './blocks';
import { markOf } from './marks';

const LONGEST_TITLE = 200;

/** The paragraph in the Title style, or else a first paragraph that looks like a title and heads no section. */
export function titleAmong(blocks: readonly Block[]): Block | undefined {
  const firstNumber = blocks.findIndex(markOf);
  const opening = blocks.slice(0, firstNumber < 0 ? undefined : firstNumber).filter(isParagraph);
  const styled = opening.find(({ isTitleStyle, text }) => isTitleStyle && text.length <= LONGEST_TITLE);
  if (styled) return styled;
  const [first, second] = blocks;
  if (!isParagraph(first) || !second || firstNumber === 0 || first.label || first.isMention) return undefined;
  if (!readsAsTitle(first.text, first)) return undefined;
  if (first.isSetApart || !standsOut(first) || blocks.some(isPlainlyNumbered)) return first;
  const hasPeers = blocks
    .slice(1)
    .some((other) => isHeading(other) && other.outline === first.outline && !markOf(other));
  return hasPeers && !(isHeading(second) && second.outline === first.outline) ? undefined : first;
}

function isPlainlyNumbered(block: Block): boolean {
  const mark = markOf(block);
  return (
    mark !== undefined && (mark.steps.length > 1 || mark.word !== undefined || standsOut(mark.paragraph))
  );
}
