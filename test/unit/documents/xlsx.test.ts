import { expect, it } from 'vitest';
import { writeDocument } from '../../../src/main/adapters/documents/write';
import type { Document } from '../../../src/main/core/documents/model';
import { sheetsOf, xmlParts } from '../../support/documents';
import { documentOf, report } from './samples';

const xlsxOf = async (document: Document) => (await writeDocument(document, 'xlsx')).bytes;
const sheet = (name: string, ...cells: string[]) => ({
  name,
  columns: [{ title: 'Head', width: 1 }],
  rows: cells.map((cell) => [cell]),
});
const withCells = (...cells: string[]) => xlsxOf(documentOf([], { sheets: [sheet('Trials', ...cells)] }));
const cellsIn = async (bytes: Uint8Array) => (await sheetsOf(bytes))[1].data.slice(1).map(([cell]) => cell);

it('has the cover first, the warning on every sheet, and frozen heads', async () => {
  const document = report('en', 2);
  const bytes = await xlsxOf(document);
  const sheets = await sheetsOf(bytes);
  expect(sheets.map(({ data }) => data[0][0])).toEqual([document.warning!.text, document.warning!.text]);
  expect(sheets[0].data).toContainEqual(['Witnessed', 31]);
  expect(sheets[1].data[1]).toEqual(['Trial', 'Title', 'Result', 'Date', 'Basis']);
  expect(xmlParts(bytes)['xl/worksheets/sheet2.xml']).toMatch(
    /ySplit="2"[^>]*"frozen".*<autoFilter ref="A2:E5"/,
  );
});

it('keeps what looks like a formula or a number as a string', async () => {
  const cells = ['=1+1', '@x', '+1', '-1', '007', '1e3'];
  const bytes = await withCells(...cells);
  expect(await cellsIn(bytes)).toEqual(cells);
  expect(xmlParts(bytes)['xl/worksheets/sheet2.xml']).not.toContain('<f>');
});

it('keeps a cell that says the name of a property of every object', async () => {
  const cells = ['constructor', '__proto__', 'toString', 'after'];
  expect(await cellsIn(await withCells(...cells))).toEqual(cells);
});

it('escapes what Excel would read as the code of a character', async () => {
  expect(xmlParts(await withCells('a_x0041_'))['xl/sharedStrings.xml']).toContain('a_x005F_x0041_');
});

it('continues a text that is too long for a cell, without cutting a character', async () => {
  const [first, second] = ['a'.repeat(32_766), '🙂 and the rest'];
  expect(await cellsIn(await withCells(first + second, 'next'))).toEqual([first, second, 'next']);
});

it('makes the names of sheets legal and distinct', async () => {
  const names = ['summary', "'a/b: [c]?'", '', 'History', 'x'.repeat(40), 'x'.repeat(41)];
  const sheets = await sheetsOf(await xlsxOf(documentOf([], { sheets: names.map((name) => sheet(name)) })));
  expect(sheets.map((each) => each.sheet)).toEqual([
    'Summary',
    'summary (2)',
    'a b c',
    'Sheet',
    'History (2)',
    'x'.repeat(31),
    `${'x'.repeat(27)} (2)`,
  ]);
});
