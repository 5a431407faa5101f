import { spansOf, type Span, type Text } from '../../../core/documents/model';
import type { Size } from '../../../core/documents/page';
import { COLOURS, inkOf } from '../../../core/documents/palette';
import { printable } from '../../../core/documents/printable';
import type { Face, Fonts, Run } from './fonts';
import { box, HOLD, type Mark, type Strip } from './strip';
import { widthOf, wrapped, type Look, type Piece } from './wrap';

/** The room that a block may fill. `height` is a whole page's. */
export interface Area extends Size {
  fonts: Fonts;
}

export interface Type {
  size: number;
  leading: number;
  face?: Face;
  colour?: string;
  align?: 'centre' | 'right';
}

export const BODY: Type = { size: 9.5, leading: 14 };
export const SMALL: Type = { size: 8.25, leading: 11.5 };
export const LABEL: Type = { size: 8.5, leading: 12, face: 'bold', colour: COLOURS.muted };

/** Half the height of a capital letter, as a share of the size. */
const HALF_CAPITAL = 0.364;
const CODE_SCALE = 0.92;
const FACES: Partial<Record<NonNullable<Span['style']>, Face>> = {
  bold: 'bold',
  italic: 'italic',
  code: 'mono',
};

export const resized = (area: Area, width: number): Area => ({ ...area, width });

/** One strip for each line. Neither the first line nor the last is left alone on a page. */
export const linesOf = (area: Area, text: Text, type: Type): Strip[] =>
  piecesOf(area, text, type).map((pieces, at, { length }) => ({
    height: type.leading,
    marks: marksOf(pieces, type, area.width),
    hold: length > 1 && (at === 0 || at === length - 2) ? HOLD.loose : HOLD.none,
  }));

/** The width of the longest line. */
export const measured = (area: Area, text: Text, type: Type): number =>
  piecesOf(area, text, type).reduce((most, pieces) => Math.max(most, widthOf(pieces)), 0);

function piecesOf({ fonts, width }: Area, text: Text, type: Type): Piece[][] {
  const paragraphs: (Run & { look: Look })[][] = [[]];
  for (const span of spansOf(text)) {
    const face = (span.style && FACES[span.style]) ?? (span.tone && 'bold') ?? type.face ?? 'regular';
    const look = {
      size: type.size * (face === 'mono' ? CODE_SCALE : 1),
      colour: inkOf(span) ?? type.colour ?? COLOURS.text,
      struck: span.style === 'struck',
    };
    for (const [at, line] of printable(span.text).replaceAll('\t', '    ').split('\n').entries()) {
      if (at > 0) paragraphs.push([]);
      for (const run of fonts.runsOf(line, face)) paragraphs.at(-1)?.push({ ...run, look });
    }
  }
  return paragraphs.flatMap((runs) => wrapped(fonts, runs, width));
}

function marksOf(pieces: readonly Piece[], { size, leading, align }: Type, room: number): Mark[] {
  const y = leading / 2 + size * HALF_CAPITAL;
  let x = align ? (room - widthOf(pieces)) / (align === 'centre' ? 2 : 1) : 0;
  const marks: Mark[] = [];
  for (const { text, face, look, width } of pieces) {
    marks.push({ kind: 'text', x, y, text, face, size: look.size, colour: look.colour });
    if (look.struck) marks.push(box(x, y - size * 0.3, width, 0.6, look.colour));
    x += width;
  }
  return marks;
}
