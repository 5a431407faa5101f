import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { fare, testFile, testOf } from '../../support/methods';
import { testing } from '../../support/project';
import { opened } from '../criteria/support';
import { KIRO, MARKDOWN_IDS, SPEC_KIT, SPECS } from './support';

const BASE = { '.gitignore': 'junit.xml\n', 'fare.mjs': fare(), [SPEC_KIT]: SPECS[SPEC_KIT] };
const TASKS = 'specs/001-fares/tasks.md';

async function statesIn(project, ...ids: string[]) {
  const { criteria } = await project.ask('criteria.get');
  return ids.map((id) => criteria.find((row) => row.id === id).state);
}

it('PROMISE-1 shows green only what a cited test has passed, on this text and this code', async () => {
  const project = await opened({
    ...BASE,
    ...testing(),
    ...MARKDOWN_IDS,
    [KIRO]: SPECS[KIRO].replace('blink', '[response]'),
    [TASKS]: '- [x] FR-003 is done\n- [ ] FR-001\n',
    'docs/hire.md': '- REQ-1: Every fare is right\n',
    'test/fare.test.mjs': `// REQ-1\n${testFile(
      testOf('FR-001 is free', 30, 0),
      '// FR-002\n',
      testOf('is paid', 31, 3),
      "test('SC-001 is quick', () => {});\n",
      '// Requirements: 1.1, 1.3\nfor (const n of [1, 2]) test(`ride ${n}`, () => assert.equal(fare(n), 0));\n',
    )}`,
  });
  const states = () => statesIn(project, 'FR-001', 'FR-002', 'FR-003', 'SC-001', '1.1', '1.3', 'REQ-1');
  expect(await statesIn(project, 'FR-001', 'FR-003')).toEqual(['not-run', 'untested']);

  await project.run();
  const afterRun = ['passed', 'failed', 'untested', 'unconfirmed', 'passed', 'unconfirmed', 'failed'];
  expect(await states()).toEqual(afterRun);
  project.edit(TASKS, '[ ]', '[x]');
  expect(await states()).toEqual(afterRun);

  project.edit(SPEC_KIT, 'for 30 minutes', 'for 40 minutes');
  expect(await statesIn(project, 'FR-001', '1.1')).toEqual(['stale', 'passed']);
});

it("binds Cucumber's report to the scenarios that carry the tags", async () => {
  const row = (name: string, inside = '') =>
    `<testcase classname="Fares" name="${name}">${inside}</testcase>`;
  const cases = [row('Free'), row('Paid - #1.1'), row('Paid - #1.2', '<failure/>')].join('');
  const project = await opened({
    ...BASE,
    ...testing('node cucumber.mjs'),
    'cucumber.mjs': `import { writeFileSync } from 'node:fs';\nwriteFileSync('junit.xml', '<testsuite name="Cucumber">${cases}</testsuite>');\nprocess.exit(1);\n`,
    'features/fares.feature': `Feature: Fares
  @FR-001
  Scenario: Free
    Given a ride of 30 minutes

  @FR-002
  Scenario Outline: Paid
    Given a ride of <length> minutes
    Examples:
      | length |
      | 31     |
      | 45     |

  @FR-003
  Scenario: Capped
    Given a day of rides
`,
  });
  await project.run();
  expect(await statesIn(project, 'FR-001', 'FR-002', 'FR-003')).toEqual(['passed', 'failed', 'missing']);
});

if (spawnSync('pytest', ['--version']).status === 0)
  it('binds the results of pytest', async () => {
    const project = await opened({
      ...BASE,
      ...testing('PYTHONDONTWRITEBYTECODE=1 pytest -p no:cacheprovider --junitxml=junit.xml'),
      'tests/test_fare.py': `import pytest

def test_fr_001_free():
    assert max(30 - 30, 0) == 0

class TestPaid:
    """FR-002"""

    @pytest.mark.parametrize("minutes", [31, 30])
    def test_paid(self, minutes):
        assert minutes > 30

@pytest.mark.skip
def test_cap():  # FR-003
    assert min(12, 10) == 10
`,
    });
    await project.run();
    expect(await statesIn(project, 'FR-001', 'FR-002', 'FR-003')).toEqual(['passed', 'failed', 'skipped']);
  });

it('says once what is wrong with a run, however many checks a criterion has', async () => {
  const tests = testFile(testOf('FR-001 is free', 30, 0), testOf('FR-001 is short', 1, 0));
  const project = await opened({ ...BASE, ...testing(), 'test/fare.test.mjs': tests });
  project.write({ 'notes.txt': 'Not committed.' });
  await project.run();
  const { criteria } = await project.ask('criteria.get');
  expect(criteria.find(({ id }) => id === 'FR-001').missing.map(({ text }) => text)).toEqual([
    'The working tree had uncommitted changes.',
  ]);
});
