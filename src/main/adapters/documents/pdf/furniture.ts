/** What stands around the blocks: the title, the warning and the foot of a page. */
import type { Document } from '../../../core/documents/model';
import { fitted, LOGO_BOX } from '../../../core/documents/page';
import { COLOURS, TONES } from '../../../core/documents/palette';
import { backed, band, beside, box, gap, indented, type Strip } from './strip';
import { linesOf, resized, SMALL, type Area, type Type } from './text';

const FOOT: Type = { size: 7.5, leading: 10, colour: COLOURS.muted };
const NUMBER_WIDTH = 70;

export function titleOf(area: Area, { logo, title, subtitle }: Document): Strip[] {
  const picture = logo && { kind: 'picture' as const, x: 0, y: 0, picture: logo, ...fitted(logo, LOGO_BOX) };
  return [
    ...(picture ? [band(picture.height + 14, [picture])] : []),
    ...linesOf(area, title, { size: 25, leading: 30, face: 'bold', colour: COLOURS.heading }),
    band(3),
    ...linesOf(area, subtitle, { size: 12, leading: 17, colour: COLOURS.muted }),
    gap(16),
  ];
}

export function warningOf(area: Area, { warning }: Document): Strip[] {
  if (!warning) return [];
  const { ink, tint } = TONES[warning.tone];
  const type: Type = { ...SMALL, face: 'bold', colour: ink, align: 'centre' };
  const lines = linesOf(resized(area, area.width - 16), warning.text, type);
  return backed([band(3.5), ...indented(lines, 8), band(3.5)], 0, area.width, tint);
}

export function footOf(area: Area, { footer }: Document, number: string): Strip[] {
  const left = area.width - NUMBER_WIDTH;
  const columns = [
    linesOf(resized(area, left), footer, FOOT),
    linesOf(resized(area, NUMBER_WIDTH), number, { ...FOOT, align: 'right' }),
  ];
  return [band(5, [box(0, 0, area.width, 0.5, COLOURS.rule)]), ...beside(columns, (column) => column * left)];
}
