import { expect, it } from 'vitest';
import { CORPUS, fare, SPEC, testFile, testOf } from '../../support/methods';
import { git } from '../../support/scratch';
import { opened } from './support';

const missing = async (project, id) => (await project.row(id)).missing.map(({ text }) => text).join(' ');

it('runs no command of a spec without consent, and asks again for a new one', async () => {
  const project = await opened(CORPUS);
  await expect(project.ask('suite.run')).rejects.toMatchObject({ code: 'consent-needed' });
  await project.approve();
  project.edit('AGENTS.md', '--check fare.mjs', '--check price.mjs');
  await expect(project.ask('suite.run')).rejects.toMatchObject({ code: 'consent-needed' });
});

it('passes a spec once its test is an oracle and its manual check is signed off, until the code changes', async () => {
  const project = await opened({ ...CORPUS, 'fare.mjs': fare(20) });
  await project.run();
  expect(await project.verdict('verify')).toBe('fail');
  const commit = project.commit({ 'fare.mjs': fare() });
  await project.run();
  expect(await project.row('AC-001')).toMatchObject({ state: 'proved', met: true });
  expect(await project.blockers('verify')).toBe('SPEC-fares#AC-003: Its check has not been signed off.');

  expect(await project.ask('check.sign-off', { id: 'AC-003', by: 'Editor' })).toMatchObject({
    by: 'Editor',
    repositories: [{ commit }],
  });
  expect((await project.row('AC-003')).checks[0]).toMatchObject({ basis: 'witnessed', stale: false });
  expect([await project.verdict('verify'), await project.verdict('release')]).toEqual(['pass', 'pass']);
  expect((await project.ask('overview.get')).verdict).toBe('pass');

  project.commit({ 'fare.mjs': `// later\n${fare()}` });
  expect(await missing(project, 'AC-003')).toBe('The code has changed since Editor signed it off.');
  expect(await project.verdict('release')).toBe('unknown');
});

it('takes no test that was born green for an oracle, until it is flipped', async () => {
  const project = await opened(CORPUS);
  await project.run({ test: 'AC-001' });
  expect(await missing(project, 'AC-001')).toContain('has not been seen to fail');
  expect((await project.row('AC-001')).state).toBe('unconfirmed');
  expect((await project.row('AC-002')).state).toBe('not-run');
  project.write({ 'fare.mjs': "import './absent.mjs';\n" });
  await project.run({ test: 'AC-001' });
  project.write({ 'fare.mjs': fare() });
  await project.run({ test: 'AC-001' });
  expect((await project.row('AC-001')).met).toBe(false);

  project.write({ 'fare.mjs': fare(20) });
  await project.run({ test: 'AC-001' });
  project.write({ 'fare.mjs': fare() });
  await project.run({ test: 'AC-001' });
  expect((await project.row('AC-001')).met).toBe(true);
});

it('asks the same of a command, where work must preserve behaviour', async () => {
  const task =
    '---\ntype: task\nid: TASK-tidy\nkind: refactor\nsource: [SPEC-fares]\nscope: [AC-002]\n---\n# Tidy\n';
  const project = await opened(CORPUS);
  await project.run({ test: 'AC-002' });
  expect((await project.row('AC-002')).met).toBe(true);
  project.commit({ 'tasks/tidy.md': task });
  expect(await missing(project, 'AC-002')).toContain('has not been seen to fail');
});

it('does not believe a command that passes for want of the test', async () => {
  const project = await opened({ ...CORPUS, [SPEC]: CORPUS[SPEC].replace('free-ride', 'night-ride') });
  await project.run();
  expect(await project.row('AC-001')).toMatchObject({ state: 'unconfirmed', checks: [{ result: 'pass' }] });
});

it('gives the table with text as text, puts checks in the spot-check, and commits only records', async () => {
  const project = await opened({ ...CORPUS, [SPEC]: CORPUS[SPEC].replace('The code parses', 'a | <b>') });
  const { bookkeeping } = await project.run({ commit: true });
  expect(bookkeeping.files.filter((file) => !file.startsWith('.tracebench/'))).toEqual([]);
  expect(git(project.folder, 'status', '--porcelain')).toBe('');
  const { text } = await project.ask('criteria.render', { format: 'md' });
  expect(text).toMatch(
    /\| \*\*AC-002\*\* a \\\| \\<b\\> \| command: node --check fare.mjs \| pass \(observed, [\d-]+\) \| nothing \|/,
  );
  expect((await project.ask('spot-check.draw', { seed: 1 })).sample.map(({ id }) => id).sort()).toEqual([
    'AC-001/test',
    'AC-002/command',
  ]);
});

it("takes no neighbour's failure for a test's own, and counts a failure once", async () => {
  const tests = testFile(testOf('free ride', 30, 0), testOf('paid ride', 45, 2));
  const project = await opened({ ...CORPUS, 'test/fare.test.mjs': tests });
  const flip = async (freeMinutes: number) => {
    project.write({ 'fare.mjs': fare(freeMinutes) });
    const { failures } = await project.run({ test: 'AC-001' });
    expect(failures.map(({ id }) => id)).toEqual(['AC-001/test']);
    project.write({ 'fare.mjs': fare() });
    await project.run({ test: 'AC-001' });
    return (await project.row('AC-001')).met;
  };
  expect([await flip(60), await flip(20)]).toEqual([false, true]);
});
