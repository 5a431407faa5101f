import { describe, expect, it } from 'vitest';
import { whyHollow } from '../../../src/main/core/criteria/hollow';
import { faultsOf, isNone } from '../../../src/main/core/flow/completeness';
import { readExpected } from '../../../src/main/core/flow/expected';
import { suggestType } from '../../../src/main/core/flow/types';
import { commandIn, entriesIn } from '../../../src/main/core/formats/flow/bundle';
import { hasOnlyGrown } from '../../../src/main/core/lyceum/frozen';
import { fromExitCode } from '../../../src/main/core/testing/suite-outcomes';
import { vagueWordsIn } from '../../../src/main/core/yoke/observable';
import {
  BUNDLE,
  CORPUS,
  CRITERIA,
  FLOW,
  LYCEUM,
  lyceumTesting,
  SPEC,
  TASK,
  testFile,
  testOf,
  YOKE,
} from '../../support/methods';
import { graphOf, outlineOf } from './support';

describe('Lyceum', () => {
  it('reads rows and wrapped bullets, and takes no mention or brief for a definition', () => {
    const graph = graphOf({
      ...LYCEUM,
      'lyceum/spec/brief.md': '| AC8 | quoted |\n',
      'lyceum/spec/more.md':
        'See AC1.\n- **AC5:** not one\n  * **AC6** Says "withdrawn" inside\n| AC7 | Later (Deferred after v1.) |\n| AC9 | **Withdrawn.** Old |\n',
    });
    const criteria = graph.nodes.filter(({ role }) => role === 'criterion');
    expect(criteria.map(({ id, status = 'live' }) => `${id} ${status}`)).toEqual([
      'AC1 live',
      'AC3 withdrawn',
      'AC2 live',
      'AC6 live',
      'AC7 deferred',
      'AC9 withdrawn',
    ]);
    expect(graph.node('AC2').title).toBe('A longer ride costs 2');
  });

  it('maps an id to the test that holds it or follows it', () => {
    expect(graphOf(LYCEUM).checks.map(({ check }) => check.location)).toEqual([
      'test/fare.test.mjs::AC1 free ride',
      'test/fare.test.mjs::paid ride',
    ]);
  });

  it.each([
    ['pay_AC1', true],
    ['(AC1)', true],
    ['AC10', false],
    ['XAC1', false],
    ['ac1', false],
  ])('takes %s for AC1: %s', (title, maps) => {
    const graph = graphOf({
      ...LYCEUM,
      'test/fare.test.mjs': testFile(testOf(title, 30, 0)),
      'AC1.test.mjs': '',
      'notes.mjs': '// AC1',
    });
    expect(outlineOf(graph)[0]).toBe(maps ? 'AC1 test' : 'AC1');
  });

  it('keeps both definitions of an id in sight', () => {
    const graph = graphOf({ ...LYCEUM, 'lyceum/spec/more.md': '| AC1 | Another |\n' });
    expect(graph.nodes.filter(({ id }) => id === 'AC1')).toHaveLength(2);
    expect(graph.findings).toContainEqual(
      expect.objectContaining({ rule: 'duplicate-id', file: 'lyceum/spec/more.md', line: 1 }),
    );
  });

  it.each([
    ['a new test', (text) => `${text}${testOf('other', 1, 0)}`, true],
    ['a changed line', (text) => text.replace('31', '45'), false],
    ['a return slipped in', (text) => text.replace('  assert', '  return;\n  assert'), false],
    ['a comment around it', (text) => `${text.replace("test('", "/*\ntest('")}*/\n`, false],
  ])('a frozen repro with %s has only grown: %3$s', (_, edit, grown) => {
    const before = testFile(testOf('repro', 31, 2));
    expect(hasOnlyGrown(before, edit(before), 'repro')).toBe(grown);
  });
});

