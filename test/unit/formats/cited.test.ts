import { describe, expect, it } from 'vitest';
import { citedTests } from '../../../src/main/core/formats/cited';
import { Gathering } from '../../../src/main/core/formats/criteria';
import { Graph } from '../../../src/main/core/model/graph';
import { sourceFiles } from '../../support/renar';
import { KIRO, MARKDOWN_IDS, read, SPEC_KIT, SPECS } from './support';

const TEST = 'test/a.test.js';
const test = (title: string, body = 'run();') => `test('${title}', () => {\n  ${body}\n});\n`;
const citing = (text: string, path = TEST, more = {}) => read({ ...SPECS, ...more, [path]: text });

describe('how an id is written', () => {
  it.each([
    ['FR-001 and (SC-001).', 'FR-001 SC-001'],
    ['FR-001..FR-003', 'FR-001 FR-002 FR-003'],
    ['FR-001/003', 'FR-001 FR-003'],
    ['US1.2', 'US1.2'],
    ['US1-AS1, User Story 1, Scenario 2', 'US1.1 US1.2'],
    ['**Validates: Requirements 1.1, 2.1**', '1.1 2.1'],
    ['_Requirements: 1.1-1.3_', '1.1 1.2 1.3'],
    ['Requirements: 1.1 (locks),\n// 1.3 and 2.1', '1.1 1.3 2.1'],
    ['(Requirement 1.2) takes 1.3 seconds', '1.2'],
    ['Req. 1.1, 2 times', '1.1'],
    ['Requirements:\n// - 1.1: locks in 1.2 s\n// - 1.3 - blinks', '1.1 1.3'],
    ['FR-001を確認', 'FR-001'],
    ['Requirement 2', '2.1'],
    ['(spec: Mail a receipt — Paid ride)', 'mail-a-receipt/paid-ride'],
    ['Scenario: paid ride (abroad)', 'mail-a-receipt/paid-ride-abroad'],
    ['spec: receipts/keep-receipts', 'keep-receipts'],
  ])('links %j', (comment, ids) => {
    const { links, findings } = citing(`// ${comment}\n${test('pays')}`);
    expect([links, findings]).toEqual([{ pays: ids }, []]);
  });

  it.each([
    'version 1.1, req 2',
    'meets the requirements. 1.1 is next',
    'NFR-001, XFR001 and SYS-FR-001',
    'Scenario: a paid ride at night',
    'the requirement 2.25ms',
    'TODO: FR-001',
    'FR-001 is not covered here',
    "FR-001\n// test('is free', () => {});",
  ])('links nothing for %j', (comment) => {
    const { links, findings } = citing(`// ${comment}\n${test('pays', "parse('FR-002');")}`);
    expect([links, findings]).toEqual([{}, []]);
  });

  it.each(['FR-0011', 'FR-001a', 'FR-001.2', 'Requirements: 1.4', '(spec: Mail a receipt — Free ride)'])(
    'reports %j, which is defined nowhere',
    (comment) => {
      const { links, findings } = citing(`/* Fares\n * ${comment}\n */\n${test('pays')}`);
      expect([links, findings]).toEqual([{}, [`citation-unknown ${TEST}:2`]]);
    },
  );
});

