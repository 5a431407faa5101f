import { describe, expect, it } from 'vitest';
import { writeDocument } from '../../../src/main/adapters/documents/write';
import { DOCUMENT_FORMATS, type Block, type Document } from '../../../src/main/core/documents/model';
import { textOf, xmlParts } from '../../support/documents';
import { documentOf, paragraph, picture, report, SIGNS } from './samples';

/** The text in every place that a document has for one. */
function everywhere(text: string): Document {
  const table = { columns: [{ title: text, width: 1 }], rows: [[text]] };
  const blocks: Block[] = [
    { kind: 'heading', level: 1, text, badge: { text, tone: 'failed' } },
    { kind: 'quote', blocks: [{ kind: 'list', items: [[paragraph(text)]] }] },
    { kind: 'code', text },
    { kind: 'verdict', tone: 'failed', label: text, title: text, text },
    { kind: 'form', label: text, options: [text], lines: [text] },
    { kind: 'facts', rows: [[text, text]] },
    { kind: 'table', ...table },
    { kind: 'chart', title: text, parts: [{ label: text, count: 0, tone: 'stale' }] },
    { kind: 'signatures', parties: [{ role: text, details: [text], lines: [text] }] },
    { kind: 'picture', picture: picture(2, 2), caption: text },
  ];
  const around = { title: text, subtitle: text, footer: text, coverName: text };
  const sheets = [{ name: text, ...table }];
  return documentOf(blocks, { ...around, warning: { text, tone: 'failed' }, cover: blocks, sheets });
}

describe.each(DOCUMENT_FORMATS)('as %s', (format) => {
  const printed = async (document: Document) => textOf((await writeDocument(document, format)).bytes, format);

  it('a word that is a property of every object is printed like any other', async () => {
    const count = async (word: string) => (await printed(everywhere(word))).split(word).length;
    expect(await count('constructor')).toBe(await count('constrictor'));
  });

  it('a Russian report keeps its words and signs', async () => {
    const document = report('ru', 3);
    const text = await printed({ ...document, cover: [...document.cover, paragraph(SIGNS)] });
    const expected = [
      document.title,
      document.warning!.text,
      document.footer,
      'Принято без замечаний',
      'AT-3-3',
      SIGNS,
    ];
    for (const words of expected) expect(text).toContain(words);
  });

  it('control characters are left out', async () => {
    const text = await printed(everywhere('be\u0000\u0008\u001b\ud800\uffffll'));
    expect(text).toContain('bell');
    expect(text).not.toMatch(/be[^a-z]+ll/);
  });

  it('empty texts and blocks are no obstacle', async () => {
    const empty: Block[] = [
      { kind: 'table', columns: [{ title: 'Lonely head', width: 0 }], rows: [] },
      { kind: 'facts', rows: [] },
      { kind: 'list', items: [[]] },
      { kind: 'quote', blocks: [] },
      { kind: 'signatures', parties: [] },
    ];
    const document = everywhere('');
    const text = await printed({
      ...document,
      cover: [paragraph('Still here')],
      body: [...document.body, ...empty],
    });
    expect(text).toContain('Still here');
    expect(text).not.toContain('Lonely head');
  });
});

describe('markup in a text', () => {
  const MARKUP = `</w:t><i a="1">&amp; $& $' $1`;

  it.each(['docx', 'xlsx'] as const)('stays text in %s', async (format) => {
    const { bytes } = await writeDocument(everywhere(MARKUP), format);
    expect(Object.values(xmlParts(bytes)).join()).not.toContain('<i a=');
    expect(await textOf(bytes, format)).toContain(MARKUP);
  });

  it('stays text in html', async () => {
    const { bytes } = await writeDocument(everywhere(MARKUP), 'html');
    expect(Buffer.from(bytes).toString()).not.toContain('<i a=');
    expect(await textOf(bytes, 'html')).toContain(MARKUP);
  });
});
