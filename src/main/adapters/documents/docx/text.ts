import {
  ImageRun,
  LineRuleType,
  Paragraph,
  Tab,
  TextRun,
  type IParagraphOptions,
  type IRunOptions,
  type Table,
} from 'docx';
import { spansOf, type Picture, type Span, type Text } from '../../../core/documents/model';
import { fitted, type Size } from '../../../core/documents/page';
import { inkOf } from '../../../core/documents/palette';
import { printable, printableLine } from '../../../core/documents/printable';
import { MONO, type Style } from './styles';
import { halfPoints, pixels, twips } from './units';

export type Element = Paragraph | Table;

export const tab = (): TextRun => new TextRun({ children: [new Tab()] });

const LOOKS: Record<NonNullable<Span['style']>, IRunOptions> = {
  bold: { bold: true },
  italic: { italics: true },
  code: { font: MONO, size: halfPoints(8), noProof: true },
  struck: { strike: true },
  muted: {},
};

/** Words go in as `text`: among `children`, the library takes some words for fields. */
export const runsOf = (text: Text, more: IRunOptions = {}): TextRun[] =>
  spansOf(text).flatMap((span) => {
    const look = {
      color: inkOf(span),
      bold: span.tone && true,
      ...(span.style && LOOKS[span.style]),
      ...more,
    };
    return printable(span.text)
      .split(/([\n\t])/)
      .filter(Boolean)
      .map((part) =>
        part === '\t' ? tab() : new TextRun(part === '\n' ? { break: 1 } : { ...look, text: part }),
      );
  });

export const paragraph = (text: Text, style?: Style, options: IParagraphOptions = {}): Paragraph =>
  new Paragraph({ style, widowControl: true, children: runsOf(text), ...options });

/** A table has no room of its own around it, and Word joins two that touch. */
export const spacer = (points: number, keepNext = false): Paragraph =>
  new Paragraph({
    keepNext,
    spacing: { before: 0, after: 0, line: twips(points), lineRule: LineRuleType.EXACT },
  });

export function imageOf(picture: Picture, room: Size, description: string): ImageRun {
  const { width, height } = fitted(picture, room);
  return new ImageRun({
    type: picture.type === 'png' ? 'png' : 'jpg',
    data: picture.bytes,
    transformation: { width: pixels(width), height: pixels(height) },
    altText: { name: 'Picture', description: printableLine(description) },
  });
}
