import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startEngineThread } from '../../src/main/api/thread/client';
import { OUT } from '../e2e/support/built-app';
import { endlessSuite } from '../e2e/support/endless-suite';
import { scratchFolder, writeFiles } from '../support/scratch';

/** The built engine, with two more operations, the ways for a thread to die, and one read that never ends. */
const MORTAL_ENGINE = `
  require('node:worker_threads').parentPort.on('message', ({ name }) => {
    if (name === 'exit') process.exit(7);
    while (name === 'graph.get');
    if (name === 'throw') throw new Error('A bug');
  });
  console.error = () => {};
  require(${JSON.stringify(join(OUT, 'main/engine.cjs'))});`;
const STOPPED = { ok: false, error: { code: 'internal' } };
const PATIENCE = { timeout: 30_000 };

function start(source = MORTAL_ENGINE) {
  const home = writeFiles(scratchFolder(), { 'worker.cjs': source });
  vi.stubEnv('TRACEBENCH_HOME', home);
  const engine = startEngineThread(join(home, 'worker.cjs'));
  onTestFinished(() => engine.close());
  const events = [];
  engine.subscribe((event) => events.push(event));
  return { engine, events };
}

test('a thread that dies fails its calls and is replaced, with the workspace open again', async () => {
  const { engine, events } = start();
  const path = scratchFolder();
  await engine.call('workspace.open', { path });

  const replies = await Promise.all([engine.call('exit', {}), engine.call('workspace.get', {})]);
  expect(replies).toMatchObject([STOPPED, STOPPED]);
  expect(await engine.call('workspace.get', {})).toMatchObject({ ok: true, value: { path } });
  expect(events).toContainEqual({ type: 'engine-lost', message: expect.stringContaining('exit code 7') });
  expect(events.at(-1)).toEqual({ type: 'changed' });
});

test.for([
  ['was closed', (engine) => engine.call('workspace.close', {})],
  ['is gone', (_, path) => rmSync(path, { recursive: true })],
])('the new thread starts empty when the workspace %s', async ([, leave]) => {
  const { engine, events } = start();
  const path = scratchFolder();
  await engine.call('workspace.open', { path });
  await leave(engine, path);

  await engine.call('exit', {});
  expect(await engine.call('workspace.get', {})).toEqual({ ok: true, value: null });
  expect(events.at(-1)).toEqual({ type: 'changed' });
});

test('a crash ends the suite that the thread was running', async () => {
  const { engine, events } = start();
  const path = scratchFolder();
  const suite = endlessSuite(path);
  await engine.call('workspace.open', { path });
  await suite.start(engine.call);
  await expect.poll(suite.isRunning, PATIENCE).toBe(true);

  void engine.call('throw', {});
  await expect.poll(() => events.map(({ type }) => type), PATIENCE).toContain('engine-lost');
  expect(suite.isRunning()).toBe(false);
});

test('a thread that cannot stay up is given up on', async () => {
  const { engine, events } = start('throw new Error("Broken build")');
  await expect.poll(() => events.at(-1)?.message, PATIENCE).toMatch(/keeps stopping \(Broken build\)/);
  expect(await engine.call('workspace.get', {})).toMatchObject(STOPPED);
  expect(events.map(({ type }) => type)).toEqual(['engine-lost', 'engine-lost', 'engine-lost']);
});

test('calls never reject: not for input that cannot be sent, nor after closing', async () => {
  const { engine, events } = start();
  expect(await engine.call('workspace.open', { path: () => '' })).toMatchObject({
    error: { code: 'invalid-input' },
  });
  await engine.close();
  expect(await engine.call('workspace.get', {})).toMatchObject(STOPPED);
  expect(events.map(({ type }) => type)).not.toContain('engine-lost');
});

test('a read that never ends is cancelled, and the workspace stays open', async () => {
  const { engine } = start();
  const path = scratchFolder();
  await engine.call('workspace.open', { path });
  const read = engine.call('graph.get', {});
  await setImmediate();
  expect(await engine.call('reads.cancel', {})).toMatchObject({ ok: true });
  expect(await read).toMatchObject({ ok: false, error: { code: 'cancelled' } });
  expect(await engine.call('workspace.get', {})).toMatchObject({ value: { path } });
});

test('cancelling the reads is refused while it would cut a run short', async () => {
  const { engine } = start();
  const path = scratchFolder();
  const suite = endlessSuite(path);
  await engine.call('workspace.open', { path });
  await suite.start(engine.call);
  await expect.poll(suite.isRunning, PATIENCE).toBe(true);
  expect(await engine.call('reads.cancel', {})).toMatchObject({ ok: false });
  expect(suite.isRunning()).toBe(true);
});
