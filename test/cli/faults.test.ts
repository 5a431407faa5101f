import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { environmentOf } from '../e2e/support/built-app';
import { atEveryStep, faultyMachine, filesIn, isDraft, type Fault } from '../support/faults';
import { code, requirements } from '../support/project';
import { git, writeFiles } from '../support/scratch';
import { SoundProject } from '../support/sound-project';
import { hosted } from '../unit/git/setting';

const drafted = () => new SoundProject().set('SR-01', 'status', 'draft').files();
const PROMOTE = ['promote', 'SR-01', '--to', 'approved', '--by', 'Architect'];

// Each test starts many processes; the limit only catches a hang.
vi.setConfig({ testTimeout: 300_000 });

const read = (...path: string[]) => readFileSync(join(...path), 'utf8');
const draftsIn = (folder: string) => Object.keys(filesIn(folder)).filter(isDraft);

/** The window's engine, served, is asked one thing and then stopped. */
async function served(machine, fault: Fault, name: string, input: object) {
  const server = machine.start(['serve', machine.folder, '--json'], fault);
  const url = new URL(JSON.parse(await server.firstLine()).url);
  const headers = { Authorization: `Bearer ${/token=([^&]+)/.exec(url.href)[1]}` };
  const reply = await fetch(`${url.origin}/api/call/${name}`, {
    method: 'POST',
    headers,
    body: JSON.stringify(input),
  })
    .then((response) => response.json())
    .catch(() => undefined);
  const { stderr } = await server.stop();
  return { code: reply?.ok ? 0 : 2, stdout: '', stderr: `${stderr}${reply?.error?.message ?? ''}` };
}

describe.each(['kill', 'full'] as const)('%s', (kind) => {
  /** A full disk is named, and leaves no litter. */
  function expectSaid({ code, stderr }, folder: string) {
    if (kind === 'kill') return;
    expect({ code, stderr }).toMatchObject({ code: 2, stderr: expect.stringContaining('The disk is full') });
    expect(draftsIn(folder)).toEqual([]);
  }

  it('during a save', async () => {
    const machine = faultyMachine(drafted());
    const { folder } = machine;
    const base = read(folder, 'sr/SR-01.md');
    const save = { file: 'sr/SR-01.md', base, text: `${base}\nOne more line.\n` };
    const steps = await atEveryStep(
      machine,
      { kind, under: folder },
      (fault) => served(machine, fault, 'edit.save', save),
      async (ended) => {
        expectSaid(ended, folder);
        // What a killed process left is no change to the project, and the next write clears it away.
        const call = await machine.engine();
        expect(await call('changes.get')).toEqual({ files: [] });
        await call('edit.save', save);
        expect(git(folder, 'status', '--porcelain')).toBe('M sr/SR-01.md');
      },
    );
    expect(steps).toHaveLength(kind === 'kill' ? 2 : 1);
  });

  it('during a promotion', async () => {
    const machine = faultyMachine(drafted());
    const { folder } = machine;
    const steps = await atEveryStep(
      machine,
      { kind, under: folder, only: kind === 'kill' ? '^rename' : '' },
      (fault) => machine.cli(PROMOTE, fault),
      async ({ code, stderr }) => {
        const isPromoted = read(folder, 'sr/SR-01.md').includes('status: approved');
        const entries = Object.keys(filesIn(folder)).filter((path) => /promotions.*\.json$/.test(path));
        if (isPromoted) expect(entries).toHaveLength(1);
        if (kind === 'kill') return;
        expectSaid({ code, stderr }, folder);
        expect(stderr.includes('SR-01 is now approved, but')).toBe(isPromoted);
        expect(entries).toHaveLength(Number(isPromoted));
      },
    );
    expect(steps.length).toBeGreaterThan(2);
  });

  it('during an import', async () => {
    const machine = faultyMachine({ 'README.md': 'Bike hire\n' });
    const { disk, folder } = machine;
    const table = (minutes) => ({ 'fares.csv': `ID,Title,Text\nREQ-1,Fare,It is free for ${minutes}.\n` });
    const path = join(writeFiles(disk, table('half an hour')), 'fares.csv');
    await (
      await machine.engine()
    )('import.apply', { path });
    writeFiles(disk, table('an hour'));
    const steps = await atEveryStep(
      machine,
      { kind, under: folder },
      (fault) => machine.cli(['import', path], fault),
      async (ended) => {
        expectSaid(ended, folder);
        expect(await (await machine.engine())('import.apply', { path })).toMatchObject({ written: true });
        expect(draftsIn(folder)).toEqual([]);
      },
    );
    expect(steps).toHaveLength(kind === 'kill' ? 2 : 1);
  });

  it('during a run', async () => {
    const machine = faultyMachine({ ...requirements(), ...code() });
    const first = await machine.engine();
    await first('testing.approve', { sha256: (await first('testing.get')).sha256 });
    const outcomes = [];
    await atEveryStep(
      machine,
      // Drafts are killed half written in the tests above.
      {
        kind,
        only: kind === 'kill' ? '^(?!write .*draft).*(\\.tracebench/|observed)' : '\\.tracebench/|observed',
      },
      (fault) => machine.cli(['run'], fault),
      async (ended) => {
        expectSaid(ended, machine.disk);
        const call = await machine.engine();
        const { runs, findings } = await call('runs.list');
        const outcome = runs.map((run) => run.outcome).join();
        outcomes.push(outcome);
        expect(findings).toEqual([]);
        const { evidence } = (await call('node.get', { key: 'TC-01' })).check;
        expect(evidence.runId !== undefined).toBe(outcome === 'passed');
      },
    );
    expect([...new Set(outcomes)]).toEqual(['', 'interrupted', ...(kind === 'kill' ? ['passed'] : [])]);
  });

  it('during a clone into a new folder', async () => {
    const { url } = await hosted({ 'a.md': 'a\n' });
    const { disk, cli } = faultyMachine({ 'README.md': '' });
    const clone = ['clone', url, join(disk, 'copy')];
    const ended = await cli(clone, { kind, only: '^write .*\\.pack$' });
    expect(ended.stderr).toContain('FAULT');
    expectSaid(ended, disk);
    expect(existsSync(join(disk, 'copy'))).toBe(false);

    expect((await cli(clone)).code).toBe(0);
    expect(readdirSync(disk).sort()).toEqual(['copy', 'home', 'project']);
  });
});

