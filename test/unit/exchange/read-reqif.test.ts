import { describe, expect, it } from 'vitest';
import { item, outline, read, refusal, zipped } from './collection-fixtures';

const ref = (holder: string, to: string) => `<${holder}><X-REF>${to}</X-REF></${holder}>`;
/** A value that starts with `<` is XHTML, and a list is of choices. An undefined attribute goes by its identifier. */
const values = (fields: Record<string, string | string[]>) =>
  `<VALUES>${Object.entries(fields)
    .map(([name, value]) => {
      const of = ref('DEFINITION', name);
      if (Array.isArray(value))
        return `<ATTRIBUTE-VALUE-ENUMERATION>${of}<VALUES>${value.map((id) => `<ENUM-VALUE-REF>${id}</ENUM-VALUE-REF>`).join('')}</VALUES></ATTRIBUTE-VALUE-ENUMERATION>`;
      return value.startsWith('<')
        ? `<ATTRIBUTE-VALUE-XHTML>${of}<THE-VALUE>${value}</THE-VALUE></ATTRIBUTE-VALUE-XHTML>`
        : `<ATTRIBUTE-VALUE-STRING THE-VALUE="${value}">${of}</ATTRIBUTE-VALUE-STRING>`;
    })
    .join('')}</VALUES>`;
const object = (id: string, fields: Record<string, string | string[]>, type = '') =>
  `<SPEC-OBJECT IDENTIFIER="${id}">${values(fields)}${ref('TYPE', type)}</SPEC-OBJECT>`;
const relation = (from: string, to: string, type = '_0') =>
  `<SPEC-RELATION>${ref('SOURCE', from)}${ref('TARGET', to)}${ref('TYPE', type)}</SPEC-RELATION>`;
const place = (id: string, ...under: string[]) =>
  `<SPEC-HIERARCHY>${ref('OBJECT', id)}<CHILDREN>${under.join('')}</CHILDREN></SPEC-HIERARCHY>`;
const specification = (name: string, places: string[], fields = {}) =>
  `<SPECIFICATION LONG-NAME="${name}">${values(fields)}<CHILDREN>${places.join('')}</CHILDREN></SPECIFICATION>`;

const TYPES = `<DATATYPES><DATATYPE-DEFINITION-ENUMERATION><SPECIFIED-VALUES>
    <ENUM-VALUE IDENTIFIER="e1" LONG-NAME="Web"/>
    <ENUM-VALUE IDENTIFIER="e2"><PROPERTIES><EMBEDDED-VALUE KEY="Till"/></PROPERTIES></ENUM-VALUE>
  </SPECIFIED-VALUES></DATATYPE-DEFINITION-ENUMERATION></DATATYPES>
  <SPEC-TYPES><SPEC-OBJECT-TYPE IDENTIFIER="head" LONG-NAME="Heading"/>
    <SPEC-OBJECT-TYPE IDENTIFIER="need" LONG-NAME="Need"><SPEC-ATTRIBUTES>
      <ATTRIBUTE-DEFINITION-STRING IDENTIFIER="a1" LONG-NAME="Status">
        <DEFAULT-VALUE><ATTRIBUTE-VALUE-STRING THE-VALUE="Draft"/></DEFAULT-VALUE></ATTRIBUTE-DEFINITION-STRING>
    </SPEC-ATTRIBUTES></SPEC-OBJECT-TYPE>
    <SPEC-RELATION-TYPE IDENTIFIER="r1" LONG-NAME="Satisfies"/></SPEC-TYPES>`;

const reqif = (objects: string[], specifications: string[] = [], relations: string[] = [], types = TYPES) =>
  `<REQ-IF><CORE-CONTENT><REQ-IF-CONTENT>${types}<SPEC-OBJECTS>${objects.join('')}</SPEC-OBJECTS>
   <SPEC-RELATIONS>${relations.join('')}</SPEC-RELATIONS><SPECIFICATIONS>${specifications.join('')}</SPECIFICATIONS>
   </REQ-IF-CONTENT></CORE-CONTENT></REQ-IF>`;
