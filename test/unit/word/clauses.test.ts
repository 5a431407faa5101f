import { describe, expect, it } from 'vitest';
import { bold, fieldMark, fieldStart, LIST, numbered, p, r, style, table } from '../../support/word';
import { heading, read } from './read';

const TEXT = 'The ferry sails on time.';
const typed = (...numbers: string[]) => numbers.map((number) => `${number} ${TEXT}`);

describe('typed numbers', () => {
  it.each([
    ['tabs', ['1\tSales', `1.1\t${TEXT}`, '2\tRefunds'], '1 1.1<1 2'],
    ['articles', ['Article 4 – Sales', ...typed('4.1'), 'ARTICLE 5', 'REFUNDS', TEXT], '4 4.1<4 5'],
    ['sections', typed('Section 1.', 'Section 2.'), '1 2'],
    ['Russian', ['Статья 5. Продажа', '5.1.Билет продаётся онлайн.', 'Статья 6. Возврат'], '5 5.1<5 6'],
    ['one paragraph', [['1. Sales', ...typed('1.1', '1.2')].join('\n')], '1 1.1<1 1.2<1'],
    ['words', ['Article One', TEXT, 'Article Two', TEXT], 'One Two'],
    ['a flat list', typed('1.', '2.', '4.'), '1 2 4'],
    ['roman numerals', ['I. Sales', TEXT, 'II. Refunds', TEXT], 'I II'],
    ['zeros', ['1.0 Sales', ...typed('1.1'), '2.0 Refunds', ...typed('2.1')], '1.0 1.1<1.0 2.0 2.1<2.0'],
    ['an inserted clause', typed('1.1', '1.1A', '1.2'), '1.1 1.1a 1.2'],
    ['ids', ['1. Sales', ...typed('1.1', 'FR-1', 'FR-2:', '1.2')], '1 1.1<1 FR-1<1.1 FR-2<1.1 1.2<1'],
    ['subclauses in lower case', ['1.1 The port shall:', '1.1.1 sell tickets.'], '1.1 1.1.1<1.1'],
    [
      'a mixture',
      [p('Sales', numbered(1)), ...typed('1.1'), '2. Refunds', ...typed('2.1')],
      '1 1.1<1 2 2.1<2',
    ],
    [
      'chapters of articles',
      ['Chapter 1. Sales', ...typed('Article 1.'), 'Chapter 2. Refunds', ...typed('Article 2.')],
      'Chapter-1 1<Chapter-1 Chapter-2 2<Chapter-2',
    ],
    [
      'a count that runs through parts',
      ['Part A – Sales', ...typed('1.', '2.'), 'Part B – Refunds', ...typed('3.')],
      'A 1<A 2<A B 3<B',
    ],
    [
      'sections that start again',
      ['Article I', ...typed('Section 1.'), 'Article II', ...typed('Section 1.', 'Section 2.')],
      'I 1<I II Article-II/1<II Article-II/2<II',
    ],
  ])('are read in %s', async (_, lines, tree) => {
    expect((await read(lines)).tree).toBe(tree);
  });

  it.each([
    '2027 is the first season.',
    '2027. The first season.',
    '1.2 million tickets are sold.',
    '1.2 GB is the limit.',
    '1.500 Tickets are free.',
    '01.02.2027 The season starts.',
    '2. January 2027',
    '2 Adults travel free.',
    'Clause 1.2 (Refunds) applies.',
    'Section 2 of the Act applies.',
    'A ticket is personal.',
  ])('are not seen in "%s"', async (line) => {
    const { names, body } = await read([...typed('1.', '1.1'), line]);
    expect(names).toBe('1 1.1');
    expect(body('1.1')).toContain(line.slice(-6));
  });

  it('are reported when they are out of sequence and stay text', async () => {
    const { names, notes } = await read([...typed('1.1'), '14.30 Boarding closes.', ...typed('1.2')]);
    expect([names, ...notes]).toEqual(['1.1 1.2', expect.stringMatching(/out of sequence.*14\.30/)]);
  });

  it('are told from the parties and from lists inside a clause', async () => {
    const { names, body } = await read([
      ...['1. North Port Ltd', '2. Keel Software Ltd'],
      ...['1. Sales', '1.1 The steps are:', '1. Choose.', '2. Pay.', '3. Board.'],
      ...['2. Refunds', '2.1 The steps are:', '1. Ask.', '2. Wait.'],
      ...['3. Reports', TEXT],
    ]);
    expect(names).toBe('1 1.1 2 2.1 3');
    expect(body('1.1')).toContain('Board');
  });

  it('keep both clauses when one is used twice', async () => {
    const { names, body, notes } = await read([
      ...typed('1.1', '1.2'),
      '1.2 Dogs travel free.',
      ...typed('1.3'),
    ]);
    expect(names).toBe('1.1 1.2 Repeat-2/1.2 1.3');
    expect(body('Repeat-2/1.2')).toBe('Dogs travel free.');
    expect(notes).toEqual([expect.stringContaining('§Repeat-2/1.2')]);
  });

  it('give short names however often one is repeated', async () => {
    const { names } = await read(typed('1.1', '1.2', '1.1', '1.2', '1.1', '1.1'));
    expect(names).toBe('1.1 1.2 Repeat-2/1.1 Repeat-2/1.2 Repeat-3/1.1 Repeat-4/1.1');
  });

  it('keep a second set of terms together', async () => {
    const { names } = await read(typed('1.', '1.1', '1.', '1.1', '1.2', '2.', '2.1'));
    expect(names).toBe('1 1.1 Repeat-2/1 Repeat-2/1.1 Repeat-2/1.2 Repeat-2/2 Repeat-2/2.1');
  });
});

