import { expect, it } from 'vitest';
import { hintsOn } from '../../../src/main/core/spot-check/hints';
import { code, located, openProject, RED_HISTORY, requirements } from '../../support/project';
import { artifact } from '../../support/renar';
import { commitAll, scratchRepository } from '../../support/scratch';

const FILE = 'hire.test.mjs';

async function withWeakTests(more = {}) {
  const files = {
    ...requirements(),
    ...code(),
    ...artifact('TC-02', { verifies: ['SR-01'], ...located('weak'), ...RED_HISTORY }),
    ...more,
  };
  files[FILE] +=
    "test('weak', () => {\n  fare(1);\n});\ntest('loose', () => {\n  assert.ok(fare(99));\n});\n";
  const project = await openProject(scratchRepository(files));
  await project.run();
  const record = (issues) =>
    project.ask('spot-check.record', {
      seed: 1,
      size: 5,
      by: 'Reviewer',
      reviews: ['TC-01', 'TC-02'].map((key) => ({ key, ...issues[key] })),
    });
  return {
    ...project,
    record,
    states: async () =>
      (await project.ask('spot-check.status')).findings.map(({ test, state }) => `${test} ${state}`),
  };
}

it('hints at a missing assertion without drawing that test sooner, and counts the unlinked', async () => {
  const project = await withWeakTests();
  const { sample } = await project.ask('spot-check.draw', { seed: 1 });
  expect(sample.map(({ id, hints }) => [id, ...hints])).toEqual([['TC-01'], ['TC-02', 'No assertion']]);
  expect(await project.call('spot-check.status')).toMatchObject({ unlinked: 1, isDue: true, due: undefined });
});

it.each([
  ['try { assert.ok(pay()); } catch { /* fine */ }', ['Swallows an error']],
  ['try { pay(); assert.fail(); } catch (error) { assert.ok(error); }', ['Catches its own assertion']],
  ['try { assert.ok(pay()); } catch (error) { log(error); throw error; }', []],
])('hints at %s', (body, hints) => {
  const text = `test('pays', () => {\n  ${body}\n});\n`;
  expect(hintsOn({ check: {} }, { file: FILE, name: 'pays', text, span: { line: 1, endLine: 3 } })).toEqual(
    hints,
  );
});

it('follows a finding until its test is fixed, and says when the next is due', async () => {
  const project = await withWeakTests({ 'tracebench.yaml': 'spot-check:\n  interval: 7\n' });
  await project.record({ 'TC-02': { issue: 'It asserts nothing.' } });
  const inAWeek = new Date(Date.now() + 7 * 86_400_000).toISOString().slice(0, 10);
  expect(await project.ask('spot-check.status')).toMatchObject({ isDue: false, due: inAWeek });
  await project.record({});
  expect(await project.states()).toEqual(['TC-02 open']);
  project.edit(FILE, 'fare(1);', 'assert.equal(fare(1), 0);');
  commitAll(project.folder);
  await project.run();
  expect(await project.states()).toEqual(['TC-02 changed']);
  await project.record({});
  expect(await project.states()).toEqual(['TC-02 fixed']);
});

it('escalates a pattern that repeats, exports it, and lets a person close a finding', async () => {
  const project = await withWeakTests();
  const answers = { criteria: 'yes', judge: 'not-applicable', preconditions: 'no', scope: 'yes' };
  await project.record({ 'TC-01': { answers, issue: 'Seeded <fare>' } });
  expect((await project.ask('spot-check.status')).patterns).toMatchObject([
    { pattern: 'preconditions', escalated: false },
  ]);
  await project.record({ 'TC-02': { issue: 'Seeded too', pattern: 'preconditions' } });
  const { patterns, guidance } = await project.ask('spot-check.status');
  expect(patterns).toMatchObject([{ count: 2, escalated: true }]);
  expect(guidance).toMatch(/## The set-up hides a bug[^]*review the template[^]*- TC-01: Seeded \\<fare\\>/);
  await project.call('spot-check.close', {
    test: 'TC-01',
    reason: 'The seed is the real tariff.',
    by: 'Architect',
  });
  expect(await project.states()).toEqual(['TC-02 open', 'TC-01 fixed']);
});

it('does not take a new title for a fix of a test that was proved all along', async () => {
  const project = await withWeakTests();
  await project.record({ 'TC-02': { issue: 'It asserts nothing.' } });
  project.edit('tests/TC-02.md', 'title: ', 'title: Now ');
  commitAll(project.folder);
  await project.run();
  expect((await project.evidence('TC-02')).state).toBe('proved');
  expect(await project.states()).toEqual(['TC-02 changed']);
});
