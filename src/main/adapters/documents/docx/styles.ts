import { BorderStyle, LineRuleType, ShadingType, type IStylesOptions } from 'docx';
import type { Document } from '../../../core/documents/model';
import { COLOURS } from '../../../core/documents/palette';
import { eighths, halfPoints, twips } from './units';

/** Both come with Word, and have Cyrillic. */
const SANS = 'Arial';
export const MONO = 'Consolas';
export const TABLE_SIZE = 8.5;
export const QUOTE_INDENT = 12;
const LANGUAGES = { en: 'en-GB', ru: 'ru-RU' };

export const fill = (colour: string) => ({ type: ShadingType.CLEAR, color: 'auto', fill: colour });

export const line = (color: string, points = 0.5, space = 0) => ({
  style: BorderStyle.SINGLE,
  color,
  size: eighths(points),
  space,
});

const spacing = (before: number, after: number, lines = 1.15) => ({
  before: twips(before),
  after: twips(after),
  line: Math.round(240 * lines),
  lineRule: LineRuleType.AUTO,
});

const type = (points: number, color: string = COLOURS.text, bold = false) => ({
  size: halfPoints(points),
  color,
  bold,
});

const heading = (level: number, points: number, before: number, after: number, more = {}) => ({
  run: type(points, COLOURS.heading, true),
  paragraph: {
    spacing: spacing(before, after, 1.05),
    keepNext: true,
    keepLines: true,
    outlineLevel: level - 1,
    ...more,
  },
});

export const CODE_INSET = 6;
const CODE_PADDING = line(COLOURS.shade, 0.5, CODE_INSET);

const STYLES = {
  Subtitle: { run: type(12, COLOURS.muted), paragraph: { spacing: spacing(0, 14, 1) } },
  Quote: {
    paragraph: {
      indent: { left: twips(QUOTE_INDENT) },
      border: { left: line(COLOURS.rule, 2.25, QUOTE_INDENT - 2) },
    },
  },
  Code: {
    run: { ...type(8.5), font: MONO, noProof: true },
    paragraph: {
      shading: fill(COLOURS.shade),
      border: { top: CODE_PADDING, bottom: CODE_PADDING, left: CODE_PADDING, right: CODE_PADDING },
      spacing: spacing(4, 10),
    },
  },
  Caption: { run: type(8.5, COLOURS.muted), paragraph: { spacing: spacing(3, 10, 1) } },
  Label: { run: type(8.5, COLOURS.muted, true), paragraph: { spacing: spacing(0, 4, 1), keepNext: true } },
  Verdict: { run: type(17, COLOURS.text, true), paragraph: { spacing: spacing(0, 4, 1) } },
  Panel: { paragraph: { spacing: spacing(0, 0, 1.1) } },
  Blank: { run: type(8.5, COLOURS.muted), paragraph: { spacing: spacing(15, 0, 1) } },
  TableHead: { run: type(8, COLOURS.muted, true), paragraph: { spacing: spacing(0, 0, 1), keepNext: true } },
  TableText: { run: type(TABLE_SIZE), paragraph: { spacing: spacing(0, 0, 1.08) } },
  Header: {
    run: type(8.5, COLOURS.text, true),
    paragraph: { spacing: spacing(0, 0, 1), alignment: 'center' },
  },
  Footer: { run: type(7.5, COLOURS.muted), paragraph: { spacing: spacing(0, 0, 1) } },
} as const;

export type Style = keyof typeof STYLES;

export const stylesOf = ({ language }: Document): IStylesOptions => ({
  default: {
    document: {
      run: {
        font: SANS,
        size: halfPoints(9.5),
        color: COLOURS.text,
        language: { value: LANGUAGES[language] },
      },
      paragraph: { spacing: spacing(0, 6) },
    },
    title: { run: type(25, COLOURS.heading, true), paragraph: { spacing: spacing(0, 4, 1) } },
    heading1: heading(1, 15, 22, 9, { border: { bottom: line(COLOURS.heading, 1, 4) } }),
    heading2: heading(2, 11, 16, 6),
    heading3: heading(3, 9.5, 10, 4),
    listParagraph: { paragraph: { spacing: spacing(0, 4) } },
  },
  paragraphStyles: [
    { id: 'Normal', name: 'Normal', quickFormat: true },
    ...Object.entries(STYLES).map(([id, style]) => ({
      id,
      name: id.replace(/\B[A-Z]/g, ' $&'),
      basedOn: 'Normal',
      ...style,
    })),
  ],
});
