import { buffer } from 'node:stream/consumers';
import PdfDocument from 'pdfkit';
import { markdownOf } from '../../../core/documents/markdown';
import type { Document } from '../../../core/documents/model';

export async function writePdf(document: Document) {
  const pdf = new PdfDocument().text(markdownOf(document));
  pdf.end();
  return { bytes: await buffer(pdf), unprintable: [] };
}
