/** What the library has no option for: filters on the heads, and sheets that print one page wide. */
import type { Blob } from 'node:buffer';
import type Stream from 'node:stream';
import type { Feature } from 'write-excel-file/node';
import {
  getCellAddress,
  getOrderOfSiblings,
  insertElementMarkupAccordingToOrderOfSiblings,
  sanitizeTextContent,
} from 'write-excel-file/utility';
import type { Document } from '../../../core/documents/model';
import { printableLine } from '../../../core/documents/printable';

export interface Outline {
  name: string;
  /** Frozen, and repeated on every printed page. On a table's sheet the last of them is its head. */
  topRows: number;
  table?: { rows: number; columns: number };
}

const PAPER_CODES = { letter: 1, a4: 9 };
/** Excel allows a footer 255 characters, its own codes included, and an ampersand takes two. */
const LONGEST_FOOTER = 110;
const SHEET = 'xl/worksheets/sheet{id}.xml';
const WORKBOOK = 'xl/workbook.xml';

function inserted(xml: string, file: typeof SHEET | typeof WORKBOOK, elements: string[]): string {
  const root = file === SHEET ? 'worksheet' : 'workbook';
  const order = getOrderOfSiblings(file, root) ?? [];
  return elements.reduce(
    (whole, element) => insertElementMarkupAccordingToOrderOfSiblings(whole, element, order, root),
    xml,
  );
}

function sheetElements({ paper, footer }: Document, { topRows, table }: Outline): string[] {
  const foot = printableLine(footer.slice(0, LONGEST_FOOTER)).replaceAll('&', '&&');
  const filter =
    table && `${getCellAddress(topRows - 1, 0)}:${getCellAddress(table.rows - 1, table.columns - 1)}`;
  return [
    '<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>',
    ...(filter ? [`<autoFilter ref="${filter}"/>`] : []),
    '<pageMargins left="0.6" right="0.6" top="0.6" bottom="0.75" header="0.3" footer="0.4"/>',
    `<pageSetup paperSize="${PAPER_CODES[paper]}" orientation="${table ? 'landscape' : 'portrait'}" fitToHeight="0"/>`,
    `<headerFooter><oddFooter>${sanitizeTextContent(`&L${foot}&R&P / &N`)}</oddFooter></headerFooter>`,
  ];
}

function printTitles(outlines: readonly Outline[]): string[] {
  const names = outlines.flatMap(({ name, topRows }, at) => {
    const rows = sanitizeTextContent(`'${name.replaceAll("'", "''")}'!$1:$${topRows}`);
    return topRows > 0
      ? `<definedName name="_xlnm.Print_Titles" localSheetId="${at}">${rows}</definedName>`
      : [];
  });
  return names.length > 0 ? [`<definedNames>${names.join('')}</definedNames>`] : [];
}

export const printSetup = (
  document: Document,
  outlines: readonly Outline[],
): Feature<Stream | Buffer | Blob> => ({
  files: {
    transform: {
      [SHEET]: {
        transform: (xml, _, { sheetIndex }) => {
          const outline = outlines[sheetIndex];
          return outline ? inserted(xml, SHEET, sheetElements(document, outline)) : xml;
        },
      },
      [WORKBOOK]: {
        transform: (xml) => inserted(xml.replace('<definedNames/>', ''), WORKBOOK, printTitles(outlines)),
      },
    },
  },
});
