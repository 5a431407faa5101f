/** Reads the paragraphs and tables of a Word file, in the order that they are shown. */
import { printable } from '../../../core/documents/printable';
import { Failure } from '../../../core/failure';
import { cellText, type Block, type Cell, type Paragraph } from '../../../core/word/blocks';
import { childAt, childrenAt, descendants, type XmlElement } from '../xml';
import { Numbering } from './numbering';
import type { WordParts } from './parts';
import type { Remarks } from './remarks';
import { accepted, hasOpenField, Runs, wordsIn, type Piece } from './runs';
import { inherited, isOn, numberAt, Styles, valueAt } from './styles';

const MOST_PARAGRAPHS = 100_000;
/** Word's own limit. */
const MOST_COLUMNS = 63;
const BODY_TEXT = 9;

export function readBody(parts: WordParts, remarks: Remarks): Block[] {
  if (descendants(parts.body, 'p').length > MOST_PARAGRAPHS)
    throw new Failure(
      'invalid-file',
      `${parts.name} has over 100,000 paragraphs.`,
      'Split it into smaller files.',
      { file: parts.name },
    );
  for (const words of parts.headersAndFooters.map(wordsIn))
    if (/\p{L}/u.test(words)) remarks.add('margin', words);
  const styles = new Styles(parts.styles);
  const numbering = new Numbering(parts.numbering, styles, remarks);
  const read = (root: XmlElement | undefined, noteText: (reference: XmlElement) => string) =>
    new Story(styles, numbering, remarks, new Runs(styles, remarks, noteText), hasOpenField(root)).blocksOf(
      root,
    );

  const notes = new Map(
    [...childrenAt(parts.footnotes, '*'), ...childrenAt(parts.endnotes, '*')].map((note) => [
      `${note.name}Reference ${note.attributes.id}`,
      note,
    ]),
  );
  // A note stands where its mark does, so that it is part of its clause and outlives any renumbering.
  return read(parts.body, ({ name, attributes }) => {
    const key = `${name} ${attributes.id}`;
    const text = cellText(read(notes.get(key), () => ''));
    notes.delete(key);
    return text && ` [${name === 'footnoteReference' ? 'Footnote' : 'Endnote'}: ${text}]`;
  });
}

/** One flow of text: the body, or a note. */
class Story {
  readonly #styles: Styles;
  readonly #numbering: Numbering;
  readonly #remarks: Remarks;
  readonly #runs: Runs;
  readonly #hasOpenField: boolean;
  #isOnNewPage = false;

  constructor(styles: Styles, numbering: Numbering, remarks: Remarks, runs: Runs, isOpen: boolean) {
    this.#styles = styles;
    this.#numbering = numbering;
    this.#remarks = remarks;
    this.#runs = runs;
    this.#hasOpenField = isOpen;
  }

