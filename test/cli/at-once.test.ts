import { readdirSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { environmentOf } from '../e2e/support/built-app';
import { endlessSuite } from '../e2e/support/endless-suite';
import { faultyMachine, filesIn, isDraft } from '../support/faults';
import { requirements } from '../support/project';

const PATIENCE = { timeout: 120_000 };
vi.setConfig({ testTimeout: 300_000 });

it('refuses a second run, and shows the first as interrupted only once it is killed', async () => {
  const { folder, start, cli, engine } = faultyMachine(requirements());
  const suite = endlessSuite(folder);
  const call = await engine();
  await call('testing.approve', { sha256: (await call('testing.get')).sha256 });
  const run = start(['run']);
  await expect.poll(suite.isRunning, PATIENCE).toBe(true);

  await expect(call('suite.run')).rejects.toMatchObject({
    code: 'busy',
    message: expect.stringMatching(/^Another Tracebench \(process \d+\) is running commands/),
  });
  expect((await call('runs.list')).runs).toEqual([]);

  await run.stop('SIGKILL');
  await expect.poll(suite.isRunning, PATIENCE).toBe(false);
  expect((await cli(['runs'])).stdout).toContain('interrupted');
  const [{ id }] = (await call('runs.list')).runs;
  await expect(call('run.void', { id, reason: 'Killed', by: 'Engineer' })).rejects.toThrow('was interrupted');

  // The dead process's lock is in nobody's way.
  writeFileSync(join(folder, 'endless.cjs'), '');
  await call('suite.run');
  expect((await call('runs.list')).runs.map((each) => each.outcome === 'interrupted')).toEqual([false, true]);
});

it('makes a change wait for that of another process, so that no id is given twice', async () => {
  const { disk, home, folder, start, engine } = faultyMachine(requirements());
  const call = await engine();
  const until = join(disk, 'go-on');
  const first = start(['new', 'SR', 'Lights'], { kind: 'pause', under: folder, only: '^rename', until });
  await expect.poll(() => Object.keys(filesIn(folder)).some(isDraft), PATIENCE).toBe(true);

  const locks = watch(join(environmentOf(home).TRACEBENCH_HOME, 'locks'));
  onTestFinished(() => locks.close());
  // Each attempt at the lock makes a file and removes it, so a third event is a second attempt.
  let events = 0;
  const isWaiting = new Promise((resolve) =>
    locks.on('change', (type) => type === 'rename' && ++events > 2 && resolve(true)),
  );
  const second = call('artifact.create', { kind: 'SR', title: 'Bells' });
  await Promise.race([second, isWaiting]);
  writeFileSync(until, '');

  await Promise.all([second, first.finished]);
  const ids = readdirSync(join(folder, 'sr')).map((name) => name.slice(0, 5));
  expect(ids.sort()).toEqual(['SR-01', 'SR-02', 'SR-03']);
});