describe('corpus', () => {
  const commands = (graph) =>
    graph.checks.map(({ check }) => check.command?.text ?? check.location ?? check.manual);
  const withoutSpec = Object.fromEntries(Object.entries(CORPUS).filter(([path]) => path !== SPEC));

  it('reads headed criteria, and leaves the spec to itself', () => {
    const graph = graphOf({ ...CORPUS, [SPEC]: CORPUS[SPEC].replace('SPEC-fares', 'SPEC-data-fares') });
    expect(outlineOf(graph)).toEqual(['AC-001 test', 'AC-002 command', 'AC-003 manual']);
    expect(commands(graph)).toEqual([
      'node --test test/fare.test.mjs',
      'node --check fare.mjs',
      'tone needs a reader',
    ]);
    expect(graph.nodes.filter(({ method }) => !method)).toEqual([]);
  });

  it('reads the table, against the early Commands table', () => {
    const graph = graphOf({
      ...withoutSpec,
      'AGENTS.md':
        '## Commands\n\n| Command | Placeholder | Yours |\n|--|--|--|\n| `Test` | `{{cmdTest}}` | `npm test` |\n| `Lint` | `{{cmdLint}}` | `npm run lint \\| sort` |\n',
      '.agents/specs/fares.md': `## Acceptance criteria

| Criterion | Check kind | Binding | Result |
|---|---|---|---|
| **AC1:** Free | \`test\` | \`test/fare.test.mjs\` | |
| **AC2:** Tidy | \`command\` | \`AGENTS.md > Commands > Lint\` | |
| **AC3:** Calm | \`manual\` | needs a reader | n/a |

- [ ] **AC4:** Unbound
`,
    });
    expect(outlineOf(graph)).toEqual(['AC1 test', 'AC2 command', 'AC3 manual', 'AC4']);
    expect(commands(graph)).toEqual([
      'npm test -- test/fare.test.mjs',
      'npm run lint | sort',
      'needs a reader',
    ]);
  });

  const table = (...rows: string[]) => ({
    ...CORPUS,
    [SPEC]: `---\ntype: spec\nid: S\n---\n## Acceptance criteria\n\n| Criterion | Check kind | Binding |\n|--|--|--|\n${rows.join('\n')}\n`,
  });

  it.each([
    ['`cmdLint` and `node a.mjs`, then `node b.mjs`', ['node a.mjs', 'node b.mjs']],
    ['`cmdLint`\nVerify with: `node a.mjs`', ['node a.mjs']],
    ['`cmdLint`, which reads `a.mjs` and `b.mjs`', []],
  ])('keeps every binding of: %s', (written, others) => {
    const graph = graphOf({ ...CORPUS, [SPEC]: CORPUS[SPEC].replace('`cmdLint`', written) });
    expect(commands(graph).slice(1, -1)).toEqual(['node --check fare.mjs', ...others]);
  });

  it('keeps both bindings of a cell', () => {
    expect(commands(graphOf(table('| **AC1:** Tidy | command | `cmdLint`, `cmdTest` |')))).toEqual([
      'node --check fare.mjs',
      'node --test',
    ]);
  });

  it('reports a row that has no id', () => {
    expect(graphOf(table('| Tidy | command | `cmdLint` |')).findings).toEqual([
      expect.objectContaining({ rule: 'corpus-no-id', severity: 'error', line: 9 }),
    ]);
  });

  const SOL = {
    ...withoutSpec,
    'fares.swarm.md':
      'REQ AC-001:\nTHE till MUST charge nothing\nVERIFY BY test:unit:cmdTest:fare.test.mjs#free_ride\nCONSTRAINT C-001:\nTHE code MUST parse\nVERIFY BY static:cmdLint:parses\n\n```\nREQ AC-009:\n```\n',
  };

  it('reads SOL', () => {
    expect(outlineOf(graphOf(SOL))).toEqual(['AC-001 test', 'C-001 command']);
    expect(commands(graphOf(SOL))).toEqual(['node --test test/fare.test.mjs', 'node --check fare.mjs']);
  });

  it('leaves a test to the suite where that writes reports', () => {
    expect(commands(graphOf({ ...SOL, 'TESTING.md': lyceumTesting() }))[0]).toBe(
      'test/fare.test.mjs::free ride',
    );
  });

  it("passes over another tool's spec", () => {
    expect(graphOf({ 'docs/api.md': '---\ntype: spec\nid: api\n---\n# API\n' }).nodes).toEqual([]);
  });
});