const file = (...parts: Parameters<typeof reqif>) => read('in.reqif', reqif(...parts));
const [ID, TEXT, CHAPTER] = ['ReqIF.ForeignID', 'ReqIF.Text', 'ReqIF.ChapterName'];

describe('a module as DOORS writes it', () => {
  const module = reqif(
    [
      object(
        'o3',
        {
          [ID]: '3',
          [TEXT]: '<div>Pay <object data="files/till.ole"><object data="till.png"/></object></div>',
          Where: ['e1', 'e2'],
        },
        'need',
      ),
      object('o1', { [ID]: '1', [CHAPTER]: '<div>Orders</div>' }),
      object('o2', { [ID]: '2', [TEXT]: '<div> </div>', 'ReqIF.ForeignCreatedBy': 'admin' }),
      object('o4', { [ID]: '4', [TEXT]: 'Fax', 'ReqIF.ForeignDeleted': 'true' }),
      object('o5', { [TEXT]: 'Ship', a1: 'Agreed' }, 'need'),
    ],
    [
      specification(
        'Shop',
        [place('o1', place('o2', place('o3')), place('o4'), place('gone')), place('o3')],
        { 'ReqIF.Prefix': 'SH-' },
      ),
    ],
    [
      relation('o5', 'o3', 'r1'),
      relation('o5', 'o1'),
      relation('o3', 'o5', 'PARENT'),
      relation('o3', 'gone'),
      relation('o4', 'o3'),
    ],
  );
  const items = [
    item('SH-1', { title: 'Orders', heading: true }),
    item('SH-3', {
      kind: 'Need',
      text: 'Pay [not imported: till.ole]',
      within: 'SH-1',
      links: [{ type: 'PARENT', to: 'o5' }],
      attributes: { Where: 'Web, Till', Status: 'Draft' },
    }),
    item('o5', {
      kind: 'Need',
      text: 'Ship',
      links: [
        { type: 'Satisfies', to: 'SH-3' },
        { type: 'refers-to', to: 'SH-1' },
      ],
      attributes: { Status: 'Agreed' },
    }),
  ];

  it('gives its items in the order of its hierarchy', async () => {
    const found = await read('in.reqif', module);
    expect([found.format, found.title, found.items]).toEqual(['ReqIF', 'Shop', items]);
  });

  it('accounts for everything else', async () => {
    const { counts, leftOut, notes } = await read('in.reqif', module);
    expect(counts).toEqual({ objects: 5, objectsLeftOut: 2, relations: 5, relationsLeftOut: 2 });
    expect(leftOut).toEqual([
      '1 object with no title or text: 2.',
      '1 object marked as deleted: 4.',
      '2 relations with an end that is not in the file, or was left out: SH-3 → gone and o4 → SH-3.',
      '1 picture or embedded file: till.ole in SH-3.',
      '1 place in the hierarchy with no object in the file: gone.',
    ]);
    expect(notes.join()).toMatch(/IDENTIFIER.*o5.*no specification.*o5.*several places.*SH-3/);
  });

  it('reads the same with namespace prefixes, and in UTF-16', async () => {
    const prefixed = module.replace(/<(\/?)(?=\w)/g, '<$1x:');
    expect((await read('in.xml', Buffer.from(`\ufeff${prefixed}`, 'utf16le'))).items).toEqual(items);
  });
});

