import {
  Document as WordDocument,
  Footer,
  Header,
  HeadingLevel,
  Packer,
  PageNumber,
  PageOrientation,
  Paragraph,
  TabStopType,
  TextRun,
} from 'docx';
import type { Document } from '../../../core/documents/model';
import { LOGO_BOX, MARGIN, PAPER_SIZES, textAreaOf } from '../../../core/documents/page';
import { COLOURS, TONES } from '../../../core/documents/palette';
import { printableLine } from '../../../core/documents/printable';
import { blocksOf } from './blocks';
import { Lists } from './lists';
import { fill, line, stylesOf } from './styles';
import { imageOf, paragraph, runsOf, spacer, tab, type Element } from './text';
import { twips } from './units';

/** From the paper's edge to the warning and the foot. */
const EDGE = 28;

export function writeDocx(document: Document): Promise<Uint8Array> {
  const place = { ...textAreaOf(document), indent: 0, lists: new Lists() };
  const cover = [...titleOf(document), ...blocksOf(place, document.cover)];
  const body = blocksOf(place, document.body);
  return Packer.toBuffer(
    new WordDocument({
      title: printableLine(document.title),
      subject: printableLine(document.subtitle),
      creator: 'Tracebench',
      lastModifiedBy: 'Tracebench',
      styles: stylesOf(document),
      numbering: place.lists.numbering,
      // A section starts a page of its own.
      sections: [cover, body]
        .filter(({ length }) => length > 0)
        .map((children) => sectionOf(document, children)),
    }),
  );
}

function titleOf({ logo, title, subtitle }: Document): Paragraph[] {
  return [
    ...(logo
      ? [new Paragraph({ spacing: { after: twips(10) }, children: [imageOf(logo, LOGO_BOX, '')] })]
      : []),
    paragraph(title, undefined, { heading: HeadingLevel.TITLE }),
    paragraph(subtitle, 'Subtitle'),
  ];
}

function sectionOf(document: Document, children: Element[]) {
  const { width, height } = PAPER_SIZES[document.paper];
  const orientation = document.landscape ? PageOrientation.LANDSCAPE : PageOrientation.PORTRAIT;
  const [top, bottom, side, edge] = [MARGIN.top, MARGIN.bottom, MARGIN.side, EDGE].map(twips);
  const margin = { top, bottom, left: side, right: side, header: edge, footer: edge };
  return {
    properties: { page: { size: { width: twips(width), height: twips(height), orientation }, margin } },
    headers: document.warning && { default: headerOf(document.warning) },
    footers: { default: footerOf(document) },
    // Word wants a paragraph after a table that ends the text.
    children: children.at(-1) instanceof Paragraph ? children : [...children, spacer(1)],
  };
}

function headerOf({ text, tone }: NonNullable<Document['warning']>): Header {
  const { ink, tint } = TONES[tone];
  const padding = line(tint, 0.5, 4);
  const banner = new Paragraph({
    style: 'Header',
    shading: fill(tint),
    border: { top: padding, bottom: padding },
    children: runsOf(text, { color: ink }),
  });
  return new Header({ children: [banner, spacer(8)] });
}

function footerOf(document: Document): Footer {
  const number = [PageNumber.CURRENT, '\u00a0/\u00a0', PageNumber.TOTAL_PAGES].map(
    (part) => new TextRun({ children: [part] }),
  );
  const foot = new Paragraph({
    style: 'Footer',
    border: { top: line(COLOURS.rule, 0.5, 5) },
    tabStops: [{ type: TabStopType.RIGHT, position: twips(textAreaOf(document).width) }],
    children: [...runsOf(document.footer), tab(), ...number],
  });
  return new Footer({ children: [foot] });
}
