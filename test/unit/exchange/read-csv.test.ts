import { describe, expect, it } from 'vitest';
import { item, outline, read, refusal } from './collection-fixtures';

const csv = (...lines: string[]) => read('list.csv', lines.join('\r\n'));
const ids = ({ items }: { items: { id: string }[] }) => items.map(({ id }) => id);

describe('finding the table', () => {
  it.each([';', '\t', ',', '|'])('finds the header below title rows, with %j between cells', async (sign) => {
    const rows = [
      'Requirements',
      'Issued 2026-01-05, by the shop; draft',
      '',
      'ID~Text',
      '~',
      'A-1~Pay',
      'A-2~Ship',
    ];
    const found = await csv(...rows.map((row) => row.replace('~', sign)));
    expect(found).toMatchObject({
      format: 'CSV',
      title: 'Requirements',
      table: { headerRow: 4, sheets: [] },
    });
    expect(found.items).toEqual([item('A-1', { text: 'Pay' }), item('A-2', { text: 'Ship' })]);
    expect(found.leftOut).toEqual(['Above the header: rows 1 and 2.']);
  });

  it('obeys a sep= line', async () => {
    expect((await csv('sep=~', 'ID~Text', 'A-1~Pay, ship; mail')).items).toEqual([
      item('A-1', { text: 'Pay, ship; mail' }),
    ]);
  });

  it('does not split a single column at the commas of its prose', async () => {
    expect(outline(await csv('Requirement', 'Pay, then ship', 'Mail, then close'))).toEqual([
      'Pay, then ship',
      'Mail, then close',
    ]);
  });

  it.each([
    ['UTF-8 with a mark', Buffer.from('\ufeffID;Text\nA-1;Café'), 'Café'],
    ['UTF-16', Buffer.from('\ufeffID\tText\nA-1\tОплата', 'utf16le'), 'Оплата'],
    ['Windows-1252', Buffer.from('ID;Text\nA-1;Caf\xe9 \x80', 'latin1'), 'Café €'],
    ['Windows-1251', Buffer.from('ID;Text\nA-1;\xce\xef\xeb\xe0\xf2\xe0', 'latin1'), 'Оплата'],
  ])('reads %s', async (_, bytes, text) => {
    expect((await read('list.csv', bytes)).items).toEqual([item('A-1', { text })]);
  });

  it('keeps the first row of a table with no header', async () => {
    const found = await csv('A-1,high,Pay by card', 'A-2,low,Ship in a day');
    expect(found.items[0]).toEqual(item('A-1', { text: 'Pay by card', attributes: { 'Column B': 'high' } }));
    expect(found.notes[0]).toMatch(/^No header was found/);
  });

  it('points at a row that an unquoted comma has shifted', async () => {
    const { items, notes } = await csv('ID,Text', 'A-1,Pay', 'A-2,Ship, then mail');
    expect(items[1]?.attributes).toEqual({ 'Column C': 'then mail' });
    expect(notes).toEqual([expect.stringContaining('Column C has no header, but has values in row 3')]);
  });

  it('refuses a quote that would swallow the rows below it', async () => {
    expect(await refusal('list.csv', 'ID,Text\nA-1,Pay\nA-2,"Ship\nA-3,Mail\n')).toMatchObject({
      file: 'list.csv',
      line: 3,
    });
  });
});

