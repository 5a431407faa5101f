import { buffer } from 'node:stream/consumers';
import PdfDocument from 'pdfkit';
import type { Document } from '../../../core/documents/model';
import { MARGIN, pageOf, textAreaOf } from '../../../core/documents/page';
import { printableLine } from '../../../core/documents/printable';
import { blocksOf } from './blocks';
import { Fonts } from './fonts';
import { footOf, titleOf, warningOf } from './furniture';
import { paginate } from './paginate';
import { Painter } from './painter';
import { heightOf, type Strip } from './strip';
import type { Area } from './text';

/** From the paper's edge to the warning and the foot, and from those to the text. */
const [EDGE, CLEARANCE] = [28, 14];
const COVER_SCALES = [1, 0.95, 0.9, 0.85, 0.8];

export async function writePdf(document: Document): Promise<{ bytes: Uint8Array; unprintable: string[] }> {
  const page = pageOf(document);
  const pdf = new PdfDocument({
    size: [page.width, page.height],
    autoFirstPage: false,
    // The default font's metrics are files of PDFKit's package, which a bundle does not have.
    font: '',
    pdfVersion: '1.7',
    lang: document.language,
    displayTitle: true,
    info: {
      Title: printableLine(document.title),
      Subject: printableLine(document.subtitle),
      Creator: 'Tracebench',
    },
  });
  const fonts = new Fonts(pdf);
  const full: Area = { ...textAreaOf(document), fonts };

  const warning = warningOf(full, document);
  const footHeight = heightOf(footOf(full, document, ''));
  const top = Math.max(MARGIN.top, EDGE + heightOf(warning) + CLEARANCE);
  const bottom = Math.max(MARGIN.bottom, EDGE + footHeight + CLEARANCE);
  const area = { ...full, height: page.height - top - bottom };

  const pages = [...coverOf(area, document), ...pagesOf(blocksOf(area, document.body), area)];
  const painter = new Painter(pdf);
  for (const [at, { strips, scale }] of pages.entries()) {
    pdf.addPage();
    painter.paint(warning, MARGIN.side, EDGE);
    painter.paint(strips, MARGIN.side, top, scale);
    painter.paint(
      footOf(area, document, `${at + 1} / ${pages.length}`),
      MARGIN.side,
      page.height - EDGE - footHeight,
    );
  }
  pdf.end();
  return { bytes: await buffer(pdf), unprintable: [...fonts.unprintable] };
}

const pagesOf = (strips: Strip[], { height }: Area) =>
  paginate(strips, height).map((page) => ({ strips: page, scale: 1 }));

/** A cover that is a little too long is set smaller. One that is far too long runs on. */
function coverOf(area: Area, document: Document) {
  const stripsIn = (room: Area) => [...titleOf(room, document), ...blocksOf(room, document.cover)];
  for (const scale of COVER_SCALES) {
    const room = { ...area, width: area.width / scale, height: area.height / scale };
    const strips = stripsIn(room);
    if (heightOf(strips) <= room.height) return [{ strips, scale }];
  }
  return pagesOf(stripsIn(area), area);
}
