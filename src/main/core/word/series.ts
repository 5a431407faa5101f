/** Groups one-step numbers into the lists that they count in, since `2.` alone may be a clause or an item. */
import { liesIn, type Mark } from './marks';
import { valueOf } from './numerals';

/** Bounds on the search, so that thousands of short lists are read in linear time. */
const MOST_OPEN = 20;
const LOOK_AHEAD = 50;
/** A typed list may have lost a number or two, or may repeat one. */
const WIDEST_GAP = 3;

/** The list of each one-step mark. */
export function seriesOf(marks: readonly Mark[]): Map<Mark, Mark[]> {
  const seriesOfMark = new Map<Mark, Mark[]>();
  let open: Mark[][] = [];
  for (const [at, mark] of marks.entries()) {
    if (mark.steps.length !== 1) continue;
    const series = continued(mark, open, marks.slice(at + 1, at + LOOK_AHEAD)) ?? [];
    open = [series, ...open.filter((other) => other !== series)];
    if (open.length > MOST_OPEN)
      open = open.filter((other, age) => age < MOST_OPEN / 2 || isOutermost(other, open)).slice(0, MOST_OPEN);
    // A typed number with subclauses settles which list the clauses are in.
    if (!mark.isAutomatic && liesIn(marks[at + 1]?.steps ?? [], mark.steps))
      open = open.filter((other) => other === series || other.at(-1)?.look !== mark.look);
    series.push(mark);
    seriesOfMark.set(mark, series);
  }
  return seriesOfMark;
}

/** The oldest list of its look may be the clauses, waiting behind many short lists. */
const isOutermost = (series: Mark[], open: Mark[][]) =>
  open.findLast(([first]) => first?.look === series[0]?.look) === series;

const isDigit = ({ number }: Mark) => /^\d/.test(number);

/** How far a mark is from the end of a list. `I` is next after `H`, as `V` is after `IV`. */
function gap(series: Mark[], mark: Mark): number {
  const last = series.at(-1);
  if (!last || isDigit(last) !== isDigit(mark)) return NaN;
  const [asRoman = NaN, asLetter] = [false, true].map(
    (letter) => (valueOf(mark.number, letter) ?? NaN) - (valueOf(last.number, letter) ?? NaN),
  );
  return asLetter === 1 ? 1 : asRoman;
}

/** `open` has the list that was added to last at its front. */
function continued(mark: Mark, open: Mark[][], ahead: Mark[]): Mark[] | undefined {
  const alike = open.filter((series) => series.at(-1)?.look === mark.look);
  const [inner, outer] = alike.filter((series) => gap(series, mark) === 1);
  if (inner && outer && !mark.isAutomatic) return staysInside(mark, inner, ahead) ? inner : outer;
  if (inner || mark.steps[0] === 1) return inner;
  return (
    open.find((series) => series.at(-1)?.word === mark.word && gap(series, mark) === 1) ??
    alike.find((series) => gap(series, mark) >= 0 && gap(series, mark) <= WIDEST_GAP)
  );
}

/** A typed `3.` fits both a list in clause 2 and the clauses. It is an item if clause 3 is still to come. */
function staysInside({ steps: [value = 0], rest }: Mark, inner: Mark[], ahead: Mark[]): boolean {
  if (/^\p{Ll}/u.test(rest) || /(?:[;,]| and| or)$/.test(inner.at(-1)?.rest ?? '')) return true;
  const [next = 0, subclause] =
    ahead.find(({ steps }, at) => steps.length > 1 || steps[0] !== value + at + 1)?.steps ?? [];
  return subclause === undefined ? next > 1 && next <= value : next < value;
}
