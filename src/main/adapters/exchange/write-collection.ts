import type { Collection, ExportFormat } from '../../core/exchange/model';
import { tableOf } from '../../core/exchange/table/own-table';
import { writeJson } from './json/collection-json';
import { zipReqif } from './reqif/reqifz';
import { writeReqif } from './reqif/write-reqif';
import { writeCsv } from './table/csv';
import { writeXlsx } from './table/write-xlsx';

export async function writeCollection(
  format: ExportFormat,
  collection: Collection,
  at: Date,
): Promise<Uint8Array> {
  switch (format) {
    case 'json':
      return writeJson(collection, at);
    case 'csv':
      return writeCsv(tableOf(collection.items));
    case 'xlsx':
      return writeXlsx(collection.items);
    case 'reqif':
      return writeReqif(collection, at);
    case 'reqifz':
      return zipReqif(writeReqif(collection, at), at);
  }
}
