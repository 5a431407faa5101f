/** Says which clause lies in which. */
import type { Paragraph } from './blocks';
import { liesIn, type Mark } from './marks';
import { seriesOf } from './series';

/** The paragraph with which a clause starts. */
export interface Start {
  paragraph: Paragraph;
  /** As the document has it, so not always unique. */
  number: string;
  word?: string;
  rest: string;
  parent?: Start;
  /** Its number starts with that of its parent. */
  extendsParent?: boolean;
  isNamedByWords?: true;
}

const GROUPS = /^(?:part|chapter|title|часть|глава)$/i;

export function nested(marks: readonly Mark[]): Start[] {
  const series = seriesOf(marks);
  const open: { start: Start; mark: Mark }[] = [];
  return marks.map((mark) => {
    const above = open.map((outer) => outer.mark);
    const extended = above.findLastIndex(
      (outer) => liesIn(mark.steps, outer.steps) || mark.number.startsWith(`${outer.number}.`),
    );
    const depth = extended >= 0 ? extended + 1 : depthAmong(above, mark, series);
    const parent = open[depth - 1]?.start;
    const start = { ...mark, parent, extendsParent: extended >= 0 };
    open.splice(depth, Infinity, { start, mark });
    return start;
  });
}

/** How many of the open clauses lie around one whose number extends none of them. */
function depthAmong(above: Mark[], mark: Mark, series: Map<Mark, Mark[]>): number {
  const firstOf = (isSibling: (outer: Mark) => boolean) => {
    const at = above.findIndex(isSibling);
    return at < 0 ? undefined : at;
  };
  if (mark.steps.length === 0) return firstOf(({ steps }) => steps.length === 0) ?? above.length;
  const sibling = firstOf((outer) => series.has(mark) && series.get(outer) === series.get(mark));
  if (sibling !== undefined) return sibling;
  if (mark.paragraph.isRow) {
    const continues = firstOf(({ steps }) => (steps[0] ?? 0) > 0 && mark.steps[0] === (steps[0] ?? 0) + 1);
    return continues ?? firstOf(({ paragraph }) => paragraph.isRow === true) ?? above.length;
  }
  if (mark.steps.length > 1)
    return (
      firstOf(
        (outer) => outer.steps.length !== 1 || (/^\d/.test(outer.number) && !GROUPS.test(outer.word ?? '')),
      ) ?? above.length
    );
  if (GROUPS.test(mark.word ?? ''))
    return firstOf(({ word }) => !GROUPS.test(word ?? '') || word === mark.word) ?? above.length;
  return firstOf((outer) => isSameKind(outer, mark) || outer.steps.length === 0) ?? above.length;
}

function isSameKind(outer: Mark, mark: Mark): boolean {
  if (outer.steps.length > 1) return mark.steps[0] !== 1;
  const kindOf = ({ word, number, paragraph: { outline, label } }: Mark) =>
    [word?.toLowerCase(), /^\d/.test(number), outline, label?.level ?? 0].join();
  return kindOf(outer) === kindOf(mark) && /^[IVX]+$/.test(outer.number) === /^[IVX]+$/.test(mark.number);
}
