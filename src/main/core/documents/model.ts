/** A report as every format prints it. All its strings are plain text, and never markup. */

/** Each has a colour of its own, and always stands beside a word. Only `passed` is green. */
export type Tone = 'passed' | 'witnessed' | 'failed' | 'stale' | 'untested' | 'exempt';

export interface Span {
  /** A line break in it is printed as one. */
  text: string;
  style?: 'bold' | 'italic' | 'code' | 'muted' | 'struck';
  tone?: Tone;
}

export type Text = string | readonly Span[];

export interface Picture {
  type: 'png' | 'jpeg';
  bytes: Uint8Array;
  /** In pixels. */
  width: number;
  height: number;
}

export interface Table {
  /** `width` is a share of the table's. */
  columns: readonly { title: string; width: number }[];
  rows: readonly (readonly Text[])[];
}

export type Block =
  /** `badge` stands at the end of its line. It stays with what follows it. */
  | {
      kind: 'heading';
      level: 1 | 2 | 3;
      text: string;
      badge?: { text: string; tone: Tone };
      newPage?: boolean;
    }
  /** A `leadIn` stays with what follows it. */
  | { kind: 'paragraph'; text: Text; leadIn?: boolean }
  /** Numbered when it has a `start`. */
  | { kind: 'list'; start?: number; items: readonly (readonly Block[])[] }
  | { kind: 'code'; text: string }
  /** The contract's own words. */
  | { kind: 'quote'; blocks: readonly Block[] }
  | { kind: 'verdict'; tone: Tone; label: string; title: string; text: string }
  /** A box for people to fill in by hand: options to tick, then lines to write on. */
  | { kind: 'form'; label: string; options: readonly string[]; lines: readonly string[] }
  | { kind: 'facts'; rows: readonly (readonly [label: string, value: Text])[] }
  | ({ kind: 'table' } & Table)
  /** One bar of shares, over a legend that counts every part, the empty ones too. */
  | { kind: 'chart'; title: string; parts: readonly { label: string; count: number; tone: Tone }[] }
  /** Side by side, and never split over pages. `details` are printed; `lines` are labels of lines to write on. */
  | {
      kind: 'signatures';
      parties: readonly { role: string; details: readonly string[]; lines: readonly string[] }[];
    }
  | { kind: 'picture'; picture: Picture; caption: string };

export const PAPERS = ['a4', 'letter'] as const;
export type Paper = (typeof PAPERS)[number];

export interface Document {
  language: 'en' | 'ru';
  paper: Paper;
  landscape?: boolean;
  title: string;
  subtitle: string;
  logo?: Picture;
  /** On every page, and on every sheet of a workbook. */
  warning?: { text: string; tone: Tone };
  /** On every page, beside its number. */
  footer: string;
  /** Page one, and the first sheet of a workbook. */
  cover: readonly Block[];
  /** The other pages. */
  body: readonly Block[];
  /** The same facts as `body` in flat tables, for a workbook's other sheets. */
  sheets: readonly ({ name: string } & Table)[];
  /** The name of a workbook's first sheet. */
  coverName: string;
}

export const DOCUMENT_FORMATS = ['md', 'html', 'pdf', 'docx', 'xlsx'] as const;
export type DocumentFormat = (typeof DOCUMENT_FORMATS)[number];

export const spansOf = (text: Text): readonly Span[] => (typeof text === 'string' ? [{ text }] : text);

export const wordsOf = (text: Text): string =>
  spansOf(text)
    .map((span) => span.text)
    .join('');
