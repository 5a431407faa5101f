import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readCollection } from '../../../src/main/adapters/exchange/read-collection';
import { writeCollection } from '../../../src/main/adapters/exchange/write-collection';
import { EXPORT_FORMATS, type ExportFormat, type Item } from '../../../src/main/core/exchange/model';
import { item } from './collection-fixtures';

// prettier-ignore
const AWKWARD = [
  '=1+1', '-', '+7', '@x', "'", "'=", '"', '""', '="7"', ' ', '  ', '\t', '\n', '\r\n', '\r', ',', ', ', ';', ': ', '::', '\\',
  '&amp;', '<b>', ']]>', '\0', '\u001b', '\u007f', '\u0085', '\u00a0', '\u2028', '\ufeff', '\ufffd', '\ufdd0', '\uffff', '\ud800', '\u{1fffe}',
  '_x000D_', '_x0041', '_x005F_', 'Оплата', '支払い', '🙂', '1.10', '007', 'SR-01', 'TZ-2026-001 §3.2', '001-login#FR-001',
  'test/a.test.js::pays, twice', 'n/a', 'shall', 'Heading', 'ID', 'Text', 'Parent', 'Description', '(continued)', 'constructor',
  'ReqIF.Name', 'ReqIF.Text', 'ReqIF.Prefix', 'ReqIF.ForeignDeleted', 'true', 'Tracebench.Tests', 'parent', 'derives-from',
];
const words = (minLength: number) =>
  fc.array(fc.constantFrom(...AWKWARD), { minLength, maxLength: 3 }).map((parts) => parts.join(''));

const seed = fc.record({
  id: words(1),
  kind: words(0),
  title: words(0),
  text: words(0),
  heading: fc.boolean(),
  location: fc.option(words(0), { nil: undefined }),
  tests: fc.array(words(0), { maxLength: 3 }),
  links: fc.array(fc.record({ type: words(0), to: fc.oneof(words(1), fc.nat()) }), { maxLength: 3 }),
  attributes: fc.dictionary(words(1), words(1), { maxKeys: 3, noNullPrototype: true }),
  depth: fc.nat(3),
});

/** In the order of a document, with links both to each other and to ids that are elsewhere. */
const items = fc.uniqueArray(seed, { selector: ({ id }) => id, maxLength: 6 }).map((seeds) => {
  let open: string[] = [];
  return seeds.map(({ depth, links, ...rest }): Item => {
    open = [...open.slice(0, depth), rest.id];
    const target = (to: string | number) => (typeof to === 'string' ? to : seeds[to % seeds.length]!.id);
    return { ...rest, within: open.at(-2), links: links.map(({ type, to }) => ({ type, to: target(to) })) };
  });
});

async function thereAndBack(format: ExportFormat, given: Item[]) {
  const bytes = await writeCollection(format, { title: 'Shop', items: given }, new Date(0));
  return readCollection(`out.${format}`, Buffer.from(bytes));
}

describe.each(EXPORT_FORMATS)('%s, written and read again', (format) => {
  it('gives the same items, whatever their text', async () => {
    await fc.assert(
      fc.asyncProperty(items, async (given) => {
        const read = await thereAndBack(format, given);
        expect(read.items).toEqual(given);
        expect([read.leftOut, read.notes]).toEqual([[], []]);
      }),
      { seed: 9, numRuns: 100 },
    );
  });

  it('keeps a text that is too long for a cell', async () => {
    const long = `${'a'.repeat(31_999)}🙂${'= '.repeat(20_000)}`;
    const given = [
      item('A', { text: long, attributes: { Note: long, Owner: 'QA' } }),
      item('B', { text: 'Short' }),
    ];
    expect((await thereAndBack(format, given)).items).toEqual(given);
  });

  it('keeps the place of an item whose holder was not exported, or comes later', async () => {
    const given = [item('A', { within: 'elsewhere' }), item('B', { within: 'C' }), item('C')];
    const read = await thereAndBack(format, given);
    expect(read.items.toSorted((a, b) => a.id.localeCompare(b.id))).toEqual(given);
  });
});
