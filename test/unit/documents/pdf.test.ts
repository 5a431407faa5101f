import { beforeAll, describe, expect, it } from 'vitest';
import { writeDocument } from '../../../src/main/adapters/documents/write';
import type { Block, Document } from '../../../src/main/core/documents/model';
import { MARGIN, PAPER_SIZES } from '../../../src/main/core/documents/page';
import { openPdf, pdfPages, pdfRuns } from '../../support/documents';
import { documentOf, hashOf, paragraph, report, times } from './samples';

const pdfOf = async (document: Document) => (await writeDocument(document, 'pdf')).bytes;
const lines = (count: number, word: string) => times(count, (at) => `${word}${at}.`).join('\n');
const table = (...cells: string[]): Block => ({
  kind: 'table',
  columns: [{ title: 'Head', width: 1 }],
  rows: cells.map((cell) => [cell]),
});

describe('a Russian report on Letter', () => {
  const document: Document = { ...report('ru', 24), paper: 'letter' };
  let bytes: Uint8Array;
  let pages: string[];
  beforeAll(async () => {
    bytes = await pdfOf(document);
    pages = await pdfPages(bytes);
  });

  it('has its whole cover on page one, and its body from page two', () => {
    expect(pages[0]).toContain('24 Нечего проверять');
    expect(pages[0]).not.toContain('§1');
    expect(pages[1]).toContain('§1 ');
  });

  it('has the warning, the footer and the number on every page', () => {
    expect(pages.length).toBeGreaterThan(8);
    for (const [at, page] of pages.entries())
      for (const words of [document.warning!.text, document.footer, `${at + 1} / ${pages.length}`])
        expect(page).toContain(words);
  });

  it('has a title, and a bookmark for each heading', async () => {
    const pdf = await openPdf(bytes);
    expect((await pdf.getMetadata()).info).toMatchObject({ Title: document.title, Language: 'ru' });
    const outline = await pdf.getOutline();
    expect(outline.map(({ items }) => items.length)).toEqual([24, 0, 0, 0]);
    expect(outline[2].title).toBe('Подписи сторон');
  });
});

it('sets a cover smaller to keep it on one page', async () => {
  const pages = await pdfPages(await pdfOf({ ...report('ru', 0), landscape: true }));
  expect(pages[0]).toContain('24 Нечего проверять');
});

it('names the characters that it cannot print, and prints their codes', async () => {
  const { bytes, unprintable } = await writeDocument(
    documentOf([paragraph('中 中 א ∮ soft\u00adly')]),
    'pdf',
  );
  expect(unprintable).toEqual(['中', 'א']);
  expect((await pdfPages(bytes))[1]).toContain('[U+4E2D] [U+4E2D] [U+05D0] ∮ softly');
});

it('wraps long words inside the margins, and loses no letter', async () => {
  const word = times(6, hashOf).join('');
  const blocks: Block[] = [
    { kind: 'heading', level: 2, text: word, badge: { text: 'Failed', tone: 'failed' } },
    { kind: 'quote', blocks: [{ kind: 'list', items: [[paragraph(`https://a.example/${word}`)]] }] },
    { kind: 'code', text: word },
    table(word),
  ];
  const runs = (await pdfRuns(await pdfOf(documentOf(blocks)))).flat();
  expect(Math.max(...runs.map(({ x, width }) => x + width))).toBeLessThan(
    PAPER_SIZES.a4.width - MARGIN.side + 1,
  );
  const text = runs.map((run) => run.text.trim()).join('');
  expect(text.replace('Failed', '').split(word)).toHaveLength(blocks.length + 1);
});

it('keeps a heading, a lead-in, a head and a row together wherever the page ends', async () => {
  const sections = times(12, (at): Block[] => [
    { kind: 'heading', level: 1, text: 'Section', newPage: true },
    paragraph(lines(38 + at, 'filler')),
    { kind: 'heading', level: 2, text: 'Clause' },
    { kind: 'paragraph', text: 'Amended:', leadIn: true },
    table(lines(4, 'cell')),
  ]);
  const pages = await pdfPages(await pdfOf(documentOf(sections.flat())));
  const found = pages.filter((page) => page.includes('Clause'));
  expect(found).toHaveLength(sections.length);
  expect(new Set(found.map((page) => page.includes('filler')))).toEqual(new Set([true, false]));
  for (const page of found) expect(page).toMatch(/Clause\sAmended:\sHead\scell0.\scell1.\scell2.\scell3./);
});

it('splits a row taller than a page under a repeated head, and loses nothing', async () => {
  const pages = (await pdfPages(await pdfOf(documentOf([table('first', lines(150, 'line'))])))).slice(1);
  expect(pages.map((page) => page.split('\n')[0])).toEqual(['Head', 'Head', 'Head']);
  expect(pages.join().match(/line\d+\./g)).toEqual(lines(150, 'line').split('\n'));
});