it('a folder that a killed clone left half filled says so', async () => {
  const { url } = await hosted({ 'a.md': 'a\n', 'b.md': 'b\n' });
  const { disk, cli } = faultyMachine({ 'README.md': '' });
  const copy = join(disk, 'copy');
  mkdirSync(copy);
  await cli(['clone', url, copy], { kind: 'kill', only: '^rename .*copy.b\\.md$' });
  expect(readdirSync(copy).sort()).toEqual(['TRACEBENCH-UNFINISHED.txt', 'a.md']);

  const stopped = expect.stringContaining('was stopped while it filled');
  expect(await cli(['-C', copy, 'check'])).toMatchObject({ code: 1, stdout: stopped });
  expect(await cli(['clone', url, copy])).toMatchObject({ code: 2, stderr: stopped });
});

it('a full disk during a commit by the built-in git leaves the repository sound', async () => {
  const machine = faultyMachine({ 'README.md': '' }, { TRACEBENCH_GIT: 'builtin' });
  const { folder } = machine;
  git(folder, 'config', 'user.name', 'Engineer');
  git(folder, 'config', 'user.email', 'engineer@example.test');
  writeFiles(folder, { 'SR-01.md': requirements()['sr/SR-01.md'] });
  const commit = { files: ['SR-01.md'], message: 'Add the fare' };
  // The fourth write is the branch's, after three objects.
  for (const at of [1, 4]) {
    const { stderr } = await served(machine, { kind: 'full', under: folder, at }, 'changes.commit', commit);
    expect(stderr).toContain('The disk is full');
    git(folder, 'fsck');
    expect(git(folder, 'log', '--format=%s')).toBe('Start');
  }
});

it('a read-only repository opens and checks, and a write says why it cannot be done', async () => {
  const machine = faultyMachine(drafted());
  const { cli, folder } = machine;
  const call = await machine.engine();
  await call('testing.approve', { sha256: (await call('testing.get')).sha256 });
  const before = filesIn(folder);
  // Her own folder is read-only too, as in a locked-down container.
  const readOnly = { kind: 'read-only' } as const;
  expect(await cli(['check'], readOnly)).toEqual(await cli(['check']));
  expect(await served(machine, readOnly, 'overview.get', {})).toMatchObject({ code: 0 });

  for (const args of [PROMOTE, ['run']])
    expect(await cli(args, readOnly)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/The file system is read-only: .*\.tracebench.*\s+Work on a copy/),
    });
  expect(filesIn(folder)).toEqual(before);
});

it('a newer release’s files are refused by name, and stay as they are', async () => {
  const { cli, disk, home, folder, engine } = faultyMachine(drafted());
  const newer = (name) => JSON.stringify({ format: `tracebench/${name}`, version: 2 });
  writeFiles(folder, { '.tracebench/runs/later.json': newer('run') });
  const own = { 'recent.json': newer('recent'), 'preferences.json': newer('preferences') };
  writeFiles(environmentOf(home).TRACEBENCH_HOME, own);
  const before = filesIn(disk);

  expect(await cli(['gate', 'qg-0'])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('later.json was written by a newer Tracebench.'),
  });
  const call = await engine();
  await call('workspace.open', { path: folder, remember: true });
  await expect(call('preferences.set', { theme: 'dark' })).rejects.toThrow('a newer Tracebench');
  await expect(call('recent.forget', { path: folder })).rejects.toThrow('a newer Tracebench');
  expect(filesIn(disk)).toMatchObject(before);
});
