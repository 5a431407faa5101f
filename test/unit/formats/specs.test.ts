import { describe, expect, it } from 'vitest';
import { CORPUS } from '../../support/methods';
import { KIRO, OPEN_SPEC, read, SPEC_KIT, SPECS } from './support';

const only = (path: string, from: string | RegExp = '', to = '') =>
  read({ [path]: SPECS[path].replace(from, to) });
const holders = ({ graph, criterion }, id: string) =>
  graph.targets(criterion(id), 'part-of').map((node) => node.id);

describe('spec-kit', () => {
  it('gives scenarios, requirements and outcomes', () => {
    const project = only(SPEC_KIT);
    expect(project.ids).toEqual(['US1.1', 'US1.2', 'FR-001', 'FR-002', 'FR-003', 'SC-001']);
    expect([holders(project, 'US1.2'), holders(project, 'FR-001')]).toEqual([['US1'], ['001-fares']]);
    expect(project.criterion('FR-001')).toMatchObject({
      key: 'specs/001-fares#FR-001',
      method: 'spec-kit',
      title: 'The till MUST charge nothing for 30 minutes',
      line: 23,
    });
    expect([project.editions, project.findings]).toEqual([['spec-kit'], []]);
  });

  it.each([
    '-   FR-002: The till MUST charge 2 after that',
    '* **FR-002:** The till MUST charge 2 after that',
    '- [x] FR-002 — The till MUST charge 2 after that',
    '- FR-002 The till MUST charge 2\nafter that',
    '- **FR-002: The till MUST charge 2** after that',
    '\n**FR-002**: The till MUST charge 2 after that\n',
    '\n### FR-002: The till MUST charge 2 after that\n',
  ])('reads %j like the usual bullet', (written) => {
    const project = only(SPEC_KIT, /- \*\*FR-002.*/, written);
    expect(project.criterion('FR-002').title).toBe('The till MUST charge 2 after that');
    expect([project.ids.length, project.findings]).toEqual([6, []]);
  });

  it('takes neither commentary nor future work for a requirement in force', () => {
    const more =
      '- FR-001 also covers tandems\n- **FR-003a**: It MUST round\n\n### Future Work\n\n- **FR-009**: Tickets\n- **A-1**: An assumption\n\n## Success';
    expect(only(SPEC_KIT, '\n## Success', more).ids.slice(4)).toEqual([
      'FR-003',
      'FR-003a',
      '(FR-009)',
      'SC-001',
    ]);
  });

  it('leaves the spec.md of corpus, and one among fixtures, alone', () => {
    expect(read({ ...CORPUS, [`test/fixtures/${SPEC_KIT}`]: SPECS[SPEC_KIT] }).editions).toEqual(['corpus']);
  });
});

describe('Kiro', () => {
  it('numbers criteria within their requirement', () => {
    const project = only(KIRO);
    expect([project.ids, holders(project, '2.1')]).toEqual([['1.1', '1.2', '1.3', '2.1'], ['2']]);
    expect(project.criterion('1.2').title).toBe('WHEN it locks THE dock SHALL beep');
  });

  it.each([
    ['a list that is all ones', /^\d\./gm, '1.'],
    ['bullets', /^\d\./gm, '-'],
    ['a bold label', /#### (.*)/g, '**$1:**'],
    ['another language', /Requirement (\d)|Acceptance Criteria/g, '要件$1'],
    ['a nested list', '   beep', '   beep\n   1. once\n   2. softly'],
  ])('reads %s', (_, from, to) => {
    expect(only(KIRO, from, to).ids).toEqual(['1.1', '1.2', '1.3', '2.1']);
  });

  it('keeps a requirement without criteria, and one of another series, in sight', () => {
    const more =
      '### Requirement 3\n\nIt is sturdy.\n\n### NFR 1\n\n#### Acceptance Criteria\n\n1. It SHALL be dry\n';
    expect(only(KIRO, /$/, more).ids.slice(4)).toEqual(['3', 'NFR-1.1']);
  });

  it('holds an archive, and the defect that a bugfix describes, not in force', () => {
    const bugfix =
      '### Current Behavior\n\n1.1 WHEN wet it jams\n\n### Expected Behavior\n\n2.1 WHEN wet it SHALL lock\n';
    const files = {
      '.kiro/specs/_archive/docks/requirements.md': SPECS[KIRO],
      '.kiro/specs/rain/bugfix.md': bugfix,
    };
    expect(read(files).ids).toEqual(['(1.1)', '(1.2)', '(1.3)', '(2.1)', '(1.1)', '2.1']);
  });
});

describe('OpenSpec', () => {
  const IDS = ['mail-a-receipt/paid-ride', 'mail-a-receipt/paid-ride-abroad', 'keep-receipts'];

  it('gives scenarios, and a requirement that has none, but nothing from a code fence', () => {
    expect(only(OPEN_SPEC, /$/, '\n```\n### Requirement: Quoted\n```\n').ids).toEqual(IDS);
  });

  it('gives one id however an accent is encoded', () => {
    expect(only(OPEN_SPEC, 'Keep', 'Re\u0301cup').ids.at(-1)).toBe('r\u00e9cup-receipts');
  });

  it('holds a change not in force, and reads no archive', () => {
    const change = `## ADDED Requirements\n### Requirement: Print\nIt SHALL.\n## REMOVED Requirements\n### Requirement: Keep receipts\n`;
    const project = read({
      'openspec/changes/paper/specs/receipts/spec.md': change,
      'openspec/changes/archive/2026-03-02-mail/specs/receipts/spec.md': SPECS[OPEN_SPEC],
    });
    expect(project.criteria).toMatchObject([{ id: 'print', live: false, status: 'proposed' }]);
  });

  it("changes a scenario's wording with its requirement's, but not with a line break", () => {
    const wording = (from, to) => only(OPEN_SPEC, from, to).criterion(IDS[0]).wording;
    expect(wording('mail one', 'mail\none')).toBe(wording('', ''));
    expect(wording('mail one', 'mail no')).not.toBe(wording('', ''));
  });
});

it.each([
  ['[NEEDS CLARIFICATION: in which currency?]', true],
  ['[specific capability, e.g., "take coins"]', true],
  ['[expected outcome]', true],
  ['TBD', true],
  ['\n  - **[NEEDS CLARIFICATION]**', true],
  ['`[NEEDS CLARIFICATION]`', false],
  ['and say "You did [action]"', false],
  ['as in [the system](till.md), on [Y/n]', false],
])('takes %j for unfinished: %s', (words, isOpen) => {
  const { criterion } = only(SPEC_KIT, 'after that', words);
  expect(criterion('FR-002').openBecause !== undefined).toBe(isOpen);
});

it('holds the scenarios of an unfinished story open', () => {
  const { criteria } = only(SPEC_KIT, 'Short rides', '[Brief Title]');
  expect(criteria.flatMap(({ id, openBecause }) => (openBecause ? id : []))).toEqual(['US1.1', 'US1.2']);
});

it('reports an id that is defined twice, and a failed merge', () => {
  expect(only(SPEC_KIT, 'FR-003', 'FR-002').findings).toEqual([`duplicate-id ${SPEC_KIT}:26`]);
  expect(only(KIRO, '   beep', '<<<<<<< HEAD\nbeep\n=======\nring\n>>>>>>> work').findings).toEqual([
    `unreadable-file ${KIRO}:13`,
  ]);
});
