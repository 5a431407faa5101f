/**
 * Text pasted from a word processor or a chat has no-break spaces that nobody can see. Both functions keep the
 * length, so a position in the result is one in the file.
 */
const NO_BREAK = /[\u00a0\u2007\u202f]/g;

const plain = (text: string) => text.replace(NO_BREAK, ' ');
const isPlain = (text: string) => text.search(NO_BREAK) < 0;

/** What names a file or a test, or is given to a shell, and so must stay as written. */
export const LITERAL = String.raw`(?<=\b(?:location|[cC]ommand|benchmark|artifact|path|file)\**:\**\s).*|::.*`;

const CODE_OR_SPACE = new RegExp(`\`{3}[^]*?\`{3}|\`[^\`\\n]*\`|${LITERAL}|(${NO_BREAK.source})`, 'g');

/** Markdown with ordinary spaces, except in code. */
export const withPlainSpaces = (markdown: string): string =>
  isPlain(markdown) ? markdown : markdown.replace(CODE_OR_SPACE, (found, space) => (space ? ' ' : found));

const LEAD = /^(\s*(?:-\s+)*)((?:[\p{L}\d_.-]+|"[^"]*"|'[^']*'):(?:\s+|$))?/u;
const OPENS_BLOCK = /^[|>][+\-\d]*\s*(?:#.*)?$/;
const QUOTED_OR_GAP = /"(?:[^"\\]|\\.)*"?|'[^']*'|([[{,:]\s+|(?<!\s)\s+(?=[\]}]))/g;

/** YAML with ordinary spaces wherever they are syntax. Values keep theirs. */
export function withPlainIndents(yaml: string): string {
  if (isPlain(yaml)) return yaml;
  let block: { within: number; indent?: number } | undefined;
  const lines = yaml.split('\n').map((line) => {
    const depth = line.search(/\S/);
    if (depth < 0) return plain(line);
    if (block && depth > block.within) {
      // A block of text that is indented with spaces may start with a no-break one.
      const spaces = line.search(/[^ ]/);
      block.indent ??= spaces > block.within ? spaces : depth;
      return plain(line.slice(0, block.indent)) + line.slice(block.indent);
    }
    const [lead = '', indent = '', key] = LEAD.exec(line) ?? [];
    const value = line.slice(lead.length).trimEnd();
    block = OPENS_BLOCK.test(value) ? { within: key ? indent.length : depth } : undefined;
    const spaced = /^[[{]/.test(value)
      ? value.replace(QUOTED_OR_GAP, (found, gap) => (gap ? plain(found) : found))
      : value;
    return plain(lead) + spaced + plain(line.slice(lead.length + value.length));
  });
  return lines.join('\n');
}