describe('titles', () => {
  it('come from the line of the number, the line below, or the text', async () => {
    const { title, titleOf, body } = await read([
      p(bold('Ferry tickets')),
      ...[
        'Article 1',
        'Sales',
        '1.1 Cards. Any card is taken.',
        '1.2 The port shall sell seats',
        'And cabins.',
      ],
    ]);
    expect([title, titleOf('1'), titleOf('1.1')]).toEqual(['Ferry tickets', 'Sales', 'Cards']);
    expect(body('1.2')).toBe('The port shall sell seats\n\nAnd cabins.');
  });
});

describe('a table of contents', () => {
  const terms = ['1. Sales', ...typed('1.1'), '2. Refunds', ...typed('2.1')];

  it.each([
    ['a field', [p([fieldStart('TOC'), r('1. Sales\t2')]), p([r('2. Refunds\t3'), fieldMark('end')])]],
    ['its style', [p('1. Sales\t2', style('TOC1')), p('2. Refunds\t3', style('TOC1'))]],
  ])('is left out by %s', async (_, contents) => {
    const { markdown, leftOut } = await read([...contents, ...terms]);
    expect(markdown).toBe((await read(terms)).markdown);
    expect(leftOut).toEqual(['The table of contents is left out.']);
  });

  it.each([
    [['Article 1. Sales\t2', 'Article 2. Refunds\t3']],
    [['Article 1. Selling.......2']],
    [['Contents', 'Article 1. Sales', 'Article 2. Refunds']],
  ])('holds no clauses when it is typed: %j', async (contents) => {
    const { names, body } = await read([...contents, 'Article 1. Sales', TEXT, 'Article 2. Refunds', TEXT]);
    expect([names, body('1')]).toEqual(['1 2', TEXT]);
  });
});

describe('annexes', () => {
  const main = [p('Sales', numbered(1)), p(TEXT, numbered(1, 1))];

  it('prefix all their clauses when a number clashes', async () => {
    const again = [0, 1, 0].map((at) => p(TEXT, numbered(LIST.clausesAgain, at)));
    const { tree, titleOf, notes } = await read([...main, heading(1, 'ANNEX 1 – Fares'), ...again]);
    expect(tree).toBe('1 1.1<1 Annex-1 Annex-1/1<Annex-1 Annex-1/1.1<Annex-1/1 Annex-1/2<Annex-1');
    expect(titleOf('Annex-1')).toBe('Fares');
    expect(notes).toEqual([expect.stringContaining('§Annex-1/1.1')]);
  });

  it('keep numbers of their own, and are one clause when they have none', async () => {
    const { tree, body } = await read([
      ...main,
      p(bold('Appendix A')),
      ...typed('A.1'),
      p(bold('Schedule 2: Piers')),
      TEXT,
    ]);
    expect(tree).toBe('1 1.1<1 Appendix-A A.1<Appendix-A Schedule-2');
    expect(body('Schedule-2')).toBe(TEXT);
  });

  it('are not started by a title, a list of annexes or a sentence', async () => {
    const { names } = await read([
      ...[p('Ferry tickets', style('Title')), p(bold('Приложение № 1 к договору')), ...main],
      ...[
        'Annex 1 – Fares',
        'Annex 2 – Piers',
        'Annex 1 sets the fares.',
        'Schedule',
        p(TEXT, numbered(1, 1)),
      ],
    ]);
    expect(names).toBe('1 1.1 1.2');
  });
});

describe('tables', () => {
  const main = [heading(1, '1. Sales')];

  it('give a clause for each row of requirements', async () => {
    const rows = table(['No.', 'Priority', 'Requirement'], ['1.1', 'High', 'Sell seats'], ['1.2', '', TEXT]);
    const { tree, body } = await read([...main, rows]);
    expect(tree).toBe('1 1.1<1 1.2<1');
    expect(body('1.1')).toBe('Sell seats\n\nPriority: High');
  });

  it('name rows after their clause when they count from one', async () => {
    const rows = table(...[1, 2].map(() => [[p('', numbered(LIST.steps))], 'The port shall sell seats.']));
    const { tree } = await read([...typed('1.1'), rows, heading(1, '2. Refunds')]);
    expect(tree).toBe('1.1 Clause-1.1/1<1.1 Clause-1.1/2<1.1 2');
  });

  it.each([
    ['prices', ['No.', 'Fare'], ['1', 'Adult | child']],
    ['versions', ['Version', 'Change'], ['1.2', 'The port shall now sell cabins.']],
    ['references', ['Clause', 'Requirement'], ['1.1', 'Checked at the pier by the crew']],
  ])('of %s stay tables', async (_, head, row) => {
    const { names, body } = await read([...main, ...typed('1.1'), table(head, row)]);
    expect(names).toBe('1 1.1');
    expect(body('1.1')).toContain(
      `| ${head.join(' | ')} |\n| --- | --- |\n| ${row[0]} | ${row[1]?.replace('|', '\\|')} |`,
    );
  });

  it('that set two languages side by side give each clause once', async () => {
    const { names, body } = await read([
      table([`1.1 ${TEXT}`, '1.1 Паром отходит вовремя.'], [`1.2 ${TEXT}`, '1.2 Да.']),
    ]);
    expect([names, body('1.1')]).toEqual(['1.1 1.2', `${TEXT}\n\n1.1 Паром отходит вовремя.`]);
  });
});

