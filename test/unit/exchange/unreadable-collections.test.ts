import { expect, it } from 'vitest';
import { read, refusal, zipped } from './collection-fixtures';

const json = (fields: object) => JSON.stringify({ format: 'tracebench/requirements', version: 1, ...fields });

function statingSize(size: number): Buffer {
  const zip = Buffer.from(zipped({ 'a.reqif': `<REQ-IF>${' '.repeat(9000)}</REQ-IF>` }));
  zip.writeUInt32LE(size, zip.indexOf('PK\x01\x02') + 24);
  return zip;
}

it.each<[string, string | Uint8Array, RegExp]>([
  ['old.xls', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /old Excel format.*save it as XLSX/],
  ['page.xls', '<html><table></table></html>', /web page/],
  ['open.ods', zipped({ 'content.xml': '<a/>' }), /no XLSX workbook.*save it as XLSX/],
  ['cut.xlsx', zipped({ 'a.xml': '<a/>' }).subarray(0, 40), /cannot be unzipped/],
  ['words.xlsx', 'ID,Text', /is not XLSX/],
  ['none.csv', '', /is empty/],
  ['blank.csv', ',,\n\n', /is empty/],
  ['binary.csv', `${'a'.repeat(600)}\0`, /is not text/],
  ['other.reqif', '<RIF/>', /starts with <RIF>/],
  ['entity.reqif', '<!DOCTYPE REQ-IF [<!ENTITY a "b">]><REQ-IF>&a;</REQ-IF>', /undefined entity/],
  ['deep.reqif', '<REQ-IF>'.repeat(600), /nests over/],
  ['bare.reqifz', zipped({ 'a.png': '' }), /no \.reqif/],
  ['vast.reqifz', statingSize(2 ** 30), /unpacks to over/],
  ['lying.reqifz', statingSize(10), /cannot be unzipped: too many bytes/],
  ['newer.json', json({ version: 2 }), /newer Tracebench.*Update/],
  ['foreign.json', '[{"id":1}]', /only as Tracebench exports it/],
  ['comma.json', '{\n"a": 1,\n}', /not valid JSON at line 3/],
  ['wrong.json', json({ items: [{ id: 7 }] }), /items\.0\.id/],
  ['twice.json', json({ items: [{ id: 'A' }, { id: 'A' }] }), /2 items with the id "A"/],
])('refuses %s, and says why', async (name, content, why) => {
  const { file, message, next } = await refusal(name, content);
  expect(file).toContain(name);
  expect(`${message} ${next}`).toMatch(why);
});

it('refuses choices of columns for a file that has none', async () => {
  expect((await read('a.json', json({ items: [] }), { columns: {} })).items).toEqual([]);
  expect((await refusal('a.json', json({ items: [] }), { sheet: 'One' })).code).toBe('invalid-input');
});