describe('other tools', () => {
  it('may give a requirement a chapter name, if headings have their own type', async () => {
    const found = await file([
      object('a', { [CHAPTER]: 'Orders' }, 'head'),
      object('b', { [CHAPTER]: 'Card payment' }, 'need'),
      object('c', { [CHAPTER]: 'Refunds', [TEXT]: 'Paid in five days.' }, 'head'),
      object('d', { 'ReqIF.Name': 'Mail', [TEXT]: 'Mail' }, 'head'),
    ]);
    expect(outline(found)).toEqual(['# Orders', 'Card payment', 'Refunds', '# Mail']);
  });

  it('may use names of their own', async () => {
    const found = await file([object('a', { UID: 'A-1', TITLE: 'Pay', STATEMENT: 'By card', Number: '9' })]);
    expect(found.items).toEqual([
      item('A-1', { title: 'Pay', text: 'By card', attributes: { Number: '9' } }),
    ]);
  });

  it('may name nothing, and then the wordiest value is the text', async () => {
    const found = await file([object('a', { f1: 'QA', f2: 'Pay by card' })]);
    expect(found.items).toEqual([item('a', { text: 'Pay by card', attributes: { f1: 'QA' } })]);
    expect(found.notes.join()).toContain('taken for the text, since none is named as such: f2');
  });

  it('may declare an encoding', async () => {
    const xml = `<?xml version="1.0" encoding="ISO-8859-2"?>${reqif([object('a', { [TEXT]: 'P\xb3aci' })])}`;
    expect(outline(await read('in.reqif', Buffer.from(xml, 'latin1')))).toEqual(['Płaci']);
  });

  it('may repeat an id, in two modules or in one', async () => {
    const objects = ['1', '1', '2', '2'].map((id, at) => object(`o${at}`, { [ID]: id, [TEXT]: 'Pay' }));
    const found = await file(objects, [
      specification('Shop', [place('o0'), place('o2'), place('o3')]),
      specification('Till', [place('o1')]),
    ]);
    expect(found.items.map(({ id, attributes }) => [id, attributes])).toEqual([
      ['Shop#1', { Specification: 'Shop' }],
      ['o2', { Specification: 'Shop', [ID]: '2' }],
      ['o3', { Specification: 'Shop', [ID]: '2' }],
      ['Till#1', { Specification: 'Till' }],
    ]);
  });
});

describe('XHTML', () => {
  it.each([
    [
      '<div>\n  <p>Pay\n    <b>now</b> &amp; ship</p>\n  <p>Mail<br/>\tit</p>\n</div>',
      'Pay now & ship\nMail\n\tit',
    ],
    [
      '<div>By:<ol><li>card<ul><li><p>debit</p></li></ul></li> <li>cash</li></ol>only</div>',
      'By:\n1. card\n   - debit\n2. cash\nonly',
    ],
    [
      '<table><thead><tr><th>Way</th><th>Days</th></tr></thead><tr><td><p>Post</p><p>or van</p></td><td>3</td></tr></table>',
      'Way | Days\nPost or van | 3',
    ],
    ['<pre>if paid:<br/>  ship</pre>', 'if paid:\n  ship'],
    ['<p>10<sup>3</sup> in <del>5</del> 3 days</p>', '10^3 in [struck out: 5] 3 days'],
    ['<p><a href="https://shop.example/terms">Terms</a></p>', 'Terms (https://shop.example/terms)'],
  ])('%j stays readable', async (xhtml, text) => {
    expect((await file([object('a', { [TEXT]: xhtml })])).items[0]?.text).toBe(text);
  });
});

describe('an archive', () => {
  it('is one collection, whose files share types and objects', async () => {
    const shared = object('a', { [ID]: 'A-1', [TEXT]: 'Pay' });
    const found = await read(
      'in.reqifz',
      zipped({
        'one.reqif': reqif([shared]),
        'more/two.reqif': reqif([shared, object('b', { [ID]: 'B-1', [TEXT]: 'Ship' })], [], [], ''),
        'links.reqif': reqif([], [], [relation('b', 'a', 'r1')], ''),
        '__MACOSX/._one.reqif': 'litter',
        'till.png': '',
      }),
    );
    expect(found.items).toEqual([
      item('A-1', { text: 'Pay' }),
      item('B-1', { text: 'Ship', links: [{ type: 'Satisfies', to: 'A-1' }] }),
    ]);
    expect(found.leftOut).toEqual([
      '1 object given a second time: A-1.',
      '1 other file in the archive: till.png.',
    ]);
  });

  it('names the file and line that is damaged', async () => {
    const archive = zipped({ 'one.reqif': '<REQ-IF>\n<A>\n</REQ-IF>' });
    expect(await refusal('in.reqifz', archive)).toMatchObject({ file: 'in.reqifz/one.reqif', line: 3 });
  });
});
