import { describe, expect, it } from 'vitest';
import { readWord } from '../../../src/main/adapters/exchange/read-word';
import { numeral } from '../../../src/main/core/word/numerals';
import {
  definition,
  field,
  fieldMark,
  instance,
  level,
  LIST,
  numbered,
  p,
  paragraphStyle,
  r,
  restart,
  style,
  wordContract,
} from '../../support/word';
import { read } from './read';

const TEXT = 'The ferry sails on time.';
const at = (list: number, ...levels: number[]) => levels.map((depth) => p(TEXT, numbered(list, depth)));
const oneList = (...levels: string[]) => ({ numbering: [definition(1, ...levels), instance(1, 1)] });
const TWO_LEVELS = [level(0, '%1.'), level(1, '%1.%2.')];

describe("Word's automatic numbers", () => {
  it('become headings, with the text of a clause below its number', async () => {
    const file = wordContract({
      title: 'Ferry tickets',
      clauses: [
        { text: 'Between the port and the vendor.' },
        { level: 0, text: 'Sales', heading: true },
        { level: 1, text: 'A ticket is sold online.' },
        { text: 'It names the sailing.' },
        { level: 0, text: 'Refunds', heading: true },
      ],
    });
    expect(await readWord('ferry.docx', file)).toEqual({
      title: 'Ferry tickets',
      markdown:
        '# Ferry tickets\n\nBetween the port and the vendor.\n\n## §1 Sales\n\n### §1.1\n\nA ticket is sold online.\n\nIt names the sailing.\n\n## §2 Refunds\n',
      leftOut: [],
      notes: [],
    });
  });

  it('start again below each higher level, and a skipped level uses up its first number', async () => {
    expect((await read(at(1, 0, 1, 1, 2, 0, 2, 1))).names).toBe('1 1.1 1.2 1.2.1 2 2.1.1 2.2');
  });

  it('nest nine levels deep', async () => {
    const { tree } = await read(at(1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 6));
    expect(tree.split(' ').slice(-3)).toEqual([
      '1.1.1.1.1.1.1.1<1.1.1.1.1.1.1',
      '1.1.1.1.1.1.1.1.1<1.1.1.1.1.1.1.1',
      '1.1.1.1.1.1.2<1.1.1.1.1.1',
    ]);
  });

  it('go on across lists of one definition, until one overrides the start', async () => {
    const numbering = [
      definition(1, ...TWO_LEVELS),
      instance(1, 1),
      instance(2, 1),
      instance(3, 1, restart(0, 7)),
    ];
    const lines = [...at(1, 0, 1), ...at(2, 1, 0), ...at(3, 0, 1, 0), ...at(1, 0, 1)];
    expect((await read(lines, { numbering })).names).toBe('1 1.1 1.2 2 7 7.1 8 9 9.1');
  });

  it('take an overridden start once, when its level is first used', async () => {
    const numbering = [
      definition(1, ...TWO_LEVELS),
      instance(1, 1),
      instance(2, 1, restart(0, 7) + restart(1, 5)),
    ];
    const { names } = await read([...at(1, 0, 1), ...at(2, 1, 1, 0, 1)], { numbering });
    expect(names).toBe('1 1.1 1.5 1.6 7 7.1');
  });

  it('take a level that a list overrides', async () => {
    const override = `<w:lvlOverride w:ilvl="1">${level(1, '%1.%2', 'decimalZero')}</w:lvlOverride>`;
    const numbering = [definition(1, ...TWO_LEVELS), instance(1, 1, override)];
    expect((await read(at(1, 0, 1), { numbering })).names).toBe('1 1.01');
  });

  it('run on where a level never restarts', async () => {
    const parts = oneList(level(0, '%1.'), level(1, '%1.%2', 'decimal', '<w:lvlRestart w:val="0"/>'));
    expect((await read(at(1, 0, 1, 0, 1), parts)).names).toBe('1 1.1 2 2.2');
  });

  it('show a roman article as a digit in a legal level', async () => {
    const parts = oneList(
      level(0, 'Article %1', 'upperRoman', '', 4),
      level(1, 'Section %1.%2', 'decimalZero', '<w:isLgl/>'),
    );
    expect((await read(at(1, 0, 1, 0, 1), parts)).tree).toBe('IV 4.01<IV V 5.01<V');
  });

  it('come from a style, the style that it is based on, and a list style', async () => {
    const listed = (id: number) => `<w:pPr><w:numPr><w:numId w:val="${id}"/></w:numPr></w:pPr>`;
    const { names } = await read(
      [
        style('Top'),
        style('Sub'),
        style('Quiet'),
        style('Sub') + numbered(0),
        style('Sub'),
        numbered(2, 1),
      ].map((properties) => p(TEXT, properties)),
      {
        numbering: [
          definition(
            1,
            '<w:styleLink w:val="Terms"/>',
            level(0, '%1.', 'decimal', style('Top')),
            level(1, '%1.%2', 'decimal', style('Sub')),
          ),
          definition(2, '<w:numStyleLink w:val="Terms"/>'),
          instance(1, 1),
          instance(2, 2),
        ],
        styles: [
          `<w:style w:type="numbering" w:styleId="Terms"><w:name w:val="Terms"/>${listed(1)}</w:style>`,
          paragraphStyle('Top', 'Top', listed(1)),
          paragraphStyle('Sub', 'Sub', listed(1)),
          paragraphStyle('Quiet', 'Quiet', '<w:basedOn w:val="Sub"/>'),
        ],
      },
    );
    expect(names).toBe('1 1.1 1.2 1.3 1.4');
  });

  it('survive styles that are based on each other', async () => {
    const styles = [
      paragraphStyle('A', 'A', '<w:basedOn w:val="B"/>'),
      paragraphStyle('B', 'B', '<w:basedOn w:val="A"/>'),
    ];
    expect((await read([p(TEXT, style('A'), numbered(1))], { styles })).names).toBe('1');
  });

  it('are used up by an empty line, but not by a section break', async () => {
    const lines = [
      ...at(1, 0),
      p('', numbered(1), '<w:sectPr/>'),
      ...at(1, 0),
      p('', numbered(1)),
      ...at(1, 0),
    ];
    expect((await read(lines)).names).toBe('1 2 4');
  });

  it('leave letters, bullets and a list of steps in the text of their clause', async () => {
    const { names, body } = await read([
      ...at(1, 0, 1),
      p('by card;', numbered(LIST.letters)),
      p('abroad', numbered(LIST.letters, 1)),
      p('Adult', numbered(LIST.bullets)),
      p('Senior', numbered(LIST.bullets, 1)),
      ...at(LIST.steps, 0, 0),
      ...at(1, 0),
    ]);
    expect(names).toBe('1 1.1 2');
    expect(body('1.1')?.split('\n\n').slice(1)).toEqual([
      '(a) by card;',
      '(i) abroad',
      '- Adult',
      '  - Senior',
      `1\\. ${TEXT}`,
      `2\\. ${TEXT}`,
    ]);
  });

  it('may be ids', async () => {
    expect((await read(at(1, 0, 0), oneList(level(0, 'REQ-%1', 'decimalZero')))).names).toBe('REQ-01 REQ-02');
  });

  it('are digits, with a note, in numerals that are not known', async () => {
    const { names, notes } = await read(at(1, 0, 0), oneList(level(0, '%1.', 'hebrew1')));
    expect([names, ...notes]).toEqual(['1 2', expect.stringContaining('written with digits')]);
  });

  it('may come from fields, and a field with no stored number is reported', async () => {
    const bare = `${fieldMark('begin')}<w:r><w:instrText>LISTNUM</w:instrText></w:r>${fieldMark('end')}`;
    const { names, leftOut } = await read([
      p([r('Article '), field('SEQ Article', '1'), r(' – Sales')]),
      p([field('LISTNUM LegalDefault', '1.1'), r(`\t${TEXT}`)]),
      p([bare, r(TEXT)]),
    ]);
    expect([names, ...leftOut]).toEqual(['1 1.1', expect.stringContaining('LISTNUM')]);
  });

  it.each([
    [49, 'upperRoman', 'XLIX'],
    [28, 'lowerLetter', 'bb'],
    [10, 'russianLower', 'к'],
    [22, 'ordinal', '22nd'],
    [3, 'cardinalText', 'Three'],
    [7, '001, 002, 003, ...', '007'],
    [2e9, 'upperRoman', '2000000000'],
  ])('write %d in %s as %s', (count, format, written) => {
    expect(numeral(count, format)).toBe(written);
  });
});
