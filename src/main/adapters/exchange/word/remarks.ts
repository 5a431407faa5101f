/** What the user is told about the parts of a Word file that are not plain text. */
import { printableLine } from '../../../core/documents/printable';

const LEFT_OUT = {
  comment: 'Comments are left out',
  picture: 'Pictures, charts and drawings are left out',
  object: 'Embedded files are left out',
  formula: 'Formulas are left out, and their places are marked [formula]',
  symbol: 'Characters from symbol fonts are left out, and their places are marked [symbol]',
  textBox: 'Text boxes are left out',
  margin: 'Page headers and footers are left out',
  hidden: 'Hidden text is left out',
  contents: 'The table of contents is left out',
  fieldNumber: 'Numbers of LISTNUM and AUTONUM fields that the file does not store are left out',
};

const NOTES = {
  tracked: 'The file has tracked changes. They are read as if all were accepted.',
  struck: 'Text that is struck through without tracking is kept, marked [struck out: …].',
  unknownNumerals: 'Some lists count in numerals that are not known here. They are written with digits.',
};

const LONGEST_SAMPLE = 60;
const MOST_SAMPLES = 3;

type Kind = keyof typeof LEFT_OUT | keyof typeof NOTES;

export class Remarks {
  readonly #samples = new Map<string, string[]>();

  add(kind: Kind, text = ''): void {
    const samples = this.#samples.get(kind) ?? [];
    samples.push(printableLine(text));
    this.#samples.set(kind, samples);
  }

  leftOut(): string[] {
    return Object.entries(LEFT_OUT).flatMap(([kind, sentence]) => {
      const samples = this.#samples.get(kind);
      if (!samples) return [];
      const quoted = [...new Set(samples.filter(Boolean))].slice(0, MOST_SAMPLES).map(quote);
      const count = kind === 'contents' ? '' : ` (${samples.length})`;
      return `${sentence}${count}${quoted.length > 0 ? `: ${quoted.join(', ')}` : ''}.`;
    });
  }

  notes(): string[] {
    return Object.entries(NOTES).flatMap(([kind, sentence]) => (this.#samples.has(kind) ? sentence : []));
  }
}

const quote = (text: string) =>
  `“${text.length > LONGEST_SAMPLE ? `${text.slice(0, LONGEST_SAMPLE).trimEnd()}…` : text}”`;
