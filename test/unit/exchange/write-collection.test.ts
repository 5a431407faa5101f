import { strFromU8, unzipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/node';
import { describe, expect, it } from 'vitest';
import { writeCollection } from '../../../src/main/adapters/exchange/write-collection';
import { descendants, parseXml, textIn } from '../../../src/main/adapters/exchange/xml';
import type { ExportFormat } from '../../../src/main/core/exchange/model';
import { item, read } from './collection-fixtures';

const links = [
  { type: 'amends', to: 'TZ-1 §3.2' },
  { type: 'parent', to: '1.10' },
];
const items = [
  item('1.10', { title: 'Заказы', heading: true }),
  item('A-1', { text: '=1+1', within: '1.10', links }),
];
const written = async (format: ExportFormat, at = 0, title = 'Shop') =>
  Buffer.from(await writeCollection(format, { title, items }, new Date(at)));

describe('CSV', () => {
  it('opens in Excel as UTF-8, with no formula', async () => {
    expect((await written('csv')).toString().split('\r\n')).toEqual([
      '\ufeff"ID","Type","Title","Text","Links","Tests","Test location","Within","Is heading"',
      '"1.10",,"Заказы",,,,,,"yes"',
      `"A-1",,,"'=1+1","amends: TZ-1 §3.2\nparent: 1.10",,,"1.10",`,
      '',
    ]);
  });

  it('can be added to by hand', async () => {
    const found = await read(
      'out.csv',
      `${(await written('csv')).toString()}A-2 ,,,Ship,"verifies: A-1, B-1"`,
    );
    expect(found.items[2]).toEqual(
      item('A-2', { text: 'Ship', links: ['A-1', 'B-1'].map((to) => ({ type: 'verifies', to })) }),
    );
  });
});

it('XLSX has a frozen header and only text, as another reader finds it', async () => {
  const bytes = await written('xlsx');
  const [sheet] = await readXlsxFile(bytes);
  expect([sheet?.data[1]?.[0], sheet?.data[2]?.[3]]).toEqual(['1.10', '=1+1']);
  const xml = parseXml('sheet', unzipSync(bytes)['xl/worksheets/sheet1.xml']!);
  expect(descendants(xml, 'f')).toEqual([]);
  expect(descendants(xml, 'pane')[0]?.attributes).toMatchObject({ ySplit: '1', state: 'frozen' });
});

it('JSON names its format and version', async () => {
  expect(JSON.parse((await written('json')).toString())).toMatchObject({
    format: 'tracebench/requirements',
    version: 1,
    title: 'Shop',
  });
});

describe('ReqIF', () => {
  const identifiers = (bytes: Buffer, name: string) =>
    descendants(parseXml('out', bytes), name).flatMap(({ attributes }) => attributes.IDENTIFIER ?? []);

  it('gives other tools the hierarchy and the relations, and refers to nothing that it lacks', async () => {
    const bytes = await written('reqif');
    const root = parseXml('out', bytes);
    const defined = identifiers(bytes, '*');
    const references = descendants(root, '*').filter(({ name }) => name.endsWith('-REF'));
    expect(new Set(defined).size).toBe(defined.length);
    expect(defined).toEqual(expect.arrayContaining(references.map(textIn)));
    expect(descendants(root, 'SPEC-RELATION')).toHaveLength(1);
    expect(descendants(descendants(root, 'SPEC-HIERARCHY')[0], 'SPEC-HIERARCHY')).toHaveLength(1);
  });

  it('identifies an object alike in every export of one project', async () => {
    const objects = async (at: number, title: string) =>
      identifiers(await written('reqif', at, title), 'SPEC-OBJECT');
    expect(await objects(1e12, 'Shop')).toEqual(await objects(0, 'Shop'));
    expect(await objects(0, 'Till')).not.toEqual(await objects(0, 'Shop'));
  });

  it('comes back without a relation that another tool removed', async () => {
    const edited = (await written('reqif')).toString().replace(/<SPEC-RELATION .*<\/SPEC-RELATION>/s, '');
    expect((await read('out.reqif', edited)).items[1]?.links).toEqual([links[0]]);
  });

  it('is the one file of a ReqIFz', async () => {
    const files = Object.entries(unzipSync(await written('reqifz'))).map(([name, bytes]) => [
      name,
      strFromU8(bytes),
    ]);
    expect(files).toEqual([['requirements.reqif', (await written('reqif')).toString()]]);
  });
});
