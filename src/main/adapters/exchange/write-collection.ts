import type { Collection, ExportFormat } from '../../core/exchange/model';

export function writeCollection(format: ExportFormat, collection: Collection, at: Date): Promise<Uint8Array> {
  return Promise.reject(new Error(JSON.stringify([format, collection.title, at])));
}
