/** `npm test [-- --require-electron]`: installs what is needed, then runs every check. */
import { runNamingFailures } from './failures.mjs';
import { fail, installIfNeeded, npm } from './setup.mjs';

const CHECKS = ['lint', 'check:types', 'check:imports', 'build', 'test:unit', 'test:cli', 'test:promises'];

installIfNeeded();
// This one needs the dependencies.
const { prepareChromium, prepareElectron } = await import('./browsers.mjs');

const summary = [];

async function step(name, command) {
  console.log(`\n▸ ${name}`);
  const { passed, failures } = await runNamingFailures(command);
  summary.push(`${passed ? 'passed ' : 'FAILED '}  ${name}`, ...failures.map((line) => `           ${line}`));
  if (!passed) process.exitCode = 1;
  return passed;
}

async function windowTests(project, { version, wrapper = [], obstacle }, { required }) {
  if (obstacle) {
    summary.push(`NOT RUN  window tests in ${project}: ${obstacle}`);
    if (required) process.exitCode = 1;
    return;
  }
  const name = project.toLowerCase();
  const specs = npm(
    'run',
    '--silent',
    'test:e2e',
    '--',
    `--project=${name}`,
    `--output=test-results/${name}`,
  );
  await step(`window tests in ${version}`, [...wrapper, ...specs]);
}

for (const check of CHECKS) {
  const passed = await step(check, npm('run', '--silent', check));
  if (!passed && check === 'build') fail('The build failed, so the tests cannot run.');
}
await windowTests('Electron', prepareElectron(), { required: process.argv.includes('--require-electron') });
await windowTests('Chromium', await prepareChromium(), { required: true });

console.log(`\n${summary.join('\n')}`);
