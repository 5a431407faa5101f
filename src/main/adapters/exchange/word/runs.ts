/** Reads the text of paragraphs as it is shown, with tracked changes accepted. */
import { childAt, childrenAt, descendants, textIn, type XmlElement } from '../xml';
import { shifted, symbolOf } from './characters';
import type { Remarks } from './remarks';
import { inherited, isOn, valueAt, type Styles } from './styles';

export interface Piece {
  text: string;
  isBold?: boolean;
  isStruck?: boolean;
}

interface Field {
  code: string;
  /** What stands before the result is the field's code, and is not shown. */
  inResult: boolean;
}

const SIGNS = new Map(Object.entries({ tab: '\t', ptab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' }));
const isContents = (code: string) => /^\s*TOC\b/i.test(code);
const isCounter = (code: string) => /^\s*(?:LISTNUM|AUTONUM)/i.test(code);

/** What a wrapper holds that is still there once every change is accepted. */
export function accepted(parent: XmlElement | undefined, remarks: Remarks): XmlElement[] {
  return childrenAt(parent, '*').flatMap((element) => {
    switch (element.name) {
      case 'del':
      case 'moveFrom':
        remarks.add('tracked');
        return [];
      case 'ins':
      case 'moveTo':
        remarks.add('tracked');
        return accepted(element, remarks);
      case 'sdt':
        return accepted(childAt(element, 'sdtContent'), remarks);
      case 'AlternateContent':
        return accepted(childAt(element, '*'), remarks);
      case 'hyperlink':
      case 'smartTag':
      case 'customXml':
      case 'dir':
      case 'bdo':
        return accepted(element, remarks);
      default:
        return element;
    }
  });
}

/** A field that never ends would swallow all the text after it. */
export function hasOpenField(story: XmlElement | undefined): boolean {
  const types = descendants(story, 'fldChar').map(({ attributes }) => attributes.fldCharType);
  return types.filter((type) => type === 'begin').length > types.filter((type) => type === 'end').length;
}

export const wordsIn = (element: XmlElement): string =>
  descendants(element, 'p')
    .map((paragraph) => descendants(paragraph, 't').map(textIn).join(''))
    .join(' ')
    .trim();

export class Runs {
  /** A field may start in one paragraph and end in another. */
  readonly #fields: Field[] = [];
  readonly #styles: Styles;
  readonly #remarks: Remarks;
  readonly #noteText: (reference: XmlElement) => string;

  constructor(styles: Styles, remarks: Remarks, noteText: (reference: XmlElement) => string) {
    this.#styles = styles;
    this.#remarks = remarks;
    this.#noteText = noteText;
  }

  get isInContents(): boolean {
    return this.#fields.some(({ code }) => isContents(code));
  }

  closeFields(): void {
    this.#fields.length = 0;
  }

  /** `styles` are those of the paragraph. */
  piecesOf(parent: XmlElement, styles: readonly XmlElement[]): Piece[] {
    return accepted(parent, this.#remarks).flatMap((element): Piece[] => {
      if (element.name === 'r') return this.#run(element, styles);
      if (/^oMath/.test(element.name)) return [{ text: this.#placeOf('formula') }];
      if (element.name !== 'fldSimple') return [];
      const code = element.attributes.instr ?? '';
      const pieces = this.piecesOf(element, styles);
      if (isCounter(code) && pieces.length === 0) this.#remarks.add('fieldNumber');
      return pieces;
    });
  }

  #run(run: XmlElement, styles: readonly XmlElement[]): Piece[] {
    const layers = [run, ...this.#styles.chain(valueAt(run, 'rPr', 'rStyle')), ...styles];
    const property = (name: string) => inherited(layers, 'rPr', name);
    const font = property('rFonts')?.attributes.ascii ?? '';
    let text = '';
    for (const element of accepted(run, this.#remarks)) {
      const field = this.#fields.at(-1);
      if (element.name === 'fldChar') text += this.#fieldMark(element);
      else if (element.name === 'instrText' && field) field.code += textIn(element);
      else if (this.isInContents) this.#remarks.add('contents');
      else if (this.#fields.every(({ inResult }) => inResult)) text += this.#shown(element, font);
    }
    if (isOn(property('vanish'))) {
      if (text.trim()) this.#remarks.add('hidden', text);
      return [];
    }
    const isNote = childAt(run, 'footnoteReference') ?? childAt(run, 'endnoteReference');
    if (isNote) return [{ text }];
    const isStruck = text.trim() !== '' && (isOn(property('strike')) || isOn(property('dstrike')));
    if (isStruck) this.#remarks.add('struck');
    const position = property('vertAlign')?.attributes.val;
    return text ? [{ text: shifted(text, position), isBold: isOn(property('b')), isStruck }] : [];
  }

  /** Returns the text that the mark itself stands for. */
  #fieldMark(mark: XmlElement): string {
    const { fldCharType } = mark.attributes;
    const field = this.#fields.at(-1);
    if (fldCharType === 'begin') {
      this.#fields.push({ code: '', inResult: false });
      return formValue(childAt(mark, 'ffData'));
    }
    if (fldCharType === 'separate' && field) field.inResult = true;
    if (fldCharType !== 'end') return '';
    this.#fields.pop();
    if (!field || field.inResult || !isCounter(field.code)) return '';
    const stored = childAt(mark, 'numberingChange')?.attributes.original;
    if (!stored) this.#remarks.add('fieldNumber');
    return stored ? `${stored} ` : '';
  }

  #shown(element: XmlElement, font: string): string {
    const { name, attributes } = element;
    switch (name) {
      case 't':
        return textIn(element)
          .replace(/[\r\n]/g, ' ')
          .replace(
            /^(?:symbol|wingdings)$/i.test(font) ? /[!-ÿ\uF020-\uF0FF]/g : /[\uF020-\uF0FF]/g,
            (sign) => this.#symbol(font, sign.charCodeAt(0)),
          );
      case 'sym':
        return this.#symbol(attributes.font ?? font, parseInt(attributes.char ?? '', 16));
      case 'footnoteReference':
      case 'endnoteReference':
        return this.#noteText(element);
      case 'ruby':
        return descendants(childAt(element, 'rubyBase'), 't').map(textIn).join('');
      case 'commentReference':
        this.#remarks.add('comment');
        return '';
      case 'object':
        this.#remarks.add('object');
        return '';
      case 'drawing':
      case 'pict': {
        const words = descendants(element, 'txbxContent').map(wordsIn).join(' ').trim();
        this.#remarks.add(words ? 'textBox' : 'picture', words);
        return '';
      }
      default:
        return SIGNS.get(name) ?? '';
    }
  }

  #symbol(font: string, code: number): string {
    return symbolOf(font, code) ?? this.#placeOf('symbol');
  }

  #placeOf(kind: 'formula' | 'symbol'): string {
    this.#remarks.add(kind);
    return `[${kind}]`;
  }
}

/** A tick box or a drop-down list of an old-style form has no result of its own. */
function formValue(data: XmlElement | undefined): string {
  const box = childAt(data, 'checkBox');
  if (box) return isOn(childAt(box, 'checked') ?? childAt(box, 'default')) ? '☒' : '☐';
  const chosen = Number(valueAt(data, 'ddList', 'result') ?? 0);
  return childrenAt(data, 'ddList', 'listEntry')[chosen]?.attributes.val ?? '';
}
