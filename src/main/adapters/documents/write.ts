import { htmlOf } from '../../core/documents/html';
import { markdownOf } from '../../core/documents/markdown';
import type { Document, DocumentFormat } from '../../core/documents/model';

export interface Written {
  bytes: Uint8Array;
  /** The distinct characters that a PDF's fonts lack. It shows each as its code, such as `[U+4E2D]`. */
  unprintable: string[];
}

const whole = (bytes: Uint8Array): Written => ({ bytes, unprintable: [] });

/** The fonts and the libraries are megabytes, so each writer loads only when it is asked for. */
export async function writeDocument(document: Document, format: DocumentFormat): Promise<Written> {
  switch (format) {
    case 'md':
      return whole(Buffer.from(markdownOf(document)));
    case 'html':
      return whole(Buffer.from(htmlOf(document)));
    case 'pdf':
      return (await import('./pdf/write-pdf')).writePdf(document);
    case 'docx':
      return whole(await (await import('./docx/write-docx')).writeDocx(document));
    case 'xlsx':
      return whole(await (await import('./xlsx/write-xlsx')).writeXlsx(document));
  }
}
