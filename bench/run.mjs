/** Times the built app on generated projects, and prints each time as a ratio to R. See docs/speed.md. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { checks, otherCommands } from './commands.mjs';
import { generate } from './generate.mjs';
import { measure, node, yardstick } from './measure.mjs';
import { windowSteps } from './window.mjs';

const PARTS = { check: checks, commands: otherCommands, window: windowSteps };
const ARTIFACTS_PER_COMMIT = 10;
const MOST_COMMITS = 2000;

const { values: options } = parseArgs({
  options: {
    sizes: { type: 'string', default: '2000,20000' },
    only: { type: 'string', default: 'check,window,commands' },
    seed: { type: 'string', default: '1' },
    peer: { type: 'string', multiple: true, default: [] },
    profile: { type: 'string' },
    app: { type: 'string', default: join(import.meta.dirname, '../out') },
  },
});
const parts = options.only.split(',');
const sizes = options.sizes.split(',').map(Number);
if (!parts.every((part) => part in PARTS) || !sizes.every((size) => size >= 2000)) {
  console.error(`--only takes ${Object.keys(PARTS).join(', ')}, and --sizes takes numbers from 2000.`);
  process.exit(2);
}

const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);

function prepare(scratch, size) {
  const [folder, home] = [join(scratch, 'depot'), join(scratch, 'home')];
  const commits = Math.min(MOST_COMMITS, size / ARTIFACTS_PER_COMMIT);
  const generated = generate(folder, { size, commits, seed: Number(options.seed) });
  const [cli, env] = [resolve(options.app, 'main/cli.cjs'), { ...process.env, TRACEBENCH_HOME: home }];
  const profiling = options.profile ? ['--cpu-prof', `--cpu-prof-dir=${resolve(options.profile)}`] : [];
  const tracebench = (...args) => measure(node(...profiling, cli, '-C', folder, ...args), { env });
  tracebench('approve', 'testing');
  tracebench('run');
  // No answer is kept while a file, such as the run's record, is under two seconds old.
  measure(['sleep', '3']);
  return { ...generated, folder, home, size, commits, cli, profiling, env, tracebench };
}

for (const size of sizes) {
  const scratch = mkdtempSync(join(tmpdir(), 'tracebench-bench-'));
  try {
    const project = prepare(scratch, size);
    const r = yardstick(project.folder);
    const report = ([what, { seconds, megabytes }, target]) =>
      row(what, seconds.toFixed(2), (seconds / r).toFixed(1), target ?? '', megabytes?.toFixed(0) ?? '');
    console.log(`\n${size.toLocaleString('en')} artifacts, R = ${r.toFixed(2)} s\n`);
    row('', 'Seconds', '× R', 'Target at 20,000', 'MB');
    row('---', '---:', '---:', '---:', '---:');
    for (const part of parts) for await (const result of PARTS[part](project)) report(result);
    for (const peer of options.peer) report([peer, measure(['sh', '-c', peer.replaceAll('{size}', size)])]);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
