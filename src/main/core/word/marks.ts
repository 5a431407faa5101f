/** Finds the number that a paragraph starts with. Whether that makes it a clause depends on the others. */
import { isParagraph, readsAsTitle, standsOut, type Block, type Paragraph } from './blocks';
import { valueOf } from './numerals';

export interface Mark {
  paragraph: Paragraph;
  /** `3.1`, `IV`, `A.2` or `REQ-7`. */
  number: string;
  /** What each step counts. Empty for an id such as `REQ-7`. */
  steps: number[];
  /** The `Article` of `Article 4`. */
  word?: string;
  /** The text after the number. */
  rest: string;
  isAutomatic: boolean;
  /** Only a space follows the number, as it would follow a quantity. */
  isBare: boolean;
  /** The same for the numbers of one list. */
  look: string;
}

const WORDS = 'Article|Section|Clause|Part|Chapter|Paragraph|Requirement|Статья|Раздел|Глава|Часть|Пункт';
const WORD = `${WORDS}|${WORDS.toUpperCase()}|Art\\.|Sec\\.|§`;
const ID = String.raw`\p{Lu}{1,6}(?:-\p{Lu}{1,6})?-\d{1,5}(?:\.\d{1,3})*|(?:FR|NFR|REQ|UC|R)\d{1,5}(?:\.\d{1,3})*`;
const NUMBER = String.raw`(?:\d{1,4}[A-Z]?|[IVXL]{1,7}|\p{Lu})(?:\.\d{1,3}){0,9}(?:(?<=\d)[A-Za-z])?`;
const SPELLED = String.raw`\p{Lu}\p{L}{2,10}`;
const TYPED = new RegExp(
  String.raw`^(?:(${WORD})\s*)?(?:(${ID})|(${NUMBER}|(?<=\s)${SPELLED}))(?![\p{L}\d]|[.,:/-]\d)([.:)]?\s*[–—-]\s+|[.:)]?(?:\s+|$)|\.(?=[\p{Lu}“"«]))`,
  'u',
);
const AUTOMATIC = new RegExp(
  String.raw`^\[?(?:(\p{L}{3,}\.?|§)\s+|§)?(?:(${ID})|(${NUMBER}|${SPELLED}))\]?([.:)]?)[\s–—-]*$`,
  'u',
);

const CAPTION = /^(?:table|figure|step|note|таблица|рисунок|шаг)$/i;
const MONTH =
  /^(?:January|February|March|April|May|June|July|August|September|October|November|December)(?:,? \d{4}|$)/;
const DATE = /^(?:0\d\.\d\d|\d\d?\.0\d\.\d\d|(?:1[3-9]|[23]\d)\.1[0-2]\.[2-9]\d)/;
const UNIT =
  /^(?:[%€$£₽°×]|(?:EUR|USD|GBP|CHF|RUB|[KMGT]i?B|[KMG](?:Hz|bps|bit)|FTE|[AP]M|[ap]\.?m|ms|kg|km|million|billion|percent|per cent|times|(?:second|minute|hour|day|week|month|year|euro|dollar)s?|млн|тыс|руб|[КМГТ]Б)(?![\p{L}\d]))/u;
/** `Clause 3.2 (Payment) is deleted`, `Section 2. of the Agreement`. */
const GOES_ON = /^(?:[\p{Ll}(,]|(?:Договора|ТЗ|Приложения|Технического)(?!\p{L}))/u;

export function markOf(block: Block): Mark | undefined {
  if (!isParagraph(block) || block.isMention) return undefined;
  const { label, text } = block;
  const match = label ? AUTOMATIC.exec(label.text) : TYPED.exec(text);
  if (!match) return undefined;
  const [whole, word, id, written = '', end = ''] = match;
  const rest = label ? text : text.slice(whole.length);
  const steps = id ? [] : written.split('.').map((step) => valueOf(step) ?? NaN);
  if (steps.some(Number.isNaN) || CAPTION.test(word ?? '')) return undefined;
  if (end.startsWith(')') && steps.length === 1 && !/^\d/.test(written)) return undefined;
  const kind = /^\d/.test(written) ? '1' : 'A';
  const mark: Mark = {
    paragraph: block,
    number: id ?? written,
    steps,
    word: word === '§' ? undefined : word,
    rest,
    isAutomatic: label !== undefined,
    isBare: !label && /^ +$/.test(end),
    look: label
      ? `${label.list}:${label.level}`
      : [word?.toLowerCase(), kind, end.trim()[0], block.outline, block.isBold, block.indent].join(),
  };
  return label || isPlausible(mark) ? mark : undefined;
}

/** Rules out years, dates, amounts, and sentences that start with a reference or with `A` or `I`. */
function isPlausible({ paragraph, number, steps, word, rest, isBare }: Mark): boolean {
  if (/^\d{4}|\.0\d\d/.test(number) || DATE.test(number) || MONTH.test(rest)) return false;
  if (word !== undefined || steps.length === 0)
    return !GOES_ON.test(rest) && (!isBare || steps.length !== 1 || readsAsTitle(rest, paragraph));
  if (!isBare) return true;
  if (steps.length > 1) return !UNIT.test(rest);
  return /^\d/.test(number) && !UNIT.test(rest) && (standsOut(paragraph) || readsAsTitle(rest, paragraph));
}

/** Whether a number can come next: `2.1`, `3` and `3.1` all follow `2`. Numbering may also start at `1.0`. */
export function follows(next: readonly number[], last: readonly number[]): boolean {
  const at = next.findIndex((step, index) => step !== last[index]);
  return next[at] === (last[at] ?? 0) + 1 && next.slice(at + 1).every((step) => step <= 1);
}

/** Whether `3.1.2` lies in `3` or `3.1`, or `3.1` in `3.0`. */
export function liesIn(inner: readonly number[], outer: readonly number[]): boolean {
  const start = outer.length > 1 && outer.at(-1) === 0 && inner.at(-1) !== 0 ? outer.slice(0, -1) : outer;
  return start.length > 0 && inner.length > start.length && start.every((step, at) => step === inner[at]);
}
