/** A long log is often read by its end alone, so the summary of `npm test` repeats what failed. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';
import { ROOT } from './setup.mjs';

/** How Vitest and Playwright name a failed test, and the first line of an error. */
const FAILURE = /^(?:FAIL |\d+\) \[|\w*Error: )/;
const MOST_LINES = 8;

export async function runNamingFailures([command, ...args]) {
  const child = spawn(command, args, { cwd: ROOT, stdio: ['inherit', 'pipe', 'pipe'] });
  const failures = new Set();
  for (const stream of ['stdout', 'stderr']) {
    child[stream].pipe(process[stream]);
    createInterface(child[stream]).on('line', (line) => {
      const text = stripVTControlCharacters(line).trim();
      if (FAILURE.test(text)) failures.add(text.slice(0, 200));
    });
  }
  const [status] = await once(child, 'close');
  // The runners list their failures last, after whatever the tests printed.
  return { passed: status === 0, failures: status === 0 ? [] : [...failures].slice(-MOST_LINES) };
}
