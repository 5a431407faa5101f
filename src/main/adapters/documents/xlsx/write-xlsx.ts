import writeXlsxFile from 'write-excel-file/node';
import { wordsOf, type Document } from '../../../core/documents/model';

export const writeXlsx = ({ title, sheets }: Document): Promise<Uint8Array> =>
  writeXlsxFile([[title], ...sheets.flatMap(({ rows }) => rows.map((row) => row.map(wordsOf)))]).toBuffer();