  blocksOf(parent: XmlElement | undefined): Block[] {
    const blocks: Block[] = [];
    let pieces: Piece[] = [];
    const elements = accepted(parent, this.#remarks);
    for (const [at, element] of elements.entries()) {
      if (element.name === 'altChunk') this.#remarks.add('object');
      if (element.name === 'tbl') blocks.push(...this.#table(element));
      if (element.name !== 'p') continue;
      const styleId = valueAt(element, 'pPr', 'pStyle') ?? this.#styles.defaultId;
      pieces = pieces.concat(this.#runs.piecesOf(element, this.#styles.chain(styleId)));
      if (this.#hasOpenField) this.#runs.closeFields();
      // A paragraph whose mark is deleted runs on into the next, and takes no number.
      const isJoined = this.#isDeleted(childAt(element, 'pPr', 'rPr'));
      const next = isJoined
        ? elements.slice(at + 1, at + 20).find(({ name }) => /^(?:p|tbl)$/.test(name))
        : undefined;
      if (isJoined && (pieces.length === 0 || next?.name === 'p')) continue;
      blocks.push(...this.#paragraph(element, styleId, pieces));
      pieces = [];
    }
    return blocks;
  }

  #isDeleted(properties: XmlElement | undefined): boolean {
    const names = childrenAt(properties, '*').map(({ name }) => name);
    if (names.some((name) => /^(?:ins|del|moveFrom|moveTo)$/.test(name))) this.#remarks.add('tracked');
    return names.includes('del') || names.includes('moveFrom');
  }

  #paragraph(element: XmlElement, styleId: string | undefined, pieces: Piece[]): Paragraph[] {
    const layers = [element, ...this.#styles.chain(styleId)];
    const property = (name: string) => inherited(layers, 'pPr', name);
    const text = textOf(pieces);
    const endsSection = childAt(element, 'pPr', 'sectPr') !== undefined;
    // A section break is stored as a paragraph. Alone on its line, it takes no number whatever its style.
    const label = endsSection && !text ? undefined : this.#numbering.next(layers);
    const styleName = this.#styles.nameOf(styleId);
    const breaksPage = descendants(element, 'br').some(({ attributes }) => attributes.type === 'page');
    const breaksFirst = breaksPage && pieces[0]?.text.startsWith('\n') === true;
    const isOnNewPage = this.#isOnNewPage || breaksFirst || isOn(property('pageBreakBefore'));
    this.#isOnNewPage = (text ? breaksPage && !breaksFirst : isOnNewPage) || endsSection;
    if (/^toc ?heading$/.test(styleName) || (/^toc ?\d$/.test(styleName) && /(?:^|\d)$/.test(text))) {
      this.#remarks.add('contents');
      return [];
    }
    if (!text && (!label || this.#runs.isInContents || isOn(childAt(element, 'pPr', 'rPr', 'vanish'))))
      return [];
    const indent = property('ind')?.attributes;
    return [
      {
        kind: 'paragraph',
        text,
        label,
        outline: this.#outline(layers, styleName),
        isTitleStyle: styleName === 'title',
        isBold:
          pieces.some(({ isBold }) => isBold) &&
          pieces.every((piece) => piece.isBold !== false || !/\p{L}/u.test(piece.text)),
        isSetApart: isOnNewPage || /^(?:center|right|end)$/.test(property('jc')?.attributes.val ?? ''),
        indent: Number(indent?.left ?? indent?.start ?? 0),
      },
    ];
  }

  #outline(layers: XmlElement[], styleName: string): number | undefined {
    const named = /^heading ?([1-9])$/.exec(styleName)?.[1];
    const level = numberAt(inherited(layers, 'pPr', 'outlineLvl')) ?? (named ? Number(named) - 1 : BODY_TEXT);
    return level < BODY_TEXT ? level : undefined;
  }

  #table(element: XmlElement): Block[] {
    const within = (parent: XmlElement, name: string) =>
      accepted(parent, this.#remarks).filter((child) => child.name === name);
    const empty = (count = 0): Cell[] => Array.from({ length: Math.min(count, MOST_COLUMNS) }, () => []);
    const rows = within(element, 'tr')
      .filter((row) => !this.#isDeleted(childAt(row, 'trPr')))
      .map((row) => [
        ...empty(numberAt(row, 'trPr', 'gridBefore')),
        ...within(row, 'tc')
          .filter((cell) => !childAt(cell, 'tcPr', 'cellDel'))
          .flatMap((cell) => [this.blocksOf(cell), ...empty((numberAt(cell, 'tcPr', 'gridSpan') ?? 1) - 1)]),
      ])
      .filter((row) => row.some((cell) => cell.length > 0));
    return rows.length > 0 ? [{ kind: 'table', rows }] : [];
  }
}

function textOf(pieces: Piece[]): string {
  const text = pieces.map(({ text: own, isStruck }, at) => {
    if (!isStruck) return own;
    return `${pieces[at - 1]?.isStruck ? '' : '[struck out: '}${own}${pieces[at + 1]?.isStruck ? '' : ']'}`;
  });
  return printable(text.join(''))
    .replace(/[\u00AD\u200B\u2060\uFEFF]/g, '')
    .replace(/[\u2010\u2011]/g, '-')
    .replace(/\p{Zs}+/gu, ' ')
    .trim();
}
