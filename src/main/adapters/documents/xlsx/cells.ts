import type { CellObject, Row } from 'write-excel-file/node';
import { spansOf, wordsOf, type Text, type Tone } from '../../../core/documents/model';
import { COLOURS, TONES } from '../../../core/documents/palette';
import { linesNeeded, printable } from '../../../core/documents/printable';

export const FONT = { fontFamily: 'Arial', fontSize: 10 };
const MOST_CHARACTERS = 32_767;
const TALLEST_ROW = 409;

/** A cell before it is cut to Excel's limit. */
export interface Entry extends Omit<CellObject, 'value' | 'type' | 'height'> {
  content: Text | number;
}

export const RULED = { bottomBorderStyle: 'thin', bottomBorderColor: COLOURS.rule } as const;
export const HEAD = {
  fontWeight: 'bold',
  textColor: COLOURS.paper,
  backgroundColor: COLOURS.heading,
} as const;

export const toned = (tone: Tone) => ({ textColor: TONES[tone].ink, backgroundColor: TONES[tone].tint });

/** A cell has one look: a tone or a style shows only if nothing in the cell contradicts it. */
function lookOf(text: Text): Partial<CellObject> {
  const spans = spansOf(text).filter((span) => span.text.trim());
  const [tone, ...otherTones] = new Set(spans.flatMap((span) => span.tone ?? []));
  const all = (style: string) => spans.length > 0 && spans.every((span) => span.style === style);
  return {
    ...(all('bold') && { fontWeight: 'bold' }),
    ...(all('italic') && { fontStyle: 'italic' }),
    ...(all('code') && { fontFamily: 'Consolas' }),
    ...(all('muted') && { textColor: COLOURS.muted }),
    ...(all('struck') && { textDecoration: { strikethrough: true } }),
    ...(tone && otherTones.length === 0 && toned(tone)),
  };
}

/** Cut between characters, never inside a surrogate pair. */
function partsOf(text: string): string[] {
  const parts = [];
  for (let start = 0; start < text.length;) {
    const last = start + MOST_CHARACTERS - 1;
    const end = (text.codePointAt(last) ?? 0) > 0xffff ? last : last + 1;
    parts.push(text.slice(start, end));
    start = end;
  }
  return parts;
}

/**
 * The library keeps its strings as an object's keys, and so loses a cell that says `constructor`. A NUL makes it
 * another key, and is dropped on writing.
 */
export const asSharedString = (text: string): string => (text in Object.prototype ? `${text}\0` : text);

const stringCell = (text: string): CellObject => ({
  type: String,
  // Excel reads `_x0041_` as a character's code.
  value: asSharedString(text.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_')),
  // Formatted as text, it stays a string even after somebody edits it.
  ...(/^\s*[=+@-]/.test(text) && { format: '@' }),
});

/** One row, and more if a text is too long for a cell. `widths` are the columns', in characters. */
export function rowsOf(entries: readonly Entry[], widths: readonly number[]): Row[] {
  const columns = entries.map(({ content, ...look }) => ({
    look: {
      wrap: true,
      alignVertical: 'top',
      align: 'left',
      ...(typeof content !== 'number' && lookOf(content)),
      ...look,
    } as const,
    values: typeof content === 'number' ? [content] : partsOf(printable(wordsOf(content))),
  }));
  return Array.from({ length: Math.max(1, ...columns.map(({ values }) => values.length)) }, (_, part) => {
    // Excel does not fit a row to merged cells, so every height is stated.
    const heights = columns.map(({ look: { columnSpan = 1, fontSize = FONT.fontSize }, values }, at) => {
      const width = widths.slice(at, at + columnSpan).reduce((sum, each) => sum + each, 0);
      return (
        linesNeeded(String(values[part] ?? ''), (width * 0.9 * FONT.fontSize) / fontSize) * fontSize * 1.3
      );
    });
    const height = Math.min(TALLEST_ROW, Math.max(0, ...heights) + 5);
    return columns.flatMap(({ look, values }) => {
      const value = values[part] ?? '';
      const cell = {
        ...look,
        height,
        ...(typeof value === 'number' ? { type: Number, value } : stringCell(value)),
      };
      return [cell, ...Array<null>((look.columnSpan ?? 1) - 1).fill(null)];
    });
  });
}
