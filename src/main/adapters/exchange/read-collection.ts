import type { ReadCollection, TableChoices } from '../../core/exchange/model';

export const isCollectionFile = (name: string): boolean =>
  /\.(?:xlsx|xlsm|csv|tsv|reqifz?|json)$/i.test(name);

export function readCollection(
  name: string,
  bytes: Buffer,
  choices: TableChoices = {},
): Promise<ReadCollection> {
  return Promise.reject(new Error(JSON.stringify([name, bytes.length, choices])));
}
