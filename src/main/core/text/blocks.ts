/** The blocks of a Markdown text, as far as a reader of criteria needs them. */
import { joinLines, plainText, tableCells, type Line } from './markdown';

export interface Part {
  title: string;
  level: number;
  line: number;
  /** All under the heading, deeper headings included. */
  lines: Line[];
}

export interface Item {
  /** Without its bullet and its box, on one line. */
  text: string;
  line: number;
  /** It has a box, ticked or not. */
  boxed: boolean;
}

/** The parts whose heading fits. */
export function partsOf(lines: readonly Line[], title: RegExp = /./): Part[] {
  return lines.flatMap(({ heading, number }, at) => {
    if (!heading || !title.test(plainText(heading.text))) return [];
    const end = lines.findIndex((next, index) => index > at && (next.heading?.level ?? 7) <= heading.level);
    const own = lines.slice(at + 1, end < 0 ? undefined : end);
    return { title: heading.text, level: heading.level, line: number, lines: own };
  });
}

export const under = (lines: readonly Line[], title: RegExp): Line[] => partsOf(lines, title)[0]?.lines ?? [];

/** The text before the first heading. */
export function leadOf(lines: readonly Line[]): string {
  const end = lines.findIndex(({ heading }) => heading);
  return joinLines(end < 0 ? lines : lines.slice(0, end));
}

const BULLET = /^\s*(?:[-*+]|\d+[.)])\s+(\[[ xX]\]\s*)?(.*)$/;

/** An item runs to the next blank line, item, heading or table row. */
export function itemsOf(lines: readonly Line[]): Item[] {
  const items: Item[] = [];
  let open: Item | undefined;
  for (const { text, number, inert, heading } of lines) {
    const [, box, own] = (inert ? undefined : BULLET.exec(text)) ?? [];
    if (own !== undefined) items.push((open = { text: own, line: number, boxed: box !== undefined }));
    else if (inert || heading || !text.trim() || tableCells(text)) open = undefined;
    else if (open) open.text += ` ${text.trim()}`;
  }
  return items;
}

/** Heads included, the dashes under them not. */
export const rowsOf = (lines: readonly Line[]): { cells: string[]; line: number }[] =>
  lines.flatMap(({ text, number, inert }) => {
    const cells = inert ? undefined : tableCells(text)?.map((cell) => cell.replaceAll('\\|', '|'));
    return cells && !cells.every((cell) => /^:?-+:?$/.test(cell)) ? { cells, line: number } : [];
  });

export const codeSpans = (text: string): string[] =>
  Array.from(text.matchAll(/(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/g), ([, , code = '']) => code.trim());

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** Marks that are longer than any in the text, so that nothing in it can close them. */
const ticksAround = (text: string, least: number) =>
  '`'.repeat((text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length + 1), least));

export function fenced(text: string, language = ''): string {
  const ticks = ticksAround(text, 3);
  return `${ticks}${language}\n${text}\n${ticks}`;
}

export function asCode(text: string): string {
  const [ticks, pad] = [ticksAround(text, 1), text.includes('`') ? ' ' : ''];
  return `${ticks}${pad}${text}${pad}${ticks}`;
}
