import type { ReadCollection, TableChoices } from '../../core/exchange/model';
import { readTable } from '../../core/exchange/table/read-table';
import { Failure } from '../../core/failure';
import { readJson } from './json/collection-json';
import { readCsv } from './table/csv';
import { readXlsx } from './table/read-xlsx';
import { openZip } from './zip';

export const isCollectionFile = (name: string): boolean =>
  /\.(?:xlsx|xlsm|csv|tsv|reqifz?|json)$/i.test(name);

export async function readCollection(
  name: string,
  bytes: Buffer,
  choices: TableChoices = {},
): Promise<ReadCollection> {
  if (/\.json$/i.test(name)) return { format: 'JSON', ...readJson(name, bytes), leftOut: [], notes: [] };
  if (/\.[ct]sv$/i.test(name)) return { format: 'CSV', ...readTable(name, [readCsv(name, bytes)], choices) };
  if (/\.xls[xm]$/i.test(name))
    return { format: 'XLSX', ...readTable(name, await readXlsx(name, await openZip(name, bytes)), choices) };
  throw new Failure('unsupported', `${name} cannot be read.`, 'Save it as XLSX or CSV.', { file: name });
}
