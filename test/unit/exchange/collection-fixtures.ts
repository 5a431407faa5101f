import type { Item } from '../../../src/main/core/exchange/model';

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
