import { describe, expect, it } from 'vitest';
import { item, outline, read, refusal, zipped } from './collection-fixtures';

const STYLE = { decimals: 1, padded: 2, date: 3, time: 4, bold: 5, struck: 6, percent: 7 };
const STYLES = `<styleSheet>
  <numFmts><numFmt numFmtId="164" formatCode="&quot;R-&quot;000"/><numFmt numFmtId="165" formatCode="dd/mm/yy h:mm"/></numFmts>
  <fonts><font><b val="0"/></font><font><b/></font><font><strike/></font></fonts>
  <cellXfs>${[0, 2, 164, 14, 165].map((id) => `<xf numFmtId="${id}" fontId="0"/>`).join('')}
    <xf fontId="1"/><xf fontId="2"/><xf numFmtId="9"/></cellXfs></styleSheet>`;

const text = (value: string, style = 0) => `<c t="inlineStr" s="${style}"><is><t>${value}</t></is></c>`;
const number = (value: number, style = 0) => `<c s="${style}"><v>${value}</v></c>`;
const row = (...cells: string[]) =>
  `<row>${cells.map((cell) => (cell.startsWith('<') ? cell : text(cell))).join('')}</row>`;
const sheet = (rows: string[], ...merges: string[]) =>
  `<worksheet><sheetData>${rows.join('')}</sheetData>
   <mergeCells>${merges.map((ref) => `<mergeCell ref="${ref}"/>`).join('')}</mergeCells></worksheet>`;
const relation = (type: string, target: string) =>
  `<Relationship Id="${target}" Type="urn:x/${type}" Target="${target}"/>`;

function workbook(
  sheets: Record<string, string>,
  { strings = '', properties = '', hidden = '', parts = {} } = {},
) {
  const names = Object.keys(sheets);
  const listing = names.map(
    (name) =>
      `<sheet name="${name}" r:id="/xl/${name}.xml" state="${name === hidden ? 'hidden' : 'visible'}"/>`,
  );
  return zipped({
    'xl/workbook.xml': `<workbook>${properties}<sheets>${listing.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((name) => relation('worksheet', `/xl/${name}.xml`)).join('')}
      ${relation('styles', 'styles.xml')}${relation('sharedStrings', 'strings.xml')}</Relationships>`,
    'xl/styles.xml': STYLES,
    'xl/strings.xml': `<sst>${strings}</sst>`,
    ...Object.fromEntries(names.map((name) => [`xl/${name}.xml`, sheets[name]!])),
    ...parts,
  });
}
const xlsx = (rows: string[], ...merges: string[]) =>
  read('list.xlsx', workbook({ One: sheet(rows, ...merges) }));

describe('a cell', () => {
  const shown = async (cell: string, options = {}) => {
    const book = workbook({ One: sheet([row('ID', 'Text'), row('A-1', cell)]) }, options);
    return (await read('list.xlsx', book)).items[0]?.text;
  };

  it.each([
    [number(1.1, STYLE.decimals), '1.10'],
    [number(7, STYLE.padded), 'R-007'],
    [number(0.1 + 0.2), '0.3'],
    [number(123456789012), '123456789012'],
    [number(0.25, STYLE.percent), '25%'],
    [number(46027, STYLE.date), '2026-01-05'],
    [number(46027.75, STYLE.time), '2026-01-05 18:00'],
    ['<c t="b"><v>1</v></c>', 'TRUE'],
    ['<c t="str"><f>A1&amp;"x"</f><v>Saved</v></c>', 'Saved'],
    [text('One_x000D_\ntwo'), 'One\ntwo'],
  ])('%s is read as shown', async (cell, expected) => {
    expect(await shown(cell)).toBe(expected);
  });

  it('counts days from 1904 where the workbook does', async () => {
    expect(await shown(number(1, STYLE.date), { properties: '<workbookPr date1904="1"/>' })).toBe(
      '1904-01-02',
    );
  });

  it('joins the runs of a shared string, without its phonetic guide', async () => {
    const strings =
      '<si><t/></si><si><r><t>Pay </t></r><r><rPr><b/></rPr><t>now</t></r><rPh><t>pei</t></rPh></si>';
    expect(await shown('<c t="s"><v>1</v></c>', { strings })).toBe('Pay now');
  });

  it('is where its reference says', async () => {
    const found = await xlsx([
      row('ID', 'Title', 'Text'),
      `<row r="9">${text('A-1')}<c r="C9"><v>5</v></c></row>`,
      row('A-2'),
    ]);
    expect(found.items).toEqual([item('A-1', { text: '5' })]);
    expect(found.leftOut).toEqual(['No title or text: row 10.']);
  });
});

