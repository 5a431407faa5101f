/** Reads the printed formats back, with other code than wrote them. */
import { strFromU8, unzipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/node';
import { SaxesParser } from 'saxes';
import { getDocumentProxy } from 'unpdf';
import type { DocumentFormat } from '../../src/main/core/documents/model';

/** All the words, with a line for each paragraph. A PDF's lines are as printed; Markdown keeps its escapes. */
export async function textOf(bytes: Uint8Array, format: DocumentFormat): Promise<string> {
  switch (format) {
    case 'md':
      return strFromU8(bytes);
    case 'html':
      return htmlText(strFromU8(bytes));
    case 'pdf':
      return (await pdfPages(bytes)).join('\n');
    case 'docx':
      return Object.entries(xmlParts(bytes))
        .filter(([name]) => /^word\/(document|header\d*|footer\d*)\.xml$/.test(name))
        .map(([, xml]) => wordText(xml))
        .join('\n');
    case 'xlsx':
      return (await sheetsOf(bytes))
        .flatMap(({ sheet, data }) => [sheet, ...data.map((row) => row.join('\t'))])
        .join('\n');
  }
}

/** The reader takes over the bytes that it is given, so it gets a copy. */
export const openPdf = (bytes: Uint8Array) => getDocumentProxy(new Uint8Array(bytes));

/** The runs of text on each page, in points from its lower left corner. */
export async function pdfRuns(bytes: Uint8Array) {
  const pdf = await openPdf(bytes);
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const { items } = await (await pdf.getPage(number)).getTextContent({ disableNormalization: true });
    pages.push(
      items
        .filter((item) => 'str' in item)
        .map(({ str, transform, width, hasEOL }) => ({
          text: str,
          x: Number(transform[4]),
          y: Number(transform[5]),
          width,
          endsLine: hasEOL,
        })),
    );
  }
  return pages;
}

export const pdfPages = async (bytes: Uint8Array): Promise<string[]> =>
  (await pdfRuns(bytes)).map((runs) =>
    runs.map(({ text, endsLine }) => (endsLine ? `${text}\n` : text)).join(''),
  );

export const sheetsOf = (bytes: Uint8Array) => readXlsxFile(Buffer.from(bytes), { trim: false });

/** The XML files in a DOCX or an XLSX, by name. Throws if one is not well formed. */
export function xmlParts(bytes: Uint8Array): Record<string, string> {
  const files = unzipSync(bytes, { filter: ({ name }) => /\.(xml|rels)$/.test(name) });
  const parts = Object.entries(files).map(([name, content]) => [name, strFromU8(content)] as const);
  for (const [fileName, xml] of parts) new SaxesParser({ fileName }).write(xml).close();
  return Object.fromEntries(parts);
}

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const withoutTags = (markup: string) =>
  markup.replace(/<[^>]*>/g, '').replace(/&(\w+);/g, (entity, name: string) => ENTITIES[name] ?? entity);

const htmlText = (html: string) => withoutTags(html.slice(html.indexOf('<body')).replaceAll('<br>', '\n'));

const wordText = (xml: string) =>
  withoutTags(
    xml
      .replace(/<w:instrText.*?<\/w:instrText>/g, '')
      .replace(/<\/w:p>|<w:br\/>/g, '\n')
      .replaceAll('<w:tab/>', '\t'),
  );
