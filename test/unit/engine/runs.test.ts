import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { code, openProject, requirements, testing } from '../../support/project';
import { artifact, under } from '../../support/renar';
import { commitAll, git, scratchFolder, scratchRepository, writeFiles } from '../../support/scratch';

const withSuite = (suite: string, more = '') =>
  openProject(scratchRepository({ ...requirements(), ...code(), ...testing(suite, more) }));
const NODE_TEST = 'node --test --test-reporter=junit --test-reporter-destination=junit.xml';
const MARK = `node -e "fs.writeFileSync('ran', '')"`;

describe('consent', () => {
  it('PROMISE-6 is needed before anything runs, and again after any edit', async () => {
    const project = await withSuite(MARK);
    await expect(project.call('suite.run')).rejects.toMatchObject({ code: 'consent-needed' });
    const { sha256 } = await project.approve();
    project.edit('TESTING.md', /$/, 'A note.\n');
    await expect(project.call('suite.run')).rejects.toMatchObject({ code: 'consent-needed' });
    await expect(project.call('testing.approve', { sha256 })).rejects.toMatchObject({ code: 'conflict' });
    expect(existsSync(join(project.folder, 'ran'))).toBe(false);
  });

  it("does not travel with a copy of the repository, or with someone else's approval", async () => {
    const project = await withSuite(MARK);
    await project.approve();
    const copy = scratchFolder();
    cpSync(project.folder, copy, { recursive: true });
    const sameUser = await openProject(copy, { home: project.home });
    await expect(sameUser.call('suite.run')).rejects.toMatchObject({ code: 'consent-needed' });
    const colleague = await openProject(project.folder);
    await expect(colleague.call('suite.run')).rejects.toMatchObject({ code: 'consent-needed' });
  });
});

