/**
 * A preload that makes the disk fail on cue, as FAULT says: `{ kind, under, at, only }`. Each write, rename and
 * removal below the folder `under` is a step, and `only` is a pattern for the "verb path" of those that count.
 *
 * - `kill`: the process is killed at step `at`. A write is left half done.
 * - `full`: from write `at` on, each gets half way and fails.
 * - `pause`: step `at` waits until the file `until` exists.
 * - `read-only`: nothing can be made, changed or removed.
 */
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { resolve } from 'node:path';

const { kind, under, at = 1, only = '', until } = JSON.parse(process.env.FAULT);
// The commands that it starts have a sound disk.
delete process.env.NODE_OPTIONS;

const { promises, writeFileSync, openSync, writeSync } = fs;
const opened = new Map();
let steps = 0;

const refusal = (code, path) =>
  Object.assign(new Error(`${code}: ${path}`), { code, syscall: 'write', path });

function step(verb, target, halfDo) {
  const path = opened.get(target) ?? resolve(String(target));
  if (!path.startsWith(under) || !new RegExp(only).test(`${verb} ${path}`)) return;
  if (kind === 'read-only') throw refusal('EROFS', path);
  if (verb === 'make' || (kind === 'full' && verb !== 'write')) return;
  steps += 1;
  if (kind === 'full' ? steps < at : steps !== at) return;

  if (steps === at) writeSync(2, `FAULT at ${verb} ${path}\n`);
  if (kind === 'pause') {
    while (!fs.existsSync(until)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
    return;
  }
  halfDo?.();
  if (kind === 'full') throw refusal('ENOSPC', path);
  process.kill(process.pid, 'SIGKILL');
}

function write(target, content) {
  const bytes = Buffer.from(content);
  if (bytes.length === 0) step('make', target);
  else step('write', target, () => writeFileSync(target, bytes.subarray(0, bytes.length >> 1)));
}

const openToWrite = (path, flags = 'r') => /[wa+]/.test(flags) && step('make', path);

const BEFORE = {
  writeFile: write,
  rename: (_, to) => step('rename', to),
  rm: (path) => fs.existsSync(path) && step('remove', path),
  unlink: (path) => step('remove', path),
  mkdir: (path) => fs.existsSync(path) || step('make', path),
};
for (const [name, before] of Object.entries(BEFORE)) {
  const [later, now] = [promises[name], fs[`${name}Sync`]];
  promises[name] = async (...args) => (before(...args), later(...args));
  fs[`${name}Sync`] = (...args) => (before(...args), now(...args));
}

fs.openSync = (path, flags, mode) => {
  openToWrite(path, flags);
  const descriptor = openSync(path, flags, mode);
  opened.set(descriptor, resolve(String(path)));
  return descriptor;
};

const { open } = promises;
promises.open = async (path, flags, mode) => {
  openToWrite(path, flags);
  const handle = await open(path, flags, mode);
  opened.set(handle.fd, resolve(String(path)));
  const writeFile = handle.writeFile.bind(handle);
  handle.writeFile = async (content) => (write(handle.fd, content), writeFile(content));
  return handle;
};
syncBuiltinESMExports();
