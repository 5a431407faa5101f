import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { readWord } from '../../../src/main/adapters/exchange/read-word';
import {
  field,
  fieldStart,
  numbered,
  p,
  r,
  style,
  table,
  wordContract,
  wordFile,
  zipOf,
  type WordParts,
} from '../../support/word';
import { read } from './read';

const clause = (...content: string[]) => p(content, numbered(1, 1));
const readClause = async (content: string[], parts?: WordParts) => {
  const contract = await read([clause(...content)], parts);
  return { ...contract, text: contract.body('1.1') };
};
const inRun = (xml: string) => `<w:r>${xml}</w:r>`;

describe('the text of a clause', () => {
  it('runs through controls, links, fields and special characters', async () => {
    const { text, leftOut } = await readClause([
      `<w:sdt><w:sdtPr/><w:sdtContent>${r('An\u00A0e')}</w:sdtContent></w:sdt>`,
      inRun('<w:noBreakHyphen/>'),
      `<w:hyperlink>${r('tick\u00ADet')}</w:hyperlink>`,
      r(' under '),
      field('REF _Ref1 \\r', '4.2'),
      `<w:fldSimple w:instr="DOCPROPERTY Port">${r('\nloads in ')}</w:fldSimple>`,
      inRun('<w:sym w:font="Symbol" w:char="F0A3"/>'),
      r('10'),
      r('3', '<w:vertAlign w:val="superscript"/>'),
      r(' ms.'),
    ]);
    expect([text, ...leftOut]).toEqual(['An e-ticket under 4.2\\\nloads in ≤10³ ms.']);
  });

  it('holds its footnotes and endnotes', async () => {
    const note = (kind: string, text: string) => [`<w:${kind} w:id="2">${p(text)}</w:${kind}>`];
    const { text } = await readClause(
      [
        r('Dogs'),
        inRun('<w:footnoteReference w:id="2"/>'),
        r(' ride.'),
        inRun('<w:endnoteReference w:id="2"/>'),
      ],
      { footnotes: note('footnote', 'Under 5 kg.'), endnotes: note('endnote', 'Free.') },
    );
    expect(text).toBe('Dogs \\[Footnote: Under 5 kg.\\] ride. \\[Endnote: Free.\\]');
  });

  it('is not swallowed by a field that never ends', async () => {
    const { body } = await read([p([fieldStart('TOC'), r('Dogs 2')]), clause(r('Dogs ride.'))]);
    expect(body('1.1')).toBe('Dogs ride.');
  });

  it('shows what is struck out as such', async () => {
    const { text, notes } = await readClause([
      r('Dogs ride '),
      r('no', '<w:strike/>'),
      r('t', '<w:strike/>'),
      r(' free.'),
    ]);
    expect([text, ...notes]).toEqual([
      'Dogs ride \\[struck out: not\\] free.',
      expect.stringContaining('struck'),
    ]);
  });

  it('is read with tracked changes accepted, and numbered accordingly', async () => {
    const deleted = (text: string) => `<w:del><w:r><w:delText>${text}</w:delText></w:r></w:del>`;
    const markDeleted = '<w:rPr><w:del/></w:rPr>';
    const { markdown, notes } = await read([
      clause(r('It costs '), deleted('5'), `<w:ins>${r('7')}</w:ins>`, r(' euros.')),
      p([deleted('Cats ride.')], numbered(1, 1), markDeleted),
      p([r('Dogs '), `<w:moveFrom>${r('never ')}</w:moveFrom>`], numbered(1, 1), markDeleted),
      clause(r('ride.')),
      table(['Gone', 'row']).replace('<w:tr>', '<w:tr><w:trPr><w:del/></w:trPr>'),
    ]);
    expect(markdown).toBe('## §1.1\n\nIt costs 7 euros.\n\n## §1.2\n\nDogs ride.\n');
    expect(notes).toEqual([expect.stringContaining('as if all were accepted')]);
  });

  it('comes with a list of all that is left out', async () => {
    const box = `<w:txbxContent>${p('Draft')}</w:txbxContent>`;
    const { text, leftOut } = await readClause(
      [
        r('Dogs ride '),
        r('not ', '<w:vanish/>'),
        r('at ', '<w:vanish w:val="0"/>'),
        '<w:oMath/>',
        inRun('<w:commentReference/><w:drawing/><w:object/><w:sym w:font="Webdings" w:char="F021"/>'),
        inRun(
          `<mc:AlternateContent><mc:Choice><w:drawing>${box}</w:drawing></mc:Choice><mc:Fallback><w:pict>${box}</w:pict></mc:Fallback></mc:AlternateContent>`,
        ),
      ],
      { header: [p('North Port')], footer: [p('1')] },
    );
    expect(text).toBe('Dogs ride at \\[formula\\]\\[symbol\\]');
    expect(leftOut.map((sentence) => sentence.replace(/ .*(?= \(\d)/, ''))).toEqual([
      'Comments (1).',
      'Pictures, (1).',
      'Embedded (1).',
      'Formulas (1).',
      'Characters (1).',
      'Text (1): “Draft”.',
      'Page (1): “North Port”.',
      'Hidden (1): “not”.',
    ]);
  });

  it('renders as it was typed, and makes no heading or clause', async () => {
    const signs = [
      '## §9 ',
      '---',
      '===',
      '```',
      '<!--',
      '<b>',
      '[a](b)',
      '*',
      '_',
      '|',
      '&amp;',
      '\\',
      '\n',
      '> ',
      '2027. ',
      ' ',
      'x',
    ];
    const markup = fc
      .array(fc.constantFrom(...signs), { minLength: 1, maxLength: 6 })
      .map((parts) => parts.join(''));
    const parser = new MarkdownIt({ html: true });
    const dense = (text: string) => text.replace(/\s/g, '');
    await fc.assert(
      fc.asyncProperty(markup, async (text) => {
        const { markdown, names } = await read([
          p(`§x ${text}`, style('Title')),
          clause(r(`Dogs ride.\n${text}`)),
        ]);
        const shown = dense(parser.render(markdown).replace(/<\/?(?:h1|h2|p|br)>/g, ''));
        expect(names).toBe('1.1');
        expect(shown).toBe(dense(parser.utils.escapeHtml(`§x${text}§1.1Dogs ride.${text}`)));
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

describe('a file that cannot be read', () => {
  const sound = wordContract({ clauses: [{ level: 0, text: 'Dogs ride.' }] });
  const compound = Buffer.from('d0cf11e0a1b11ae1', 'hex');

  it.each([
    ['old Word format', compound, '.docx'],
    [
      'password',
      Buffer.concat([compound, Buffer.from('EncryptedPackage', 'utf16le')]),
      'without the password',
    ],
    ['is empty', Buffer.alloc(0), 'again'],
    ['not a Word document', Buffer.from('{\\rtf1 Dogs ride.}'), '.docx'],
    ['not a Word document', zipOf({ 'xl/workbook.xml': '<workbook/>' }), '.docx'],
    ['cannot be unzipped', sound.subarray(0, 300), 'again'],
    ['not well-formed', wordFile(['<w:p>']), 'again'],
    ['no text', wordFile([p([inRun('<w:drawing/>')])]), 'scan'],
    ['over 100,000 paragraphs', wordFile(['<w:p/>'.repeat(100_001)]), 'Split'],
  ])('is refused: %s', async (why, bytes, next) => {
    await expect(readWord('ferry.docx', bytes)).rejects.toMatchObject({
      data: {
        code: 'invalid-file',
        file: 'ferry.docx',
        message: expect.stringContaining(why),
        next: expect.stringContaining(next),
      },
    });
  });
});
