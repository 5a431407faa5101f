import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

const secondsIn = (text) =>
  [...text.matchAll(/(\d+)m([\d.]+)s/g)].reduce(
    (sum, [, minutes, seconds]) => sum + minutes * 60 + Number(seconds),
    0,
  );

/** The CPU seconds of a command with all that it starts, such as git, and the peak memory of its Node process. */
export function measure(argv, { cwd, env, succeeds = [0, 1] } = {}) {
  const script = '"$@" >/dev/null; code=$?; times; exit $code';
  const { status, stdout, stderr } = spawnSync('bash', ['-c', script, 'bash', ...argv], {
    cwd,
    env,
    encoding: 'utf8',
  });
  if (!succeeds.includes(status))
    throw new Error(`${argv.join(' ')} ended with ${status}:\n${stderr.slice(-1000)}`);
  const peak = /^peak: (\d+)/m.exec(stderr)?.[1];
  return { seconds: secondsIn(stdout.trim().split('\n').at(-1)), megabytes: peak && peak / 1024 };
}

export const node = (...args) => [
  process.execPath,
  '--require',
  join(import.meta.dirname, 'peak.cjs'),
  ...args,
];

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

/** R: the median of five. */
export function yardstick(folder) {
  const once = () => measure([process.execPath, join(import.meta.dirname, 'read-all.cjs'), folder]).seconds;
  return percentile(Array.from({ length: 5 }, once), 0.5);
}