describe('a run', () => {
  it('is stored with a version and without its output, which git ignores', async () => {
    const project = await openProject(scratchRepository({ ...requirements(), ...code(0) }));
    const { run } = await project.run();
    const text = readFileSync(join(project.folder, `.tracebench/runs/${run.id}.json`), 'utf8');
    expect(JSON.parse(text)).toMatchObject({
      format: 'tracebench/run',
      version: 1,
      exitCode: 1,
      gateEvidence: true,
    });
    expect(text).not.toContain('AssertionError');
    expect((await project.evidence()).message).toContain('AssertionError');
    expect(git(project.folder, 'status', '--porcelain', '--untracked-files=all')).not.toContain('logs/');
    expect(await project.ask('overview.get')).toMatchObject({ verdict: 'fail', lastRun: { id: run.id } });
  });

  it('is imported for a colleague', async () => {
    const project = await openProject();
    await project.run();
    commitAll(project.folder);
    const clone = scratchFolder();
    git(clone, 'clone', project.folder, '.');
    expect(await (await openProject(clone)).evidence()).toMatchObject({ basis: 'imported', counts: true });
  });

  it('PROMISE-4 is not used once its record has been edited', async () => {
    const project = await openProject(scratchRepository({ ...requirements(), ...code(0) }));
    const { run } = await project.run();
    project.edit(`.tracebench/runs/${run.id}.json`, /"fail"/g, '"pass"');
    expect(await project.evidence()).toMatchObject({ result: 'not-run' });
    expect(await project.obstacles()).toContain('unreadable');
  });

  it('PROMISE-10 from a newer Tracebench is refused by name, and blocks the verdict', async () => {
    const project = await openProject();
    await project.run();
    project.write({ '.tracebench/runs/next.json': '{"format":"tracebench/run","version":2}' });
    expect(await project.ask('overview.get')).toMatchObject({
      verdict: 'unknown',
      findings: [{ file: '.tracebench/runs/next.json', fix: 'Update Tracebench.' }],
    });
  });

  it('stays with its test when a namesake in another scope changes the key', async () => {
    const project = await openProject(
      scratchRepository({ ...requirements({ scope: { system: 'hire' } }), ...code(0) }),
    );
    await project.run();
    project.write(under('docks', artifact('TC-01', { scope: { system: 'hire', subsystem: 'docks' } })));
    expect(await project.evidence('hire.TC-01')).toMatchObject({ state: 'failed' });
    expect(await project.evidence('hire.docks.TC-01')).toMatchObject({ state: 'not-run' });
    expect(await project.ask('graph.trace', { id: 'TZ §2' })).toMatchObject({ key: 'TZ-2026-001 §2' });
  });

  it('PROMISE-3 cannot be retried into a green', async () => {
    const project = await openProject();
    project.write({ 'ignored/outage': '' });
    await project.run();
    rmSync(join(project.folder, 'ignored/outage'));
    await project.run();
    expect(await project.evidence()).toMatchObject({ result: 'flaky' });
  });

  it('on a dirty tree gives results but no gate evidence', async () => {
    const project = await openProject();
    project.edit('sr/SR-01.md', '30 minutes', 'thirty minutes');
    expect((await project.run()).run.reasons).toEqual(['The working tree had uncommitted changes.']);
    expect(await project.route()).toBe('normal');
    expect(await project.obstacles()).toContain('not-gate-evidence');
  });

  it('without git is no gate evidence', async () => {
    const project = await openProject(writeFiles(scratchFolder(), { ...requirements(), ...code() }));
    expect((await project.run()).run).toMatchObject({ succeeded: true, commit: null, gateEvidence: false });
  });

  it('of one test leaves the others as they were', async () => {
    const project = await openProject();
    const { run, results } = await project.run({ test: 'at-01' });
    expect(run).toMatchObject({ succeeded: true, gateEvidence: false });
    expect(results.map(({ id, result }) => [id, result])).toEqual([['AT-01', 'pass']]);
    expect((await project.ask('overview.get')).lastResults).toEqual([{ key: 'AT-01', result: 'pass' }]);
    await expect(project.run({ subset: 'constructor' })).rejects.toMatchObject({ code: 'not-found' });
  });

  it('PROMISE-4 never reads the report of an earlier run', async () => {
    const project = await openProject();
    await project.run();
    project.write(testing('node --version'));
    expect((await project.run()).run).toMatchObject({
      exitCode: 0,
      succeeded: false,
      counts: { missing: 3 },
    });
  });

  it('that exits 3 beside a green report confirms nothing', async () => {
    const project = await withSuite(`${NODE_TEST} && exit 3`);
    expect((await project.run()).run).toMatchObject({ succeeded: false, gateEvidence: false });
    expect(await project.evidence()).toMatchObject({ state: 'unconfirmed' });
  });

  it('that is red outside the traced tests blocks delivery', async () => {
    const stray = {
      'stray.test.mjs': "import { test } from 'node:test';\ntest('stray', () => { throw 1; });\n",
    };
    const project = await openProject(scratchRepository({ ...requirements(), ...code(), ...stray }));
    await project.run();
    expect(await project.obstacles()).toContain('suite-failed');
  });

  it('that changes the code is stale from the start', async () => {
    const project = await withSuite(`${NODE_TEST} && ${MARK}`);
    expect((await project.run()).run.reasons.join()).toContain('ran changed during the run');
    expect(await project.evidence()).toMatchObject({ stale: true });
  });

  it('is one at a time, and a cancelled one takes nothing away', async () => {
    const project = await withSuite(
      NODE_TEST,
      `subsets:\n  slow: node -e "console.log(1); setInterval(Date, 99)"\n`,
    );
    await project.run();
    const started = new Promise((resolve) =>
      project.engine.subscribe(({ type }) => type === 'run-output' && resolve(0)),
    );
    const running = project.call('suite.run', { subset: 'slow' });
    await started;
    await expect(project.call('suite.run')).rejects.toMatchObject({ code: 'busy' });
    await project.call('task.cancel', { task: 'run' });
    expect((await running).run).toMatchObject({ cancelled: true, succeeded: false });
    expect(await project.route()).toBe('normal');
  });
});

describe('recording a spot-check', () => {
  const no = { criteria: 'no', judge: 'not-applicable', preconditions: 'yes', scope: 'yes' };

  it('refuses a sample that was not drawn, and a "no" with no issue; drawing writes nothing', async () => {
    const project = await openProject();
    await project.run();
    const record = (review) =>
      project.call('spot-check.record', { seed: 7, size: 5, by: 'Engineer', reviews: [review] });
    await project.call('spot-check.draw');
    await expect(record({ key: 'AT-01' })).rejects.toMatchObject({ code: 'conflict' });
    await expect(record({ key: 'TC-01', answers: no })).rejects.toMatchObject({ code: 'invalid-input' });
    expect(readdirSync(join(project.folder, '.tracebench'))).not.toContain('spot-checks');

    const { file } = await record({ key: 'TC-01', answers: no, issue: 'Too weak' });
    expect(JSON.parse(readFileSync(join(project.folder, file), 'utf8'))).toMatchObject({
      seed: 7,
      'last-spot-check': { by: 'Engineer', 'sampled-tests': ['TC-01'], 'issues-found': 1 },
    });
  });
});
