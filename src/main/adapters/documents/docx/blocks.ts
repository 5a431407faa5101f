import { HeadingLevel, Paragraph, TabStopType, type IParagraphOptions } from 'docx';
import { wordsOf, type Block } from '../../../core/documents/model';
import { hasContent, nested } from '../../../core/documents/nested';
import { COLOURS, TONES } from '../../../core/documents/palette';
import { linesNeeded, printableLine } from '../../../core/documents/printable';
import { grid } from './grid';
import type { Lists } from './lists';
import { chartOf, formOf, signaturesOf, verdictOf } from './panels';
import { CODE_INSET, fill, line, QUOTE_INDENT } from './styles';
import { factsOf, tableOf, type Area } from './tables';
import { imageOf, paragraph, runsOf, spacer, tab, type Element } from './text';
import { halfPoints, twips } from './units';

type Of<Kind> = Extract<Block, { kind: Kind }>;

export interface Place extends Area {
  lists: Lists;
}

const HEADINGS = { 1: HeadingLevel.HEADING_1, 2: HeadingLevel.HEADING_2, 3: HeadingLevel.HEADING_3 };
/** Deep nesting stops indenting here, so that there is always room for the words. */
const NARROWEST = 120;
const [AFTER_TABLE, AFTER_PANEL] = [7, 12];

export const blocksOf = (place: Place, blocks: readonly Block[]): Element[] =>
  blocks.filter(hasContent).flatMap((block, at, all) => blockOf(place, block, all[at + 1]));

const indentOf = ({ indent }: Place): IParagraphOptions =>
  indent > 0 ? { indent: { left: twips(indent) } } : {};

function blockOf(place: Place, block: Block, next: Block | undefined): Element[] {
  // A heading brings its own room, and a spacer before a new page could make an empty one.
  const room = (points: number) => (next && next.kind !== 'heading' ? [spacer(points)] : []);
  switch (block.kind) {
    case 'heading':
      return [headingOf(place, block)];
    case 'paragraph':
      return [
        paragraph(block.text, undefined, {
          ...indentOf(place),
          keepNext: block.leadIn,
          keepLines: block.leadIn,
        }),
      ];
    case 'list':
      return listOf(place, block);
    case 'code':
      return [
        paragraph(block.text, 'Code', {
          indent: { left: twips(place.indent + CODE_INSET), right: twips(CODE_INSET) },
        }),
      ];
    case 'quote':
      return quoteOf(place, block, next);
    case 'verdict':
      return [verdictOf(place, block), ...room(AFTER_PANEL)];
    case 'form':
      return [formOf(place, block), ...room(AFTER_PANEL)];
    case 'facts':
      return [factsOf(place, block), ...room(AFTER_PANEL)];
    case 'table':
      return [tableOf(place, block), ...room(AFTER_TABLE)];
    case 'chart':
      return [...chartOf(place, block), ...room(AFTER_TABLE)];
    case 'signatures':
      return [spacer(6, true), signaturesOf(place, block), ...room(AFTER_PANEL)];
    case 'picture': {
      const image = imageOf(
        block.picture,
        { width: place.width, height: place.height * 0.55 },
        block.caption,
      );
      return [
        new Paragraph({ ...indentOf(place), keepNext: true, spacing: { after: 0 }, children: [image] }),
        paragraph(block.caption, 'Caption', indentOf(place)),
      ];
    }
  }
}

function headingOf({ width }: Place, { level, text, badge, newPage }: Of<'heading'>): Paragraph {
  const options = {
    heading: HEADINGS[level],
    pageBreakBefore: newPage,
    keepNext: true,
    ...(newPage && { spacing: { before: 0 } }),
  };
  if (!badge) return paragraph(text, undefined, options);

  const { ink, tint } = TONES[badge.tone];
  const words = `\u00a0\u00a0${printableLine(badge.text).replaceAll(' ', '\u00a0')}\u00a0\u00a0`;
  return new Paragraph({
    ...options,
    tabStops: [{ type: TabStopType.RIGHT, position: twips(width) }],
    children: [
      ...runsOf(`${text} `),
      tab(),
      ...runsOf(words, { color: ink, shading: fill(tint), size: halfPoints(8.5) }),
    ],
  });
}

function listOf(place: Place, { start, items }: Of<'list'>): Element[] {
  const hanging = start === undefined ? 14 : 12 + 6 * String(start + items.length - 1).length;
  const by = place.width - hanging < NARROWEST ? 0 : hanging;
  const inner = { ...place, indent: place.indent + by, width: place.width - by };
  const numbering = place.lists.add(start, inner.indent, hanging);
  return items.flatMap((item) => {
    const blocks = nested(item);
    const first = blocks[0]?.kind === 'paragraph' ? blocks[0] : undefined;
    const others = blocksOf(inner, blocks.slice(first ? 1 : 0));
    const parted = others.length === 0 || others.at(-1) instanceof Paragraph ? [] : [spacer(AFTER_TABLE)];
    return [
      paragraph(first?.text ?? '', undefined, { numbering, keepNext: first?.leadIn }),
      ...others,
      ...parted,
    ];
  });
}

/** In lines. LibreOffice has no widow control in a cell, so a short quote is not split at all. */
const SHORT_QUOTE = 12;

const linesIn = (blocks: readonly Block[]): number =>
  blocks.reduce((sum, block) => {
    if (block.kind === 'paragraph') return sum + linesNeeded(wordsOf(block.text), 80);
    return sum + (block.kind === 'list' ? linesIn(block.items.flat()) : Infinity);
  }, 0);

function quoteOf(place: Place, quote: Of<'quote'>, next: Block | undefined): Element[] {
  const blocks = nested(quote.blocks);
  if (place.indent === 0 && blocks.every((block) => block.kind === 'paragraph')) {
    // A table that opens a page without the words it answers would not say whose it is.
    const leadsOn = (at: number) => at === blocks.length - 1 && next?.kind === 'table';
    return blocks.map(({ text, leadIn }, at) =>
      paragraph(text, 'Quote', { keepNext: leadsOn(at) || leadIn }),
    );
  }

  // A paragraph's border moves with its indent, so only a cell keeps the bar straight beside a list.
  const by = place.width - QUOTE_INDENT < NARROWEST ? 0 : QUOTE_INDENT;
  const children = blocksOf({ ...place, indent: 0, width: place.width - by }, blocks);
  const cell = { margins: { left: twips(by) }, children };
  const look = {
    padding: { side: 0, top: 0 },
    borders: { left: line(COLOURS.rule, 2.25) },
    indent: place.indent,
  };
  return [
    grid([place.width], [{ cantSplit: linesIn(blocks) <= SHORT_QUOTE, cells: [cell] }], look),
    spacer(6, next?.kind === 'table'),
  ];
}
