/** Splits Markdown into sentences. Tables, quotations, code, headings and comments hold none. */
import type { Line } from '../../text/markdown';

export interface Sentence {
  /** As written, with its wrapped lines joined. */
  text: string;
  /** Where it starts. */
  line: number;
  /** For a list item, the words that introduce the list, such as "The station MUST NOT:". */
  leadIn?: string;
}

interface Block {
  kind: 'paragraph' | 'item' | 'other';
  indent: number;
  lines: { text: string; number: number }[];
}

const ITEM = /^\s*(?:[-*+•]|(\d{1,3})(?:\.\d{1,3})*[.)])\s+(?:\[[ xX]\]\s+)?/;
const QUOTATION_OR_HTML = /^\s*(?:>|<\/?(?:table|pre|blockquote|img|div)\b)/;
const LONE_LINE = /^\s*(?:\||(?:[-*_] *){3,}$|!\[[^\]]*\]\([^)]*\)$|\[[^\]]+\]: |<\/?\w+[^>]*>$)/;
const TABLE_RULE = /^(?=.*\|)(?=.*-)[\s|:-]+$/;
const CODE_INDENT = 4;

function blocksOf(lines: readonly Line[]): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  let inList = false;
  for (const { text: written, number, inert, heading } of lines) {
    const text = written.replace(/<!--.*?-->/g, '').replaceAll('\t', '    ');
    if (open?.lines.at(-1)?.number !== number - 1) open = undefined;
    if (!text.trim()) continue;
    if (open && TABLE_RULE.test(text)) open.kind = 'other';

    const indent = text.search(/\S/);
    const [marker, ordinal = '1'] = ITEM.exec(text) ?? [];
    const standsAlone = inert || heading !== undefined || LONE_LINE.test(text);
    // A wrapped line may begin with a number and a full stop; a list begins with 1.
    const isItem: boolean = marker !== undefined && (inList || open?.kind !== 'paragraph' || ordinal === '1');
    const isCode = !open && !inList && indent >= CODE_INDENT && !isItem;
    const words = isItem ? text.slice(marker?.length) : text;
    const isOther = standsAlone || isCode || QUOTATION_OR_HTML.test(words);
    if (!open || isItem || isOther) {
      open = { kind: isOther ? 'other' : isItem ? 'item' : 'paragraph', indent, lines: [] };
      blocks.push(open);
      inList = isItem || (inList && indent > 0);
    }
    open.lines.push({ text: words.trim(), number });
    if (standsAlone) open = undefined;
  }
  return blocks;
}

const LITERAL = /(`{1,16}).+?\1|"[^"]*"|“[^“”]*”|«[^«»]*»/g;
const BRACKETED = /\([^()]*\)|\[[^[\]]*\]/g;

/** Without inline code and quoted text, whose words are not the sentence's own. */
export const withoutLiterals = (text: string): string => text.replace(LITERAL, '_');

/** Of the same length, with nothing that could end a sentence inside code, quotes or brackets, but at their end. */
const shielded = (text: string): string =>
  [LITERAL, BRACKETED].reduce(
    (result, span) =>
      result.replace(span, (found) => found.replace(found[0] === '`' ? /[.!?…]/g : /[.!?…](?=..)/g, '_')),
    text,
  );

/** A citation or a step's reference after the full stop still belongs to the sentence. */
const END = /[.!?…]["'»”’)*_]*(?: ?\[[^[\]]*\](?!\()| \([^()]*[§#][^()]*\)| (?:→|->) \S+)*(?: +|$)/g;
const START = /^[*_"'«“‘([]*(?:[\p{Lu}\d`§]|\p{Ll}+[\p{Lu}\d])/u;
const CAPITALISED = /^[*_]*(?!MUST|SHALL|SHOULD|MAY)\p{Lu}/u;
const abbreviation = (forms: string) => new RegExp(String.raw`(?<![\p{L}\d/])(?:${forms})\.$`, 'u');
const NEVER_LAST = abbreviation(
  String.raw`[Ee]\. ?g|[Ii]\. ?e|[Cc]f|vs|viz|[Aa]pprox|incl|excl|resp|Mrs?|Dr|[Тт]\. ?[екнч]|(?<!\d )т|[Нн]апр|(?<!\d )[Сс]м|ср|вкл|ул|(?<!\d )г`,
);
const SOMETIMES_LAST = abbreviation(
  String.raw`etc|al|No|[Ff]ig|[Ss]ec|[Aa]rt|[Cc]h|pp?|ver|min|max|[ap]\.m|Inc|Ltd|U\.S|д|пп?|др|пр|ст|гл|рис|табл|стр|разд|руб|коп|тыс|млн|шт|мин|макс|сек|гг?|ч`,
);
const LOOKAROUND = 24;

function endsSentence(before: string, after: string): boolean {
  if (NEVER_LAST.test(before)) return false;
  return (SOMETIMES_LAST.test(before) ? CAPITALISED : START).test(after);
}

function sentencesOfBlock({ lines }: Block): Sentence[] {
  const text = lines.map((line) => line.text).join(' ');
  const starts = [0];
  for (const { index, 0: end } of shielded(text).matchAll(END)) {
    const next = index + end.length;
    const before = text.slice(Math.max(0, index - LOOKAROUND), index + 1);
    if (endsSentence(before, text.slice(next, next + LOOKAROUND))) starts.push(next);
  }
  let offset = 0;
  const lineEnds = lines.map((line) => (offset += line.text.length + 1));
  let row = 0;
  return starts.map((start, index) => {
    while (start >= (lineEnds[row] ?? Infinity)) row++;
    return { text: text.slice(start, starts[index + 1]).trim(), line: lines[row]?.number ?? 0 };
  });
}

const INTRODUCES = /:[*_]*$/;

/** Words that introduce a list are no sentence: each item completes them. */
export function sentencesOf(lines: readonly Line[]): Sentence[] {
  const blocks = blocksOf(lines);
  let leadIns: { text: string; indent: number }[] = [];
  return blocks.flatMap((block, index) => {
    const indent = block.kind === 'item' ? block.indent : -1;
    if (block.kind === 'item' || block.indent === 0) leadIns = leadIns.filter((lead) => lead.indent < indent);
    if (block.kind === 'other') return [];
    const sentences = sentencesOfBlock(block);
    const [first] = sentences;
    if (first && leadIns.length > 0) first.leadIn = leadIns.map(({ text }) => text).join(' ');
    const last = sentences.at(-1)?.text ?? '';
    const next = blocks[index + 1];
    if (next?.kind !== 'item' || next.indent <= indent || !INTRODUCES.test(last)) return sentences;
    leadIns.push({ text: last, indent });
    return sentences.slice(0, -1);
  });
}