describe('where an id stands', () => {
  it('decides which tests it links', () => {
    const text = `// SC-001\nimport a from 'a';\n
describe('FR-001 fares', () => {
  // US1.1

  it('one', () => { run(); }); // US1.2
  // FR-002

  it('two', () => { run(); });
  it('three', () => { run(); });
  // FR-003

  it('four', () => {
    // Requirement 2.1
    run();
  });
});
// Requirement 1.1
function helper() {}
`;
    const { links, findings } = citing(text);
    expect(links).toEqual({
      file: 'SC-001',
      'FR-001 fares::one': 'FR-001 US1.1 US1.2',
      'FR-001 fares::two': 'FR-001 FR-002 US1.1',
      'FR-001 fares::three': 'FR-001 FR-002 US1.1',
      'FR-001 fares::four': '2.1 FR-001 FR-003 US1.1',
    });
    expect(findings).toEqual([`citation-unplaced ${TEST}:19`]);
  });

  it.each([
    [
      'test_a.py',
      `class TestFares:
    """SC-001"""
    def test_fr_001_free(self):
        run()
        # FR-002
    @mark.requirement(
        "FR-003")
    @mark.parametrize("id", ["US1.1"])
    def test_requirement_1_2(self):
        """US1.2"""
`,
      {
        'TestFares::test_fr_001_free': 'FR-001 FR-002 SC-001',
        'TestFares::test_requirement_1_2': '1.2 FR-003 SC-001 US1.2',
      },
    ],
    [
      'a_test.go',
      `package a\n\nfunc TestFR001Free(t *testing.T) {
  // FR-002
  t.Run("paid", func(t *testing.T) { run() })
  for _, row := range []row{{name: "SC-001"}} {
    t.Run(row.name, func(t *testing.T) { run() })
  }
}\n`,
      { TestFR001Free: 'FR-001 SC-001', 'TestFR001Free::paid': 'FR-002' },
    ],
    [
      'ATest.java',
      `@Tag("FR-001")\nclass ATest {\n  /** FR-002 */\n  @Test\n  @DisplayName("SC-001")\n  void free() { run(); }\n  @Test void paid() { run(); }\n}\n`,
      { 'ATest::free': 'FR-001 FR-002 SC-001', 'ATest::paid': 'FR-001' },
    ],
    [
      'src/a.rs',
      `//! FR-001\n\n/// FR-002\nfn fare() {}\n#[cfg(test)]\nmod tests {\n  // FR-003\n  #[test]\n  fn free() { fare(); }\n}\n`,
      { 'tests::free': 'FR-003' },
    ],
    [
      'a.feature',
      `@FR-001\nFeature: Fares\n\n  @FR-002 @req-1.2\n  Scenario: Free\n    Given FR-003\n\n  # SC-001\n  Scenario: Paid\n    Given a ride\n`,
      { 'Fares::Free': '1.2 FR-001 FR-002', 'Fares::Paid': 'FR-001 SC-001' },
    ],
    [
      'a.test.js',
      "describe('Mail a receipt', () => {\n  it('paid ride', { tag: '@FR-001' }, () => { run(); });\n});\n",
      { 'Mail a receipt::paid ride': 'FR-001 mail-a-receipt/paid-ride' },
    ],
    ['test/helper.js', '// FR-001\nexport const ride = 30;\n', {}],
  ])('is read in %s', (path, text, links) => {
    expect(citing(text, path).links).toEqual(links);
  });

  it('links the whole of a listed file in a language without an outline', () => {
    const testing = { 'TESTING.md': '---\nsuite: bats .\ntest_files: "*.bats"\n---\n' };
    expect(citing('@test "FR-001 is free" {\n  run\n}\n', 'a.bats', testing).links).toEqual({
      file: 'FR-001',
    });
  });

  it('gives a check the same key, id and wording when lines move', () => {
    const text = `${test('FR-001 free')}for (const n of [1]) test(\`FR-002 ride \${n}\`, () => run());\n`;
    const checks = (before: string) =>
      citing(before + text).graph.checks.map(({ key, id, wording }) => ({ key, id, wording }));
    expect(checks('').map(({ id }) => id)).toEqual(['a.test.js::FR-001 free', 'a.test.js::FR-002 ride …']);
    expect(checks(test('new'))).toEqual(checks(''));
  });
});