describe('flow', () => {
  it.each([
    ['The endpoint answers with status code 401', 'api'],
    ['The page shows the total', 'ui'],
    ['An invalid card gives an error message', 'error'],
    ['Search answers within 200 ms', 'performance'],
    ['The environment overrides the setting', 'config'],
    ['It converts miles', 'data'],
    ['The payload fits the schema', 'contract'],
    ['When a ride ends then it should return the page', 'behavioral'],
    ['Rides are counted', 'behavioral'],
  ])('suggests a type for "%s"', (text, type) => {
    expect(suggestType(text).type).toBe(type);
  });

  it.each([
    ['exits 0 and prints "3 passed, 0 failed"', [{ exitCode: 0 }, { contains: '3 passed, 0 failed' }], []],
    [
      'Exit code 2; output does not contain `secret`, `token`',
      [{ exitCode: 2 }, { lacks: 'secret' }, { lacks: 'token' }],
      [],
    ],
    ['no output', [{ empty: true }], []],
    ['exits with a non-zero code', [{ exitCode: 'non-zero' }], []],
    ['all tests pass, and the chart looks smooth', [{ exitCode: 0 }], ['the chart looks smooth']],
    ['prints "a" or "b"', [], ['prints "a" or "b"']],
    ['fewer than three "warn" lines', [], ['fewer than three "warn" lines']],
  ])('holds output against: %s', (text, expects, prose) => {
    expect(readExpected(text)).toEqual({ expects, prose });
  });

  it.each([
    ['None identified', 'none'],
    ['Nothing.', 'none'],
    ['No cases', 'none'],
    ['NA - simple', 'refused'],
    ['N.A', 'refused'],
    ['TODO: later', 'blank'],
    ['?', 'blank'],
    ['None of the bad cards is accepted', 'answer'],
    ['No token is refused', 'answer'],
    ['NaN is refused', 'answer'],
  ])('takes "%s" for: %s', (text, meant) => {
    const fields = { notPromised: { text: 'a' }, notTested: { text: 'b' }, limitations: { text: 'c' } };
    const [fault] = faultsOf({ layout: 'bullets', fields: { ...fields, negative: { text } } });
    expect(/refused|blank/.exec(fault?.message)?.[0] ?? (isNone(text) ? 'none' : 'answer')).toBe(meant);
  });

  it.each(['- **Notes**: mine\n', '\nA note of mine.\n'])('ends a field before the note %j', (note) => {
    const [entry] = entriesIn({ path: BUNDLE, text: FLOW[BUNDLE] + note });
    expect(entry.fields.negative).toMatchObject({ text: 'A ride of 31 minutes is charged', end: 10 });
  });

  it('needs each command of a fence to succeed', () => {
    expect(commandIn('```bash\n# both\n$ make a\nmake b\n```')).toBe('make a && make b');
  });

  it('takes the criteria of a bundle that has no goal', () => {
    expect(outlineOf(graphOf({ [BUNDLE]: FLOW[BUNDLE] }))).toEqual(['AC1 command']);
  });
});