describe('the columns', () => {
  it.each([
    ['Object Identifier;Object Heading;Object Text;In-links;Status', 'id title text links attribute'],
    ['Summary;Issue id;Issue key;Issue Type;Description;Parent', 'title attribute id kind text parent'],
    ['Global ID;ID;Item Type;Name;Description;Upstream', 'attribute id kind title text parent'],
    ['ID;Title;Type;Description;Linked Work Items', 'id title kind text links'],
    ['№;Код требования;Наименование;Описание;Тесты', 'attribute id title text tests'],
    ['Nr.;Titel;Anforderung;Testfälle;Übergeordnet', 'id title text tests parent'],
    ['ID;Text;Test location', 'id text attribute'],
    ['ID;Text;Test location;Is heading', 'id text location heading'],
    ['Req_ID*;Requirement;Description (EN);Verified by', 'id title text tests'],
  ])('are guessed from %s', async (header, roles) => {
    const { table } = await csv(header, header.replace(/[^;]+/g, 'x1'));
    expect(table?.columns.map(({ role }) => role).join(' ')).toBe(roles);
  });

  it('are guessed from the values under unusual headers, and the user is told', async () => {
    const { items, notes } = await csv('Tag,Who,Wish', 'A-1,QA,Pay by card', 'A-2,QA,Ship it');
    expect(items[0]).toEqual(item('A-1', { text: 'Pay by card', attributes: { Who: 'QA' } }));
    expect(notes).toEqual([expect.stringMatching(/"Tag".* id/), expect.stringMatching(/"Wish".* text/)]);
  });

  const table = 'Old,Note\nID,Text,Mine,Secret\nA-1,Pay,="007",x';

  it('follow the choices, by header or by letter', async () => {
    const found = await read('list.csv', table, { columns: { mine: 'id', D: 'ignore' } });
    expect(found.items).toEqual([item('007', { text: 'Pay', attributes: { ID: 'A-1' } })]);
    expect(found.leftOut).toContain('Column D ("Secret"), as chosen.');
    expect(found.table?.columns[2]).toEqual({ letter: 'C', header: 'Mine', role: 'id', example: '007' });
    expect((await read('list.csv', table, { headerRow: 1 })).table?.columns[0]?.header).toBe('Old');
  });

  it.each([
    [{ columns: { Nope: 'id' } }, 'A "ID", B "Text", C "Mine", D "Secret"'],
    [{ columns: { A: 'id', C: 'id' } }, 'Choose one'],
    [{ headerRow: 9 }, 'rows 1, 2 and 3'],
    [{ sheet: 'One' }, 'no sheets'],
  ] as const)('say what there is to choose instead of %j', async (choices, next) => {
    expect((await refusal('list.csv', table, choices)).next).toContain(next);
  });
});

describe('links and tests', () => {
  it.each([
    ['Parent', 'B-1, B-2;B-3\nB-4 B-5', 'parent B-1|parent B-2|parent B-3|parent B-4|parent B-5'],
    ['Satisfies', 'TZ-1 §3.2, TZ-1 §4', 'Satisfies TZ-1 §3.2|Satisfies TZ-1 §4'],
    ['Links', 'B-1; verifies: B-2, B-3', 'refers-to B-1|verifies B-2|verifies B-3'],
    ['Linked Work Items', 'has parent: B-1 - Pay, then ship, refines: B-2', 'has parent B-1|refines B-2'],
    ['Outward issue link (Blocks)', 'B-1', 'Blocks B-1'],
    ['Inward issue link (Blocks)', 'B-1', 'Blocks (inward) B-1'],
    ['Parent', 'n/a', ''],
  ])('reads %s: %j', async (header, cell, links) => {
    const { items } = await csv(`ID,Text,${header}`, `A-1,Pay,"${cell}"`);
    expect(items[0]?.links.map(({ type, to }) => `${type} ${to}`).join('|')).toBe(links);
  });

  it.each([
    ['TC-1, TC-2', ['TC-1', 'TC-2']],
    ['a.js::pays, twice; b.js::ships', ['a.js::pays, twice', 'b.js::ships']],
    ['pays, then ships\nmails', ['pays, then ships', 'mails']],
  ])('parts the tests in %j', async (cell, tests) => {
    expect((await csv('ID,Text,Tests', `A-1,Pay,"${cell}"`)).items[0]?.tests).toEqual(tests);
  });

  it('keeps every column that shares a header', async () => {
    expect((await csv('ID,Text,Labels,Labels', 'A-1,Pay,web,shop')).items[0]?.attributes).toEqual({
      Labels: 'web\nshop',
    });
  });
});