describe('text around the clauses', () => {
  it.each([
    ['a formula', ['IN WITNESS WHEREOF the parties sign.']],
    ['lines', ['For the Port:', 'Name: ________']],
    ['a table', [table(['Port', 'Vendor'], ['________ / Director', '________ / Director'])]],
  ])('keeps signatures with %s out of the last clause', async (_, signatures) => {
    const { body, markdown } = await read([...typed('1.1'), 'The fare is ______ euros.', ...signatures]);
    expect(body('1.1')).toMatch(/euros\.$/);
    expect(markdown).toMatch(/\n---\n\n.*(?:WITNESS|Port)/);
  });

  it('keeps a subheading in its clause, and reports text that is in none', async () => {
    const { body, notes, markdown } = await read([
      ...['The port must be open.', heading(1, '1. Sales'), heading(2, 'Cabins'), TEXT],
      ...[heading(1, 'Glossary'), 'A pier is a dock.', heading(1, '2. Refunds')],
    ]);
    expect(body('1')).toBe(`Cabins\n\n${TEXT}`);
    expect(markdown).toContain('## Glossary\n\nA pier is a dock.');
    expect(notes).toEqual([expect.stringContaining('what stands before the first clause, “Glossary”')]);
  });
});

describe('a contract with no numbers', () => {
  it('has a clause for each heading, whatever lists stand under them', async () => {
    const { tree, notes } = await read([
      ...[heading(1, 'Ticket sales'), ...typed('1.', '2.'), heading(2, 'Limits'), TEXT],
      ...[heading(1, 'Refunds'), ...typed('1.'), heading(2, 'Limits'), TEXT],
    ]);
    expect(tree).toBe('Ticket-sales Limits<Ticket-sales Refunds Refunds/Limits<Refunds');
    expect(notes[0]).toContain('each heading is a clause');
  });

  it('has a clause for each paragraph and table when it has no headings either', async () => {
    const { names, body, titleOf } = await read([
      TEXT,
      'Fares are:',
      p('Adult', numbered(LIST.bullets)),
      table(['Pier', 'North']),
    ]);
    expect(names).toBe('Paragraph-1 Paragraph-2 Paragraph-3');
    expect([body('Paragraph-2'), titleOf('Paragraph-3')]).toEqual(['Fares are:\n\n- Adult', 'Pier, North']);
  });
});

describe('an amendment', () => {
  const amend = (...lines: string[]) => read(lines, undefined, true);

  it.each([
    [
      'far from its own',
      ['1. Clause 3.2 is replaced by:', ...typed('3.2', '3.2.1'), '2. The rest stands.'],
      '1 2',
    ],
    [
      'next after its own',
      ['1. Clause 1.1 is replaced by:', ...typed('1.1', '1.2'), '2. The rest stands.'],
      '1 2',
    ],
    [
      'the same as its next',
      ['1. Clause 2 now reads:', '2. Refunds', ...typed('2.1'), '2. The rest stands.'],
      '1 2',
    ],
    [
      'among its subclauses',
      ['1. Changes', '1.1 Clause 1.2 now reads:', ...typed('1.2'), '1.2 The rest stands.'],
      '1 1.1 1.2',
    ],
    [
      'after numbered parties',
      [
        '1. North Port Ltd',
        '2. Keel Ltd',
        '1. Clause 4.1 now reads:',
        ...typed('4.1'),
        '2. The rest stands.',
      ],
      '1 2',
    ],
  ])('keeps a quoted number %s as text', async (_, lines, own) => {
    const { names, body, notes } = await amend(...lines);
    const [quoting = '', last = ''] = own.split(' ').slice(-2);
    expect(names).toBe(own);
    expect(body(quoting)).toContain(TEXT);
    expect(body(last)).toBe('The rest stands.');
    expect(notes).toEqual([expect.stringContaining('quoted from the contract')]);
  });

  it('with no numbers of its own keeps a quote with what leads in to it', async () => {
    const { names, body } = await amend('Clause 1.1 is replaced by:', ...typed('1.1'), 'The rest stands.');
    expect(names).toBe('Paragraph-1 Paragraph-2');
    expect(body('Paragraph-1')).toContain(TEXT);
  });
});
