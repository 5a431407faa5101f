/** `npm run test:promises`: the built command runs and checks its own promises, in test/PROMISES.md. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT, run } from './setup.mjs';

const project = join(ROOT, 'test');
const cli = [join(ROOT, 'out/main/cli.cjs'), '-C', project];
const tracebench = (...args) => run([process.execPath, ...cli, ...args]);

/** `gate release` would ask the same, but also for a clean tree, which a developer's seldom is. */
function everyPromiseHasPassed() {
  const { criteria } = JSON.parse(execFileSync(process.execPath, [...cli, '--json', 'criteria']));
  for (const { id, state } of criteria) console.log(`${id}: ${state}`);
  return criteria.length > 0 && criteria.every(({ state }) => state === 'passed' || state === 'proved');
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
