import { describe, expect, it } from 'vitest';
import { code, openProject, RED_HISTORY, requirements } from '../../support/project';
import { actz } from '../../support/renar';
import { commitAll, git, scratchFolder, scratchRepository } from '../../support/scratch';

describe('a result', () => {
  it('is fresh, and counts, through all bookkeeping', async () => {
    const project = await openProject();
    expect((await project.run()).run).toMatchObject({ gateEvidence: true, succeeded: true });
    project.edit('sr/SR-01.md', 'status: approved', 'status: verified');
    project.write({ 'COVERAGE.md': 'Generated.', 'ignored/cache': 'x' });
    expect(await project.evidence()).toMatchObject({ state: 'passed', basis: 'observed', counts: true });
    expect((await project.run()).run.reasons).toEqual([]);
    commitAll(project.folder);
    expect(await project.evidence()).toMatchObject({ state: 'passed', counts: true });
  });

  it('PROMISE-2 goes stale with the code, and comes back with it', async () => {
    const project = await openProject();
    await project.run();
    project.edit('fare.mjs', '30', '45');
    expect(await project.evidence()).toMatchObject({ result: 'pass', stale: true, counts: false });
    expect(await project.route()).toBe('undetermined');
    project.edit('fare.mjs', '45', '30');
    expect(await project.route()).toBe('normal');
  });

  it('PROMISE-2 goes stale with the wording that it verifies, and no other', async () => {
    const project = await openProject();
    await project.run();
    const stale = async () => [
      (await project.evidence('TC-01')).stale,
      (await project.evidence('AT-01')).stale,
    ];
    project.write(actz('ACTZ-001', '2026-03-05', { status: 'draft' }));
    expect(await stale()).toEqual([false, false]);
    project.write(actz('ACTZ-001', '2026-03-05'));
    expect(await stale()).toEqual([false, true]);
    project.edit('sr/SR-01.md', '30 minutes', '20 minutes');
    expect(await stale()).toEqual([true, true]);
  });

  it('is read as it stood at a revision', async () => {
    const project = await openProject();
    await project.run();
    project.edit('fare.mjs', '30', '45');
    commitAll(project.folder);
    const testAt = async (revision) =>
      (await project.ask('graph.get', { revision })).nodes.find(({ id }) => id === 'TC-01');
    expect([(await testAt('HEAD~1')).stale, (await testAt('HEAD')).stale]).toEqual([false, true]);
  });
});

describe('red history', () => {
  it('typed in beside an edit of the test proves nothing', async () => {
    const project = await openProject();
    project.write(requirements(RED_HISTORY));
    project.edit('hire.test.mjs', 'assert.equal(fare(30), 0);', '');
    await project.run();
    expect(await project.evidence()).toMatchObject({ result: 'pass', proved: false });
  });

  it('is earned by failing before the first pass, and lost by editing the test', async () => {
    const project = await openProject(scratchRepository({ ...requirements(), ...code(0) }));
    await project.run();
    project.write(code());
    await project.run();
    expect(await project.evidence()).toMatchObject({ proved: true });
    expect(await project.evidence('AT-02')).toMatchObject({ result: 'pass', proved: false });
    project.edit('hire.test.mjs', 'assert.equal(fare(30), 0);', '');
    await project.run();
    expect(await project.evidence()).toMatchObject({ state: 'passed', teeth: { outdated: true } });
  });

  it.each([
    ['its code is gutted', 'hire.test.mjs', 'assert.equal(fare(30), 0);', '', false],
    ['its criterion is rewritten', 'tests/TC-01.md', 'It is 0.', 'It is low.', false],
    ['a neighbour is edited', 'hire.test.mjs', 'fare(29)', 'fare(28)', true],
    ['it is reformatted', 'hire.test.mjs', 'fare(30), 0', 'fare(30),\n 0', true],
  ])('in a file, after %s', async (_, file, from, to, proved) => {
    const project = await openProject(scratchRepository({ ...requirements(RED_HISTORY), ...code() }));
    project.edit(file, from, to);
    commitAll(project.folder);
    await project.run();
    expect(await project.evidence()).toMatchObject({ result: 'pass', proved });
  });
});

