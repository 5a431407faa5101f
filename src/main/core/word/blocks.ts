/** What a Word file shows, before anything is taken for a clause. */
export type Block = Paragraph | Table;

export interface Paragraph {
  kind: 'paragraph';
  /** Plain text with its tabs and soft breaks, and without the label. */
  text: string;
  label?: Label;
  /** The level of a heading, from 0. */
  outline?: number;
  isTitleStyle?: boolean;
  /** All of its text is bold. */
  isBold?: boolean;
  /** Centred, set to the right, or at the top of a new page. */
  isSetApart?: boolean;
  indent?: number;
  /** A number that it starts with is known to be no clause's. */
  isMention?: boolean;
  /** It stands for a table row, which the row's first cell numbers. */
  isRow?: boolean;
}

/** The number or bullet that Word puts before a paragraph. */
export interface Label {
  text: string;
  list: string;
  level: number;
}

export type Cell = Block[];

export interface Table {
  kind: 'table';
  rows: Cell[][];
}

export const BULLET = '•';

export const isParagraph = (block: Block | undefined): block is Paragraph => block?.kind === 'paragraph';

/** As a reader sees it, with the label. */
export const shownText = (block: Block): string =>
  isParagraph(block)
    ? `${block.label?.text ?? ''} ${block.text}`.trim()
    : block.rows.flat().map(cellText).join(' ');

export const cellText = (cell: Cell): string => cell.map(shownText).join(' ').replace(/\s+/g, ' ').trim();

export const standsOut = ({ outline, isBold, text }: Paragraph): boolean =>
  outline !== undefined || isBold === true || (/\p{Lu}{3}/u.test(text) && !/\p{Ll}/u.test(text));

export const obliges = (text: string): boolean =>
  /(?<!\p{L})(?:shall|must|долж(?:ен|на|но|ны)|обязан\p{L}*|обязуется)(?!\p{L})/iu.test(text);

const LONGEST_TITLE = 120;

/** Whether words only name something, rather than say something about it. */
export function readsAsTitle(text: string, paragraph: Paragraph): boolean {
  const words = text.split(/\s+/).length;
  if (text.length > LONGEST_TITLE || !/\p{L}/u.test(text) || obliges(text)) return false;
  if (/[.!?;:,]$/.test(text)) return /[.:]$/.test(text) && words <= (standsOut(paragraph) ? 6 : 0);
  return standsOut(paragraph) || (words <= 8 && !/^\p{Ll}|[\n;]|\. /u.test(text));
}

/** A heading, in a heading style or made by hand. */
export const isHeading = (block: Block | undefined): block is Paragraph =>
  isParagraph(block) && !block.isMention && standsOut(block) && readsAsTitle(block.text, block);
