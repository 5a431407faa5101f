import { table } from '../reports/markdown';
import { fenced } from '../text/blocks';
import { cellOf, headingOf, paragraphOf } from './markdown-text';
import type { Block, Document } from './model';
import { nested } from './nested';
import { printable } from './printable';

export const REPORT_MARK = '<!-- generated: tracebench report -->';
const LINE_TO_WRITE_ON = '\\_'.repeat(24);

export function markdownOf({ title, subtitle, warning, cover, body, footer }: Document): string {
  const parts = [
    REPORT_MARK,
    headingOf(1, title),
    paragraphOf(subtitle),
    warning ? quoted(bold(warning.text)) : '',
    blocksOf([...cover, ...body]),
    '---',
    paragraphOf(footer),
  ];
  return `${joined(parts)}\n`;
}

const joined = (parts: string[]) => parts.filter(Boolean).join('\n\n');
const bold = (text: string) => paragraphOf([{ text, style: 'bold' }]);
const blank = (label: string) => `${paragraphOf(label)} ${LINE_TO_WRITE_ON}`;

const prefixed = (text: string, first: string, others: string) =>
  text
    .split('\n')
    .map((line, at) => (line ? `${at === 0 ? first : others}${line}` : (at === 0 ? first : others).trimEnd()))
    .join('\n');

const quoted = (text: string) => prefixed(text, '> ', '> ');
const item = (marker: string, text: string) => prefixed(text, `${marker} `, ' '.repeat(marker.length + 1));

function blocksOf(blocks: readonly Block[]): string {
  // Two lists in a row read as one unless their markers differ.
  let listsInRow = 0;
  return joined(
    blocks.map((block) => {
      listsInRow = block.kind === 'list' ? listsInRow + 1 : 0;
      return blockOf(block, listsInRow % 2 === 0);
    }),
  );
}

function blockOf(block: Block, otherMarker: boolean): string {
  switch (block.kind) {
    case 'heading':
      return headingOf(block.level + 1, block.badge ? `${block.text} — ${block.badge.text}` : block.text);
    case 'paragraph':
      return paragraphOf(block.text);
    case 'list': {
      const [bullet, stop] = otherMarker ? ['*', ')'] : ['-', '.'];
      const markerAt = (at: number) => (block.start === undefined ? bullet : `${block.start + at}${stop}`);
      return block.items.map((blocks, at) => item(markerAt(at), blocksOf(nested(blocks)))).join('\n');
    }
    case 'code':
      return fenced(printable(block.text));
    case 'quote':
      return quoted(blocksOf(nested(block.blocks)));
    case 'verdict':
      return quoted(joined([paragraphOf(block.label), bold(block.title), paragraphOf(block.text)]));
    case 'form':
      return joined([
        bold(block.label),
        block.options.map((option) => item('-', `[ ] ${paragraphOf(option)}`)).join('\n'),
        ...block.lines.map(blank),
      ]);
    case 'facts':
      return table(
        ['', ''],
        block.rows.map(([label, value]) => [cellOf([{ text: label, style: 'bold' }]), cellOf(value)]),
      );
    case 'table':
      return table(
        block.columns.map(({ title }) => cellOf(title)),
        block.rows.map((row) => row.map(cellOf)),
      );
    case 'chart':
      return table(
        [cellOf(block.title), ''],
        block.parts.map(({ label, count }) => [cellOf(label), String(count)]),
      );
    case 'signatures':
      return joined(
        block.parties.flatMap(({ role, details, lines }) => [
          bold(role),
          paragraphOf(details.join('\n')),
          ...lines.map(blank),
        ]),
      );
    case 'picture':
      return paragraphOf([{ text: block.caption, style: 'italic' }]);
  }
}
