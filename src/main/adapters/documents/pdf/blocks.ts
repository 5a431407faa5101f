import type { Block } from '../../../core/documents/model';
import { hasContent, nested } from '../../../core/documents/nested';
import { COLOURS, TONES } from '../../../core/documents/palette';
import { printableLine } from '../../../core/documents/printable';
import { chartOf, formOf, pictureOf, signaturesOf, verdictOf } from './panels';
import {
  backed,
  band,
  box,
  followed,
  gap,
  held,
  HOLD,
  indented,
  marked,
  type Mark,
  type Strip,
} from './strip';
import { factsOf, tableOf } from './tables';
import { BODY, linesOf, measured, resized, SMALL, type Area, type Type } from './text';

type Heading = Extract<Block, { kind: 'heading' }>;

const HEADINGS = {
  1: { size: 15, leading: 20, before: 26, after: 10 },
  2: { size: 11, leading: 15, before: 20, after: 6 },
  3: { size: 9.5, leading: 14, before: 12, after: 4 },
};

/** Deep nesting stops indenting here, so that there is always room for the words. */
const NARROWEST = 120;

function roomAround(block: Block): { before: number; after: number } {
  switch (block.kind) {
    case 'heading':
      return HEADINGS[block.level];
    case 'paragraph':
      return block.leadIn ? { before: 7, after: 3 } : { before: 0, after: 6 };
    case 'list':
    case 'code':
    case 'quote':
      return { before: 0, after: 6 };
    case 'table':
    case 'picture':
      return { before: 8, after: 10 };
    default:
      return { before: 14, after: 14 };
  }
}

export function blocksOf(area: Area, blocks: readonly Block[]): Strip[] {
  return blocks.filter(hasContent).flatMap((block, at, all) => {
    const [strips, next] = [blockOf(area, block), all[at + 1]];
    if (!next) return strips;
    // A table that opens a page without the words it answers would not say whose it is.
    const leadsOn = block.kind === 'quote' && next.kind === 'table';
    const room = Math.max(roomAround(block).after, roomAround(next).before);
    return [...(leadsOn ? followed(strips, HOLD.loose) : strips), gap(room)];
  });
}

function blockOf(area: Area, block: Block): Strip[] {
  switch (block.kind) {
    case 'heading':
      return headingOf(area, block);
    case 'paragraph': {
      const lines = linesOf(area, block.text, BODY);
      return block.leadIn ? held(lines, HOLD.loose, HOLD.firm) : lines;
    }
    case 'list':
      return listOf(area, block);
    case 'code': {
      const lines = linesOf(resized(area, area.width - 16), block.text, {
        size: 9,
        leading: 12,
        face: 'mono',
      });
      const padded = [band(6), ...followed(indented(lines, 8), HOLD.firm), band(6)];
      return followed(backed(padded, 0, area.width, COLOURS.shade), HOLD.none);
    }
    case 'quote':
      return backed(inset(area, block.blocks, 12), 0, 2, COLOURS.rule);
    case 'verdict':
      return verdictOf(area, block);
    case 'form':
      return formOf(area, block);
    case 'facts':
      return factsOf(area, block);
    case 'table':
      return tableOf(area, block);
    case 'chart':
      return chartOf(area, block);
    case 'signatures':
      return signaturesOf(area, block);
    case 'picture':
      return pictureOf(area, block);
  }
}

function inset(area: Area, blocks: readonly Block[], wanted: number): Strip[] {
  const by = area.width - wanted < NARROWEST ? 0 : wanted;
  return indented(blocksOf(resized(area, area.width - by), nested(blocks)), by);
}

function listOf(area: Area, { start, items }: Extract<Block, { kind: 'list' }>): Strip[] {
  const markerAt = (at: number) => (start === undefined ? '•' : `${start + at}.`);
  const room = Math.max(10, measured(area, markerAt(items.length - 1), BODY) + 2);
  return items.flatMap((blocks, at) => {
    const marker = linesOf(resized(area, room), markerAt(at), { ...BODY, align: 'right' });
    const [first = band(BODY.leading), ...others] = inset(area, blocks, room + 6);
    const marks = [...marker.flatMap((line) => line.marks), ...first.marks];
    return [...(at > 0 ? [gap(3)] : []), { ...first, marks }, ...others];
  });
}

function headingOf(area: Area, { level, text, badge, newPage }: Heading): Strip[] {
  const { size, leading } = HEADINGS[level];
  const pill = badge ? pillOf(area, badge, leading) : { width: 0, marks: [], lines: [] };
  const room = area.width - pill.width - (badge ? 12 : 0);
  const lines = linesOf(resized(area, room), text, { size, leading, face: 'bold', colour: COLOURS.heading });
  const bookmark: Mark = { kind: 'bookmark', x: 0, y: 0, level, title: printableLine(text) };
  const rule = level === 1 ? [band(5, [box(0, 4, area.width, 1, COLOURS.heading)])] : [];
  const strips = [...marked(lines, [bookmark, ...pill.marks]), ...pill.lines, ...rule];
  return strips.map((strip, at) => ({ ...strip, hold: HOLD.firm, startsPage: newPage && at === 0 }));
}

/** A badge at the end of the heading's first line. One that is too long for that gets lines of its own. */
function pillOf(area: Area, { text, tone }: NonNullable<Heading['badge']>, leading: number) {
  const [padding, height] = [7, 14];
  const type: Type = { size: SMALL.size - 0.5, leading, face: 'bold', colour: TONES[tone].ink };
  const lines = linesOf(area, text, type);
  const width = measured(area, text, type) + 2 * padding;
  if (lines.length > 1 || width > area.width / 2) return { width: 0, marks: [], lines };

  const x = area.width - width;
  const pill = { ...box(x, (leading - height) / 2, width, height, TONES[tone].tint), radius: height / 2 };
  return { width, marks: [pill, ...indented(lines, x + padding).flatMap(({ marks }) => marks)], lines: [] };
}
