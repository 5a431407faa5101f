/** An amendment quotes clauses of the contract, number and all. Its own clauses are those in sequence. */
import { isParagraph, shownText, type Block } from './blocks';
import { follows, liesIn, type Mark } from './marks';

const CITED =
  /(?:§|(?:clause|section|article|paragraph)s?|(?<!\p{L})(?:пункт|раздел|стать|подпункт|п\.)\p{L}*)\s*(\d+(?:\.\d+)*)|(\d+(?:\.\d+)+)/giu;
const OPENS_QUOTE = /(?::|as follows\.?|the following\.?)$/;

export function amendmentClauses(marks: readonly Mark[], blocks: readonly Block[]): Mark[] {
  const markOn = new Map<Block, Mark>(marks.map((mark) => [mark.paragraph, mark]));
  let own: Mark[] = [];
  /** What the paragraph above says that it is about to quote. */
  let announced: number[][] = [];
  let quoted: Mark | undefined;
  let item: Mark | undefined;
  const ownLooks = new Set<string>();
  const lookOf = ({ look, steps }: Mark) => `${look}:${steps.length}`;

  const isQuote = (mark: Mark) => {
    const { steps, rest } = mark;
    const isAnnounced = announced.some((cited) => cited.join() === steps.join() || liesIn(steps, cited));
    const goesOn = quoted && steps.length > 1 && steps[0] === quoted.steps[0] && follows(steps, quoted.steps);
    return (isAnnounced && citedIn(rest).length === 0) || (goesOn === true && !ownLooks.has(lookOf(mark)));
  };
  const continuesItems = (mark: Mark) =>
    item?.look === mark.look && follows(mark.steps, item.steps) && !ownLooks.has(lookOf(mark));
  const take = (mark: Mark) => {
    own.push(mark);
    ownLooks.add(lookOf(mark));
    quoted = undefined;
  };

  for (const block of blocks) {
    const mark = markOn.get(block);
    if (mark && mark.steps.length > 0) {
      const last = own.at(-1);
      if (isQuote(mark)) quoted = mark;
      else if (isNext(mark, last) && !continuesItems(mark)) take(mark);
      else if (restartsAfterParties(mark, own, announced)) own = [mark];
      else if (mark.steps.length === 1) item = mark;
      else quoted = mark;
    }
    const text = mark?.rest ?? (isParagraph(block) ? shownText(block) : '');
    announced = OPENS_QUOTE.test(text) ? citedIn(text) : [];
  }
  return own;
}

/** Lettered recitals are no clauses. */
const isCounted = ({ number, word }: Mark) => word !== undefined || /^[\dIVX]/.test(number);

const isNext = (mark: Mark, last: Mark | undefined): boolean =>
  isCounted(mark) &&
  (follows(mark.steps, last?.steps ?? []) ||
    // Word counts its own lists, so a gap in one was meant.
    (mark.isAutomatic && mark.look === last?.look && (mark.steps.at(-1) ?? 0) > (last.steps.at(-1) ?? 0)));

/** The parties may be numbered too. They cite no clause, and lead in to nothing. */
const restartsAfterParties = (mark: Mark, own: Mark[], announced: number[][]): boolean =>
  isNext(mark, undefined) &&
  announced.length === 0 &&
  own.every(
    ({ rest, steps, paragraph }) =>
      steps.length === 1 &&
      paragraph.outline === undefined &&
      citedIn(rest).length === 0 &&
      /[“"«(]|(?<!\p{L})(?:Ltd|Limited|LLC|Inc|GmbH|plc|ООО)(?!\p{L})/u.test(rest) &&
      !OPENS_QUOTE.test(rest),
  );

const citedIn = (text: string): number[][] =>
  [...text.matchAll(CITED)].map(([, worded, bare]) => (worded ?? bare ?? '').split('.').map(Number));