describe('a last-run field', () => {
  async function declaredBy(author: string, settings = {}) {
    const project = await openProject(scratchRepository({ ...requirements(), ...code(), ...settings }));
    git(project.folder, 'switch', '--create', 'results');
    project.write(requirements({ 'last-run': { result: 'pass', date: '2026-04-01' } }));
    expect(await project.evidence()).toMatchObject({ basis: 'declared', state: 'unconfirmed' });
    commitAll(project.folder, 'Record results', author);
    git(project.folder, 'switch', 'main');
    git(project.folder, 'merge', '--no-ff', '--no-edit', 'results');
    return project;
  }

  it('counts when a runner committed it, until the wording or the code changes', async () => {
    const project = await declaredBy('ci[bot]');
    expect(await project.evidence()).toMatchObject({ basis: 'declared', state: 'passed', counts: true });
    project.edit('sr/SR-01.md', '30 minutes', '20 minutes');
    expect(await project.evidence()).toMatchObject({ stale: true });
    project.edit('sr/SR-01.md', '20 minutes', '30 minutes');
    project.edit('fare.mjs', '30', '45');
    expect(await project.evidence()).toMatchObject({ stale: true });
    commitAll(project.folder);
    expect(await project.evidence()).toMatchObject({ stale: true });
  });

  it('PROMISE-4 is no green when a person typed it', async () => {
    const evidence = await (await declaredBy('Developer')).evidence();
    expect(evidence).toMatchObject({ result: 'pass', state: 'unconfirmed', counts: false });
    expect(evidence.reasons[0]).toContain('Developer');
  });

  it('counts from a runner named in the settings', async () => {
    const project = await declaredBy('Nightly', { 'tracebench.yaml': 'runners: Nightly\n' });
    expect(await project.evidence()).toMatchObject({ counts: true });
  });

  it('does not count from someone who made herself a runner in the same commit', async () => {
    const project = await openProject();
    project.write({
      ...requirements({ 'last-run': { result: 'pass' } }),
      'tracebench.yaml': 'runners: Developer\n',
    });
    commitAll(project.folder, 'Trust me', 'Developer');
    expect(await project.evidence()).toMatchObject({ state: 'unconfirmed' });
  });

  it('is no green when it replaces a failure on the same code', async () => {
    const project = await openProject();
    const record = (result: string, date: string) =>
      commitAll(project.write(requirements({ 'last-run': { result, date } })), 'Record', 'ci[bot]');
    record('fail', '2026-04-01');
    record('pass', '2026-04-02');
    expect(await project.evidence()).toMatchObject({ state: 'unconfirmed' });
    commitAll(project.write(code(31)));
    record('pass', '2026-04-03');
    expect(await project.evidence()).toMatchObject({ state: 'passed' });
  });

  it('is not credited to the runner at the tip of a shallow clone', async () => {
    const { folder, write } = await declaredBy('Developer');
    write({ 'COVERAGE.md': 'Generated.' });
    commitAll(folder, 'Refresh', 'ci[bot]');
    const shallow = scratchFolder();
    git(shallow, 'clone', '--depth=1', `file://${folder}`, '.');
    expect(await (await openProject(shallow)).evidence()).toMatchObject({ state: 'unconfirmed' });
  });
});

it('PROMISE-5 a test that is loosened between its red run and its turn to green loses its red history', async () => {
  const red = { 'red-history': { 'fixing-run': RED_HISTORY['red-history']['fixing-run'] } };
  const project = await openProject(scratchRepository({ ...requirements(red), ...code() }));
  project.edit('hire.test.mjs', 'assert.equal(fare(30), 0)', 'assert.ok(fare(30) < 9)');
  commitAll(project.folder);
  project.write(requirements(RED_HISTORY));
  commitAll(project.folder, 'Record a first pass', 'runner[bot]');
  expect((await project.evidence()).teeth).toMatchObject({ shown: false, outdated: true });
});
