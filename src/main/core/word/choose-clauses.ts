/** Decides which of the numbered paragraphs of a contract, or of one annex, are its clauses. */
import { unique } from '../collections';
import { isParagraph, readsAsTitle, shownText, standsOut, type Block } from './blocks';
import { follows, liesIn, type Mark } from './marks';
import { seriesOf } from './series';

export function contractClauses(marks: readonly Mark[], blocks: readonly Block[]): Mark[] {
  const chosen = new Set([...dottedClauses(marks), ...marks.filter(isPlainlyClause)]);
  const kept = marks.filter((mark) => chosen.has(mark) || mark.steps.length === 1);
  const place = new Map(kept.map((mark, at) => [mark, at]));
  const placeOf = (mark?: Mark) => (mark && place.get(mark)) ?? 0;
  const lists = unique(seriesOf(kept).values());
  const choose = (list: Mark[]) => list.forEach((mark) => chosen.add(mark));

  const headsSubclauses = (mark: Mark) => {
    const next = kept[placeOf(mark) + 1]?.steps ?? [];
    return liesIn(next, mark.steps) && follows(next, mark.steps);
  };
  for (const list of lists)
    if (list.some((mark) => chosen.has(mark) || headsSubclauses(mark)) || isHeaded(list)) choose(list);

  if (!kept.some((mark) => chosen.has(mark) && mark.steps.length > 0 && !mark.paragraph.isRow))
    choose(mainList(lists, blocks));

  // An item of a list stays within one clause, so a count that runs on through several is the contract's own.
  let top: number | undefined;
  const listOfFirst = new Map(lists.map((list) => [list[0], list]));
  for (const mark of kept) {
    const list = listOfFirst.get(mark);
    if (list && !chosen.has(mark) && /^\d/.test(mark.number)) {
      const between = kept.slice(placeOf(mark), placeOf(list.at(-1)));
      const crosses = between.some((other) => chosen.has(other) && other.steps.length === 1);
      if (crosses || (top !== undefined && mark.steps[0] === top + 1)) choose(list);
    }
    if (chosen.has(mark)) top = mark.steps[0] ?? top;
  }
  return kept.filter((mark) => chosen.has(mark));
}

const isPlainlyClause = ({ word, steps, paragraph, isBare, isAutomatic }: Mark): boolean =>
  paragraph.isRow === true ||
  (steps.length === 0 &&
    (isAutomatic || !isBare || paragraph.outline !== undefined || /^\S+ \p{Lu}/u.test(paragraph.text))) ||
  (steps.length === 1 && (word !== undefined || (paragraph.outline !== undefined && !isBare)));

/** Headings in a count, which `24 Hour Support` is not. */
function isHeaded(list: Mark[]): boolean {
  const isCount = list.length > 1 || list[0]?.steps[0] === 1;
  return isCount && list.some(({ paragraph }) => paragraph.outline !== undefined);
}

/** `3.1` and deeper. One that is typed, and might be a quantity or a reference, must fit its neighbours. */
function dottedClauses(marks: readonly Mark[]): Mark[] {
  const dotted = marks.filter(({ steps }) => steps.length > 1);
  const nextOf = new Map(dotted.map((mark, at) => [mark, dotted[at + 1]?.steps ?? []]));
  let last: number[] = [];
  let single: number[] = [];
  return marks.filter((mark) => {
    const { steps, rest, paragraph, isAutomatic, isBare } = mark;
    if (steps.length === 1) single = steps;
    if (steps.length < 2) return false;
    const fits = [last, single].some((before) => follows(steps, before));
    const isNear = [last, single].some(([top]) => top === steps[0]) || follows(nextOf.get(mark) ?? [], steps);
    const isAmount = /\.\d{3}$/.test(mark.number);
    const opensSentence = !/^\p{Ll}/u.test(rest);
    const isClause =
      isAutomatic ||
      fits ||
      paragraph.outline !== undefined ||
      (opensSentence && (!isBare || (isNear && !isAmount) || standsOut(paragraph)));
    if (isClause) last = steps;
    return isClause;
  });
}

/** Where no number is plainly a clause's: the one list that spans most of the text, if there is one. */
function mainList(lists: Mark[][], blocks: readonly Block[]): Mark[] {
  const offsets = new Map<Block | undefined, number>();
  let length = 0;
  for (const block of blocks) {
    offsets.set(block, length);
    length += shownText(block).length;
  }
  const headings = blocks.filter((block) => isParagraph(block) && block.outline !== undefined);
  const offsetOf = (block?: Block) => offsets.get(block) ?? length;
  const span = (list: Mark[]) => offsetOf(list.at(-1)?.paragraph) - offsetOf(list[0]?.paragraph);
  const counted = lists.filter((list) => list.some((mark) => /^[\dIVX]/.test(mark.number) || isTitled(mark)));
  const [main = []] = counted.sort((a, b) => span(b) - span(a) || b.length - a.length);
  const start = offsetOf(main[0]?.paragraph);
  const end = offsetOf(headings.find((heading) => offsetOf(heading) > start + span(main)));
  const crossesHeadings = headings.some((heading) => offsetOf(heading) > start && offsetOf(heading) < end);
  const isMost = end - start >= length / 2 && (headings.length < 2 || counted.length === 1);
  return crossesHeadings || isMost || main.some(isTitled) || headings.length < 2 ? main : [];
}

const isTitled = ({ rest, paragraph }: Mark) => standsOut(paragraph) && readsAsTitle(rest, paragraph);
