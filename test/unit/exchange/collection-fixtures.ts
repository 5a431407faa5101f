import { strToU8, zipSync } from 'fflate';
import { readCollection } from '../../../src/main/adapters/exchange/read-collection';
import type { Collection, Item, TableChoices } from '../../../src/main/core/exchange/model';
import { Failure, type FailureData } from '../../../src/main/core/failure';

export const item = (id: string, fields: Partial<Item> = {}): Item => ({
  id,
  kind: '',
  title: '',
  text: '',
  heading: false,
  tests: [],
  links: [],
  attributes: {},
  ...fields,
});

export const read = (name: string, content: string | Uint8Array, choices?: TableChoices) =>
  readCollection(name, Buffer.from(content), choices);

export const refusal = (...given: Parameters<typeof read>): Promise<FailureData> =>
  read(...given).then(
    () => Promise.reject(new Error('It was read.')),
    (error: unknown) => (error instanceof Failure ? error.data : Promise.reject(error)),
  );

export const zipped = (files: Record<string, string>): Uint8Array =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));

/** A line for each item, a heading's marked with `#` and a nested one followed by its holder. */
export function outline({ items }: Collection): string[] {
  const nameOf = ({ id, title, text }: Item) => title || text || id;
  return items.map((each) => {
    const holder = items.find(({ id }) => id === each.within);
    return `${each.heading ? '# ' : ''}${nameOf(each)}${holder ? ` < ${nameOf(holder)}` : ''}`;
  });
}
