/** `npm run test:promises`: the built command runs and checks its own promises, in test/PROMISES.md. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT, run } from './setup.mjs';

const project = join(ROOT, 'test');
const cli = [join(ROOT, 'out/main/cli.cjs'), '-C', project];
const tracebench = (...args) => run([process.execPath, ...cli, ...args]);

const isGreen = ({ state }) => state === 'passed' || state === 'proved';
const isKept = ({ checks }) => checks.length > 0 && checks.every(isGreen);

/** By its tests, because a promise's own state also asks for a clean tree, which a developer's seldom is. */
function everyPromiseHasPassed() {
  const { criteria } = JSON.parse(execFileSync(process.execPath, [...cli, '--json', 'criteria']));
  for (const promise of criteria) console.log(`${promise.id}: ${isKept(promise) ? 'kept' : 'NOT KEPT'}`);
  return criteria.length > 0 && criteria.every(isKept);
}

// The consent and the records are this run's alone, so an earlier failure holds nothing back.
const home = mkdtempSync(join(tmpdir(), 'tracebench-'));
process.env.TRACEBENCH_HOME = home;
try {
  const kept =
    tracebench('approve', 'testing') &&
    tracebench('run') &&
    tracebench('check', '--ci') &&
    everyPromiseHasPassed();
  process.exitCode = kept ? 0 : 1;
} finally {
  for (const folder of [home, join(project, '.tracebench')]) rmSync(folder, { recursive: true, force: true });
}
