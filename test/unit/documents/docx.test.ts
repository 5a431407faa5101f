import { expect, it } from 'vitest';
import { writeDocument } from '../../../src/main/adapters/documents/write';
import type { Block, Document } from '../../../src/main/core/documents/model';
import { xmlParts } from '../../support/documents';
import { documentOf, paragraph, report } from './samples';

const partsOf = async (document: Document) => xmlParts((await writeDocument(document, 'docx')).bytes);
const bodyOf = async (...blocks: Block[]) => (await partsOf(documentOf(blocks)))['word/document.xml'];

it('has real headings, head rows, a language, and the warning and the number in both sections', async () => {
  const document = report('ru', 3);
  const parts = await partsOf(document);
  const body = parts['word/document.xml'];
  expect(body.match(/w:val="Heading1"/g)).toHaveLength(4);
  expect(body.match(/w:val="Heading2"/g)).toHaveLength(3);
  expect(body.match(/<w:tblHeader\/>/g)).toHaveLength(4);
  expect(parts['word/styles.xml']).toContain('<w:lang w:val="ru-RU"/>');
  for (const section of [1, 2]) {
    expect(parts[`word/header${section}.xml`]).toContain(document.warning!.text);
    expect(parts[`word/footer${section}.xml`]).toMatch(/>PAGE<.*>NUMPAGES</);
  }
});

it('turns the paper for landscape', async () => {
  const parts = await partsOf(documentOf([], { paper: 'letter', landscape: true }));
  expect(parts['word/document.xml']).toContain('<w:pgSz w:w="15840" w:h="12240" w:orient="landscape"/>');
});

it('counts each list from its own start', async () => {
  const list: Block = { kind: 'list', start: 7, items: [[paragraph('a')], [paragraph('b')]] };
  const parts = await partsOf(documentOf([list, list]));
  const [first, second, third] = parts['word/document.xml'].match(/<w:numId w:val="\d+"/g)!;
  expect(second).toBe(first);
  expect(third).not.toBe(first);
  expect(parts['word/numbering.xml'].match(/<w:startOverride w:val="7"/g)).toHaveLength(2);
});

it('lets only a row that may be taller than a page split', async () => {
  const rows = [['short'], ['long '.repeat(2000)]];
  const body = await bodyOf({ kind: 'table', columns: [{ title: 'Head', width: 1 }], rows });
  expect(body.split('<w:tr>').map((row) => row.includes('<w:cantSplit/>'))).toEqual([
    false,
    true,
    true,
    false,
  ]);
});

it('does not take a word for a field', async () => {
  expect(await bodyOf(paragraph('CURRENT'))).toContain('>CURRENT</w:t>');
});
