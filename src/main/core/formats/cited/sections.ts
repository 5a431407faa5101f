/** The blocks of Markdown in which requirements are written. */
import { joinLines, plainText, tableCells, type Line } from '../../text/markdown';

export interface Section {
  /** Without emphasis. */
  title: string;
  line: number;
  /** Up to the next heading that is no deeper, or that opens a section too. */
  lines: Line[];
}

/** The sections whose title fits. */
export function sectionsOf(lines: readonly Line[], fits: (title: string) => boolean): Section[] {
  const sections: Section[] = [];
  let open: { level: number; lines: Line[] } | undefined;
  for (const line of lines) {
    const { heading, number } = line;
    const title = heading && plainText(heading.text);
    if (heading && title !== undefined && fits(title)) {
      open = { level: heading.level, lines: [] };
      sections.push({ title, line: number, lines: open.lines });
    } else if (heading && heading.level <= (open?.level ?? 0)) open = undefined;
    else open?.lines.push(line);
  }
  return sections;
}

export const MARKER = /^\s*(?:[-*+•]|(\d+(?:\.\d+)*)\\?[.)]|(\d+(?:\.\d+)+))\s+(?:\[[ xX]\]\*?\s*)?/;
const RULE = /^\s*([-*_])(?:\s*\1){2,}$/;

export const indentOf = ({ text }: Line): number => text.replaceAll('\t', '    ').search(/\S|$/);

/** The text of lines, less the rules between sections. */
export const textOf = (lines: readonly Line[]): string =>
  joinLines(lines.filter(({ text, inert }) => inert || !RULE.test(text)));

/** The lines after the first that belong to an item or a paragraph: wrapped ones, and all that is nested in it. */
export function restOfItem(
  lines: readonly Line[],
  at: number,
  endsIt: (line: Line) => boolean = () => false,
) {
  const own = lines[at];
  const rest: Line[] = [];
  for (let next = at + 1, line = lines[next]; own && line; line = lines[++next]) {
    const opensBlock = line.inert || MARKER.test(line.text) || RULE.test(line.text) || tableCells(line.text);
    const isWrapped =
      !opensBlock && lines[next - 1]?.text !== '' && !/^\*\*[^*]+(?::\*\*|\*\*:)/.test(line.text);
    // A paragraph that ends in a colon introduces the list under it.
    const isIntroduced = !MARKER.test(own.text) && own.text.endsWith(':') && MARKER.test(line.text);
    const belongs = line.text === '' || indentOf(line) > indentOf(own) + 1 || isWrapped || isIntroduced;
    if (line.heading || !belongs || endsIt(line)) break;
    rest.push(line);
  }
  return rest;
}

export const withRest = (first: string, rest: readonly Line[]): string =>
  [first, ...rest.map(({ text }) => (MARKER.test(text) ? text : text.trim()))].join('\n').trim();

export interface ListItem {
  /** As written, such as `2` or `1.2`. Absent on a bullet. */
  number?: string;
  text: string;
  line: number;
}

/** The items of the outermost lists. */
export function listItemsOf(lines: readonly Line[]): ListItem[] {
  const items: ListItem[] = [];
  for (let at = 0, line = lines[at]; line; line = lines[++at]) {
    const marker = line.inert || RULE.test(line.text) ? null : MARKER.exec(line.text);
    if (!marker) continue;
    const rest = restOfItem(lines, at);
    const text = withRest(line.text.slice(marker[0].length), rest);
    items.push({ number: marker[1] ?? marker[2], text, line: line.number });
    at += rest.length;
  }
  return items;
}

/** By the numbers as written, unless they repeat: Markdown counts `1.`, `1.`, `1.` up by itself. */
export function numbered(items: readonly ListItem[]): (ListItem & { number: string })[] {
  const isCounted = new Set(items.flatMap(({ number }) => number ?? [])).size === items.length;
  return items.map((item, at) => ({ ...item, number: (isCounted && item.number) || String(at + 1) }));
}

/** Splits at a heading or a bold line that says this. Without one, `after` is undefined. */
export function splitAt(lines: readonly Line[], label: RegExp): { before: Line[]; after?: Line[] } {
  const isLabel = ({ heading, text }: Line) =>
    heading !== undefined || /^(?:\*\*|__)[^*_]+(?:\*\*|__):?$/.test(text);
  const start = lines.findIndex(
    ({ heading, text, inert }) => !inert && label.test(plainText(heading?.text ?? text)),
  );
  if (start < 0) return { before: [...lines] };
  const level = lines[start]?.heading?.level ?? 6;
  const after = lines.slice(start + 1);
  const end = after.findIndex(
    (line) =>
      (isLabel(line) && /^\W*(?:notes?|edge cases|rationale|dependenc|why|independent)/i.test(line.text)) ||
      (line.heading?.level ?? 7) <= level,
  );
  return { before: lines.slice(0, start), after: end < 0 ? after : after.slice(0, end) };
}