describe('merged cells', () => {
  it('make one item of a requirement with a row for each test', async () => {
    const found = await xlsx(
      [
        row('Area', 'ID', 'Text', 'Test'),
        row('Shop', 'A-1', 'Pay', 'T-1'),
        row('', '', 'by card', 'T-2'),
        row('', 'A-2', 'Ship', 'T-3'),
      ],
      'A2:A4',
      'B2:B3',
    );
    const attributes = { Area: 'Shop' };
    expect(found.items).toEqual([
      item('A-1', { text: 'Pay\nby card', tests: ['T-1', 'T-2'], attributes }),
      item('A-2', { text: 'Ship', tests: ['T-3'], attributes }),
    ]);
    expect(found.notes).toEqual([]);
  });

  it('may make a header of two tiers', async () => {
    const found = await xlsx(
      [row('ID', 'Text', 'Tracing'), row('', '', 'Parent', 'Tests'), row('A-1', 'Pay', 'B-1', 'T-1')],
      'A1:A2',
      'B1:B2',
      'C1:D1',
    );
    expect(found.items).toEqual([
      item('A-1', { text: 'Pay', tests: ['T-1'], links: [{ type: 'parent', to: 'B-1' }] }),
    ]);
  });

  it('mark a section, as bold does', async () => {
    const found = await xlsx(
      [
        row('Text', 'Owner'),
        row('Taking the money'),
        row('Pay', 'QA'),
        row(text('Sending the goods', STYLE.bold)),
        row('Ship by post'),
        row('Mail', 'QA'),
      ],
      'A2:B2',
    );
    expect(outline(found).filter((line) => line.startsWith('#'))).toEqual([
      '# Taking the money',
      '# Sending the goods',
    ]);
  });
});

describe('a workbook', () => {
  const list = (...ids: string[]) => sheet([row('ID', 'Text'), ...ids.map((id) => row(id, 'Pay'))]);
  const sheets = {
    Cover: sheet([row('Shop'), row('Draft'), row('Copy 1'), row('Of 2')]),
    Old: list('O-1', 'O-2'),
    Now: list('A-1'),
  };
  const book = workbook(sheets, { hidden: 'Old' });

  it('is read at its likeliest sheet, and the others are listed', async () => {
    const found = await read('list.xlsx', book);
    expect(found.table).toMatchObject({ sheets: ['Cover', 'Old', 'Now'], sheet: 'Now' });
    expect(found.leftOut).toEqual([
      expect.stringContaining('"Cover" (4 rows)'),
      expect.stringContaining('"Old"'),
    ]);
  });

  it('is read at the chosen sheet', async () => {
    expect((await read('list.xlsx', book, { sheet: 'old' })).items).toHaveLength(2);
    expect((await refusal('list.xlsx', book, { sheet: 'New' })).next).toContain('"Cover", "Old", "Now"');
  });

  it('has its hidden and struck rows read, and named', async () => {
    const found = await xlsx([
      row('ID', 'Text'),
      row('A-1', 'Pay').replace('<row', '<row hidden="1"'),
      row('A-2', text('Ship', STYLE.struck)),
    ]);
    expect(found.items).toHaveLength(2);
    expect(found.notes).toEqual(['Read though hidden: row 2.', 'Read though struck through: row 3.']);
  });

  it('has its pictures, comments and uncomputed formulas listed', async () => {
    const One = sheet([row('ID', 'Text', 'Sum'), row('A-1', 'Pay', '<c><f>1+1</f></c>')]);
    const parts = {
      'xl/_rels/One.xml.rels': `<Relationships>${relation('drawing', 'd')}${relation('comments', 'c')}</Relationships>`,
    };
    expect((await read('list.xlsx', workbook({ One }, { parts }))).leftOut.join()).toMatch(
      /in C2.*pictures.*comments/,
    );
  });

  it('is refused when a few cells span a vast grid', async () => {
    const rows = Array.from({ length: 700 }, (_, at) => `<row><c r="XFD${at + 1}"><v>1</v></c></row>`);
    expect((await refusal('list.xlsx', workbook({ One: sheet(rows) }))).message).toContain(
      'over 10,000,000 cells',
    );
  });
});
