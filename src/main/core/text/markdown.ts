import { withoutColours } from './colours';

export interface Line {
  text: string;
  /** In the file, from 1. */
  number: number;
  /** Inside a code fence or an HTML comment, where nothing is a heading or an id. */
  inert: boolean;
  /** On the lines between a pair of fences: the language, which may be empty. */
  language?: string;
  heading?: { level: number; text: string };
}

const FENCE = /^\s*(?:(?:[-*+]|\d+[.)]) +)?(`{3,}(?!.*`)|~{3,})\s*(\w*)/;
const HEADING = /^ {0,3}(#{1,6})(?:\s+(.*))?$/;
const UNDERLINE = /^(?:={3,}|-{3,})$/;
const NOT_A_TITLE = /^(?:$|\s|[-*+>|] )|[.;:]$/;

/** The lines of a Markdown text, without colour codes and trailing spaces. Far faster than a full parse. */
export function scanLines(text: string, firstLine = 1): Line[] {
  const lines: Line[] = [];
  let fence: { marker: string; language: string } | undefined;
  let inComment = false;
  for (const source of withoutColours(text).split('\n')) {
    const line: Line = { text: source.trimEnd(), number: firstLine + lines.length, inert: true };
    if (fence) {
      if (closes(line.text.trimStart(), fence.marker)) fence = undefined;
      else line.language = fence.language;
    } else if (inComment || line.text.startsWith('<!--')) {
      inComment = !line.text.includes('-->');
    } else {
      const opening = line.text ? FENCE.exec(line.text) : null;
      if (opening?.[1]) fence = { marker: opening[1], language: opening[2]?.toLowerCase() ?? '' };
      else markHeading(line, lines);
    }
    lines.push(line);
  }
  return lines;
}

const closes = (text: string, marker: string): boolean => text.startsWith(marker) && /^(`+|~+)$/.test(text);

function markHeading(line: Line, before: Line[]): void {
  line.inert = false;
  if (!line.text) return;
  const found = HEADING.exec(line.text);
  if (found?.[1])
    line.heading = { level: found[1].length, text: found[2]?.replace(/\s#+$/, '').trimEnd() ?? '' };
  if (!UNDERLINE.test(line.text)) return;
  const above = before.at(-1);
  if (!above || above.inert || above.heading || NOT_A_TITLE.test(above.text) || before.at(-2)?.text) return;
  above.heading = { level: line.text.startsWith('=') ? 1 : 2, text: above.text };
  line.text = '';
}

/** The lines as one text, without the blank ones around it. */
export const joinLines = (lines: readonly Line[]): string =>
  lines
    .map((line) => line.text)
    .join('\n')
    .replace(/^\n+/, '')
    .trimEnd();

const MARKED = /[[*`\\]|__|[^\S ]| {2}/;

/** Drops emphasis, code marks and escapes, and keeps the words of links. */
export const plainText = (markdown: string): string =>
  !MARKED.test(markdown)
    ? markdown.trim()
    : markdown
        .replace(/(?<!\\)\[([^[\]]*)\]\([^()]*\)/g, '$1')
        .replace(/\\([!-/:-@[-`{-~]|$)|\*+|__|`/gm, '$1')
        .replace(/\s+/g, ' ')
        .trim();

/** The cells of a table row; undefined for any other line. */
export function tableCells(text: string): string[] | undefined {
  const row = /^\s*\|(.*?)\|?$/.exec(text)?.[1];
  return row?.split(/(?<!\\)\|/).map((cell) => cell.trim());
}
