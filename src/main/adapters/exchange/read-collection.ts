import { breakCircles } from '../../core/exchange/break-circles';
import type { ReadCollection, TableChoices } from '../../core/exchange/model';
import { readDocuments } from '../../core/exchange/reqif/read-documents';
import { readTable } from '../../core/exchange/table/read-table';
import { Failure } from '../../core/failure';
import { decode } from '../../core/text/decode';
import { readJson } from './json/collection-json';
import { parseReqif } from './reqif/parse-reqif';
import { holdsReqif, readReqifz } from './reqif/reqifz';
import { readCsv } from './table/csv';
import { readXlsx } from './table/read-xlsx';
import { isOldOffice, isZip, openZip } from './zip';

const MOST_MIB = 256;

/** With the spreadsheets that cannot be read, so that they get here and are told how to be saved. */
export const isCollectionFile = (name: string): boolean =>
  /\.(?:xls[xmb]?|ods|csv|tsv|reqifz?|json)$/i.test(name);

export async function readCollection(
  name: string,
  bytes: Buffer,
  choices: TableChoices = {},
): Promise<ReadCollection> {
  const read = await readByContent(name, bytes, choices);
  const hasChoices =
    (choices.sheet ?? choices.headerRow ?? Object.keys(choices.columns ?? {})[0]) !== undefined;
  if (hasChoices && !read.table)
    throw new Failure(
      'invalid-input',
      `${name} is ${read.format}, which has no sheets, header or columns to choose.`,
      'Import it without those choices.',
      { file: name },
    );
  read.notes.push(...breakCircles(read.items));
  return read;
}

/** Files get renamed, so what is in one counts for more than its name. */
async function readByContent(file: string, bytes: Buffer, choices: TableChoices): Promise<ReadCollection> {
  const unreadable = (why: string, next: string) =>
    new Failure('unsupported', `${file} ${why}.`, next, { file });
  const extension = /\.(\w+)$/.exec(file)?.[1]?.toLowerCase() ?? '';
  if (bytes.length === 0)
    throw new Failure('invalid-file', `${file} is empty.`, 'Save or export it again.', { file });
  if (bytes.length > MOST_MIB * 1024 * 1024)
    throw unreadable(`is over ${MOST_MIB} MiB`, 'Split it into smaller files.');
  if (isOldOffice(bytes))
    throw unreadable(
      'is in the old Excel format, or has a password',
      'Open it and save it as XLSX, without a password.',
    );

  if (isZip(bytes)) {
    const zip = await openZip(file, bytes);
    return extension.startsWith('reqif') || holdsReqif(zip)
      ? { format: 'ReqIFz', ...(await readReqifz(file, zip)) }
      : { format: 'XLSX', ...readTable(file, await readXlsx(file, zip), choices) };
  }
  const start = decode(bytes.subarray(0, 4096));
  if (extension.startsWith('reqif') || /^\s*<(?:[^]*<)?(?:\w+:)?REQ-IF[\s>]/.test(start))
    return { format: 'ReqIF', ...readDocuments(parseReqif([{ name: file, bytes }])) };
  if (extension === 'json') return { format: 'JSON', ...readJson(file, bytes), leftOut: [], notes: [] };
  if (/^\s*<(?:\?xml|!doctype|html|table)/i.test(start))
    throw unreadable('is a web page or XML, not a table', 'Open it in a spreadsheet and save it as XLSX.');
  if (!['csv', 'tsv', 'txt'].includes(extension))
    throw unreadable('is not XLSX, CSV, ReqIF or JSON', 'Open it and save it as XLSX or CSV.');
  return { format: 'CSV', ...readTable(file, [readCsv(file, bytes)], choices) };
}