describe('headings', () => {
  it('are rows with one short cell, nested by their numbers', async () => {
    const found = await csv('ID,Text', '1 Orders,', ',1.1 Paying for it', 'A-1,Pay', 'Delivery,', 'A-2,Ship');
    expect(outline(found)).toEqual([
      '# 1 Orders',
      '# 1.1 Paying for it < 1 Orders',
      'Pay < 1.1 Paying for it',
      '# Delivery',
      'Ship < Delivery',
    ]);
    expect(found.notes).toEqual([expect.stringContaining('rows 2, 3 and 5')]);
  });

  it('are never what may be a requirement', async () => {
    const found = await csv(
      'ID,Type,Text',
      ',,Export to CSV',
      ',,MUST SHIP',
      'A-1,Heading,It shall mail',
      'A-2,Heading,Orders',
      'A-3,,Pay',
      ',,Refunds',
    );
    expect(found.items.filter(({ heading }) => heading).map(({ title }) => title)).toEqual(['Orders']);
    expect(found.items).toHaveLength(6);
  });

  it('are told from a remark in the column of ids', async () => {
    const found = await csv('ID,Text', 'Orders,', 'Prices must include tax.,', 'Delivery,', 'A-1,Ship');
    expect(outline(found)).toEqual([
      '# Orders',
      'Prices must include tax. < Orders',
      '# Delivery',
      'Ship < Delivery',
    ]);
  });

  it('follow the object numbers of DOORS', async () => {
    const found = await csv(
      'ID,Object Number,Object Heading,Object Text',
      'S1,1,Orders,',
      'S2,1.1,Paying,',
      'S3,1.1.0-1,,Pay',
      'S4,1.0-1,,Ship',
    );
    expect(outline(found)).toEqual(['# Orders', '# Paying < Orders', 'Pay < Paying', 'Ship < Orders']);
  });

  it('follow the numbers of clauses', async () => {
    const found = await csv(
      'Clause,Text',
      '1,Orders',
      '1.1,It shall pay',
      '1.1.1,By card',
      '2,It shall ship',
    );
    expect(outline(found)).toEqual([
      '# Orders',
      'It shall pay < Orders',
      'By card < It shall pay',
      'It shall ship',
    ]);
  });

  it('never stand under themselves', async () => {
    const found = await csv('ID,Text,Within', 'A-1,Pay,A-2', 'A-2,Ship,A-1');
    expect(outline(found)).toEqual(['Pay', 'Ship < Pay']);
    expect(found.notes).toEqual([expect.stringContaining('under itself: A-1')]);
  });
});

describe('ids', () => {
  it('are made up the same, wherever the row is and whatever its text under a title', async () => {
    const before = await csv('Title,Text', 'Pay,By card', 'Ship,By post');
    const after = await csv('Title,Text', 'Mail,A receipt', 'Ship,By van', 'Pay,By card');
    expect(ids(after).slice(1).reverse()).toEqual(ids(before));
    expect(new Set(ids(after)).size).toBe(3);
    expect(before.notes).toEqual([expect.stringContaining('No id in rows 2 and 3')]);
  });

  it('that recur lose no text and no test', async () => {
    const found = await csv(
      'ID,Text,Tests,Owner',
      'A-1,Pay,T-1,QA',
      ',,T-2,',
      'A-1,Ship,,',
      'A-1,Pay,T-3,Ops',
      'A-1 (2),Mail,,',
    );
    expect(found.items).toEqual([
      item('A-1', { text: 'Pay', tests: ['T-1', 'T-2', 'T-3'], attributes: { Owner: 'QA\nOps' } }),
      item('A-1 (3)', { text: 'Ship' }),
      item('A-1 (2)', { text: 'Mail' }),
    ]);
    expect(found.notes.join()).toMatch(/row 3.*row 5.*row 4 is A-1 \(3\)/);
  });

  it('are not enough for an item, and what is left out is listed', async () => {
    const found = await csv('ID,Text', 'A-1,Pay', 'A-2,', '---,---', 'ID,Text', 'A-3,Ship');
    expect(ids(found)).toEqual(['A-1', 'A-3']);
    expect(found.leftOut).toEqual(['No title or text: rows 3 and 4.', 'The header again: row 5.']);
  });
});
