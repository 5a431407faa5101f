import { escaped } from '../reports/markdown';
import { asCode } from '../text/blocks';
import { spansOf, type Span, type Text } from './model';
import { printable } from './printable';

const MARKS = { bold: ['**', 'strong'], italic: ['*', 'em'], struck: ['~~', 'del'] } as const;

interface Run {
  text: string;
  style: keyof typeof MARKS | 'code' | undefined;
}

const styleOf = ({ style, tone }: Span): Run['style'] =>
  style && style !== 'muted' ? style : tone && 'bold';

/** Neighbours of one style are joined, so that no markup can be put together from two of them. */
function linesOf(text: Text): Run[][] {
  const lines: Run[][] = [[]];
  for (const span of spansOf(text))
    for (const [at, part] of printable(span.text).split('\n').entries()) {
      if (at > 0) lines.push([]);
      const [line, style] = [lines.at(-1), styleOf(span)];
      const last = line?.at(-1);
      if (last && last.style === style) last.text += part;
      else if (part) line?.push({ text: part, style });
    }
  return lines;
}

function marked({ text, style }: Run, before = ' ', after = ' '): string {
  const words = text.trim();
  if (!words) return ' ';
  const [lead, tail] = [/^\s/.test(text) ? ' ' : '', /\s$/.test(text) ? ' ' : ''];
  if (!style) return lead + escaped(words) + tail;
  if (style === 'code') return lead + asCode(words) + tail;
  const [mark, tag] = MARKS[style];
  // Marks count only at the edge of a word; a tag counts anywhere.
  const standsApart = /\s/.test(lead || before) && /[\s.,:;)]/.test(tail || after);
  return lead + (standsApart ? mark + escaped(words) + mark : `<${tag}>${escaped(words)}</${tag}>`) + tail;
}

const lineOf = (runs: Run[], write = marked): string =>
  runs
    .map((run, at) => write(run, runs[at - 1]?.text.at(-1), runs[at + 1]?.text[0]))
    .join('')
    .trim();

/** What would start a heading, a list or a rule at the start of a line is escaped too. */
export const paragraphOf = (text: Text): string =>
  linesOf(text)
    .map((runs) => lineOf(runs))
    .filter(Boolean)
    .map((line) => line.replace(/^[#+=-]/, '\\$&').replace(/^(\d+)([.)])(?=\s|$)/, '$1\\$2'))
    .join('\\\n');

/** A bar ends a cell even inside code. */
const markedInCell: typeof marked = (run, before, after) =>
  run.style === 'code' ? marked(run).replaceAll('|', '\\|') : marked(run, before, after);

export const cellOf = (text: Text): string =>
  linesOf(text)
    .map((runs) => lineOf(runs, markedInCell))
    .join('<br>');

export const headingOf = (level: number, text: string): string =>
  `${'#'.repeat(level)} ${escaped(printable(text)).replace(/#+$/, '\\$&')}`;