describe('an id of several documents', () => {
  const SECOND = {
    'specs/002-season-tickets/spec.md': SPECS[SPEC_KIT].replace('FR-003', 'FR-004'),
    '.kiro/specs/bells/requirements.md': SPECS[KIRO],
  };
  const owners = (text: string, path = TEST, more = {}) => {
    const { graph, findings } = citing(text, path, { ...SECOND, ...more });
    return [
      ...graph.checks.flatMap((check) => graph.targets(check, 'verifies').map(({ key }) => key)),
      ...findings,
    ];
  };
  const TICKETS = ['specs/002-season-tickets#FR-001'];

  it('links nothing, and is reported once for a file', () => {
    expect(owners(test('FR-001 a') + test('FR-001 b'))).toEqual([`citation-ambiguous ${TEST}:1`]);
    expect(owners(test('FR-001 for fares and season tickets'))).toEqual([`citation-ambiguous ${TEST}:1`]);
  });

  it('is settled by the test, its file or its path, the nearest first', () => {
    expect(owners(test('season-tickets#FR-001'), 'fares.test.js')).toEqual(TICKETS);
    expect(owners(`// Feature: fares\n\n// See specs/002-season-tickets\n${test('FR-001')}`)).toEqual(
      TICKETS,
    );
    expect(owners(`// Feature: season-tickets\n\n${test('FR-001')}`, 'fares.test.js')).toEqual(TICKETS);
    expect(owners(test('FR-001'), 'src/SeasonTickets.test.js')).toEqual(TICKETS);
    expect(owners(`// Tests of the bells\n\n${test('Requirement 1.1')}`)).toEqual(['.kiro/specs/bells#1.1']);
  });

  it('is that of its own package', () => {
    const own = { [`till/${SPEC_KIT}`]: SPECS[SPEC_KIT] };
    expect(owners(test('FR-001'), 'till/a.test.js', own)).toEqual(['till/specs/001-fares#FR-001']);
  });

  it("is never another feature's than the one that is named", () => {
    expect(owners(`// Feature: fares\n${test('FR-004')}`)).toEqual([`citation-unknown ${TEST}:2`]);
  });
});

describe('imported ids', () => {
  function linked(ids: string[], text: string, location?: string) {
    const found = new Gathering('imported', {});
    const at = { file: 'hire.yaml', line: 1, title: 'Hire' };
    const document = found.node('group', 'document', { key: 'hire', id: 'hire', ...at });
    const claims = ids.map((id) => found.within(document, 'criterion', 'requirement', { id, ...at }));
    if (location) found.checkOf(claims[0], 'T1', 'Listed', { location });
    const { links } = citedTests(new Graph(found.reading()), sourceFiles({ [TEST]: text }));
    return links.map(({ to }) => to.replace('hire#', ''));
  }

  it('match whole, in their own spelling first', () => {
    const ids = ['SYS-12', 'SYS-1', 'REQ_004', 'SRS.1.2', 'SRS-1-2', 'SRS.1', 'REQ-LOGIN', 'HW 7'];
    expect(linked(ids, test('SYS-12, req_004, SRS.1.2, REQ-LOGIN, HW 7'))).toEqual([
      'SYS-12',
      'REQ_004',
      'SRS.1.2',
      'REQ-LOGIN',
      'HW 7',
    ]);
  });

  it('that are numbers or words match only when called requirements', () => {
    const ids = ['12', '3.1', 'login', 'S-3', 'REQ-1', 'opens the dock'];
    expect(linked(ids, test('login takes 12 or 3.1 s', '// req1 goes to s3, and opens the dock'))).toEqual(
      [],
    );
    expect(linked(ids, test('opens the dock', '// Requirements: 12, login'))).toEqual([
      'opens the dock',
      '12',
      'login',
    ]);
  });

  it('get no second check for a test that the source lists', () => {
    expect(linked(['SYS-1', 'SYS-2'], test('SYS-1 SYS-2'), `${TEST}::SYS-1 SYS-2`)).toEqual(['SYS-2']);
  });
});

it('links 10,000 tests to as many ids', () => {
  const numbers = Array.from({ length: 10_000 }, (_, at) => at);
  const files = { ...MARKDOWN_IDS, 'docs/hire.md': numbers.map((n) => `- REQ-${n}: It works\n`).join('') };
  for (const n of numbers)
    files[`test/${n % 500}.test.js`] =
      `${files[`test/${n % 500}.test.js`] ?? ''}// REQ-${n}\n${test(`ride ${n}`)}`;
  const { links } = read(files);
  expect([Object.keys(links).length, links['ride 9876']]).toEqual([10_000, 'REQ-9876']);
});