describe('yoke', () => {
  it('binds a test by its name or its criterion line, after the Done of its story', () => {
    const graph = graphOf({
      ...YOKE,
      [`tests/acceptance/${TASK}/free.test.sh`]: '# criterion: AC-001-1\n# unlike FR-1\n',
      [`tests/acceptance/${TASK}/us-001-built.test.sh`]: '',
      'tests/acceptance/another/fr-1.test.sh': '',
    });
    expect(outlineOf(graph)).toEqual(['AC-001-1 test', 'FR-1']);
    const [check] = graph.sources(graph.node(`${TASK}#AC-001-1`), 'verifies');
    expect(graph.targets(check, 'waits-for').map(({ id }) => id)).toEqual(['US-001/us-001-built.test.sh']);
  });

  it.each([
    ['', true],
    ['#!/bin/sh\nset -eu\n# to do\nexit 0\n', true],
    ['node price.mjs 30 | grep -q "fare 0"\n', false],
  ])('the script %j checks nothing: %s', (script, hollow) => {
    const { checks } = graphOf({ ...YOKE, [`tests/acceptance/${TASK}/fr-1.test.sh`]: script });
    expect(checks.find(({ id }) => id.startsWith('FR-1')).check.hollow !== undefined).toBe(hollow);
  });

  it('takes a clean lint for observable, and clean code not', () => {
    expect(['Lint is clean', 'The code is clean'].map(vagueWordsIn)).toEqual([undefined, 'code is clean']);
  });

  it('reads both forms of a legacy contract, and a sensor that is not valid YAML', () => {
    const graph = graphOf({
      '.yoke/sensors/lint.md':
        '<!-- made -->\n---\ntype: computational\ncommand: grep -q "a: b" notes # here\n---\n',
      '.yoke/acceptance-contracts/old.md':
        '# Acceptance Contract — Old\n\n### Scenario 1 — Pay\nGiven a ride\nSensors: [lint]\n\n### Criterion FR-1 — Tidy\n\n### Validation\n\n- **lint** — pass = 0\n',
      '.yoke/acceptance-contracts/historical/older.md':
        '## Functional requirements\n\n- [ ] **FR-2** — Builds. Sensor: `build`\n\n## Sensors registry\n\n```yaml\nsensors:\n  - id: build\n    command: make\n```\n',
    });
    expect(outlineOf(graph)).toEqual(['Scenario-1 sensor', 'FR-1 sensor', 'FR-2 sensor']);
    expect(graph.checks.map(({ live, check }) => [live, check.command.text])).toEqual([
      [true, 'grep -q "a: b" notes # here'],
      [true, 'grep -q "a: b" notes # here'],
      [false, 'make'],
    ]);
  });
});

it.each([
  ['true', true],
  ['echo "no linter; sorry"; exit 0', true],
  ['make lint || true', true],
  ['command -v lint || exit 0; lint', true],
  ['npm test 2>&1 | tail -20', true],
  ['set -o pipefail; npm test | tail', false],
  ['echo "$out" | grep -q ok', false],
  ['make && echo done', false],
  ['grep -q "|| true" run.sh', false],
])('the command %s cannot fail: %s', (text, hollow) => {
  expect(whyHollow({ text, folder: '.', file: '' }) !== undefined).toBe(hollow);
});

it.each([
  [LYCEUM, 'lyceum/spec/fares.md'],
  [CORPUS, SPEC],
  [FLOW, BUNDLE],
  [YOKE, CRITERIA],
])('a failed merge makes a file unreadable (%#)', (files, file) => {
  const { findings } = graphOf({ ...files, [file]: `${files[file]}<<<<<<< HEAD\n` });
  expect(findings).toContainEqual(
    expect.objectContaining({ rule: 'unreadable-file', file, line: files[file].split('\n').length }),
  );
});

it('lets only a text that must be there stand in for a hidden exit code', () => {
  const isHollow = (expected) => !!whyHollow({ text: 'npm test | tail', expects: [expected] });
  expect([{ contains: 'ok' }, { lacks: 'FAIL' }, { empty: true }].map(isHollow)).toEqual([false, true, true]);
});

it.each([
  ['node --test', '', 'pass'],
  ['node --test test/other.test.mjs test/fare.test.mjs', '', 'pass'],
  ['node --test other.test.mjs test/', '', 'pass'],
  ['node --test test/other.test.mjs', '', 'missing'],
  ['echo ok', '', 'missing'],
  ['node --test', 'if (false)\n', 'skipped'],
  ['node --test', 'process.exit(0);\n', 'skipped'],
])('an exit code of 0 from %s, with %j above the test, is: %s', (command, above, result) => {
  const code = { file: 'test/fare.test.mjs', name: 'free', text: testFile(above, testOf('free', 30, 0)) };
  expect(fromExitCode([{ exitCode: 0, command }], code).result).toBe(result);
});
