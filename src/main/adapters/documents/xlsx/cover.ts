/** The cover as rows of a label and a value, or of one wide cell. */
import { wordsOf, type Block, type Document, type Text } from '../../../core/documents/model';
import { COLOURS } from '../../../core/documents/palette';
import { RULED, toned, type Entry } from './cells';

export const COVER_WIDTHS = [32, 68];

type Look = Omit<Entry, 'content'>;

const BOLD = { fontWeight: 'bold' } as const;
const MUTED = { textColor: COLOURS.muted };

const wide = (content: Text, look: Look = {}): Entry[] => [
  { content, columnSpan: COVER_WIDTHS.length, ...look },
];
const pair = (label: Text, content: Text | number, look: Look = MUTED): Entry[] => [
  { content: label, ...RULED, ...look },
  { content, ...RULED },
];

export const coverOf = ({ title, subtitle, cover, footer }: Document): Entry[][] => [
  wide(title, { ...BOLD, fontSize: 20, textColor: COLOURS.heading }),
  wide(subtitle, { ...MUTED, fontSize: 12 }),
  ...cover.flatMap((block) => [[], ...entriesOf(block)]),
  [],
  wide(footer, { ...MUTED, fontSize: 9 }),
];

function entriesOf(block: Block): Entry[][] {
  switch (block.kind) {
    case 'heading':
      return [wide(block.text, { ...BOLD, fontSize: 12 }), ...(block.badge ? [wide([block.badge])] : [])];
    case 'paragraph':
    case 'code':
      return [wide(block.text)];
    case 'list':
      return block.items.flat().flatMap(entriesOf);
    case 'quote':
      return block.blocks.flatMap(entriesOf);
    case 'verdict': {
      const look = toned(block.tone);
      return [
        wide(block.label, look),
        wide(block.title, { ...look, ...BOLD, fontSize: 16 }),
        wide(block.text, { ...look, textColor: COLOURS.text }),
      ];
    }
    case 'form':
      return [
        wide(block.label, BOLD),
        ...block.options.map((option) => wide(`☐ ${option}`)),
        ...block.lines.map((label) => pair(label, '')),
      ];
    case 'facts':
      return block.rows.map(([label, value]) => pair(label, value));
    case 'table':
      return [block.columns.map(({ title }) => title), ...block.rows].map(([first = '', ...others], at) =>
        pair(first, others.map(wordsOf).join(' · '), at === 0 ? BOLD : {}),
      );
    case 'chart':
      return [
        wide(block.title, BOLD),
        ...block.parts.map(({ label, count, tone }) => pair(label, count, toned(tone))),
      ];
    case 'signatures':
      return block.parties.flatMap(({ role, details, lines }) => [
        pair(role, details.join('\n'), BOLD),
        ...lines.map((label) => pair(label, '')),
      ]);
    case 'picture':
      return [wide(block.caption, MUTED)];
  }
}
