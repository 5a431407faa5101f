/** `npm test [-- --require-electron]`: installs what is needed, then runs every check. */
import { fail, installIfNeeded, npm, run } from './setup.mjs';

const CHECKS = ['lint', 'check:types', 'check:imports', 'build', 'test:unit', 'test:cli', 'test:promises'];

installIfNeeded();
// This one needs the dependencies.
const { prepareChromium, prepareElectron } = await import('./browsers.mjs');

const summary = [];

function step(name, command) {
  console.log(`\n▸ ${name}`);
  const passed = run(command);
  summary.push(`${passed ? 'passed ' : 'FAILED '}  ${name}`);
  if (!passed) process.exitCode = 1;
  return passed;
}

function windowTests(project, { version, wrapper = [], obstacle }, { required }) {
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
  step(`window tests in ${version}`, [...wrapper, ...specs]);
}

for (const check of CHECKS) {
  const passed = step(check, npm('run', '--silent', check));
  if (!passed && check === 'build') fail('The build failed, so the tests cannot run.');
}
windowTests('Electron', prepareElectron(), { required: process.argv.includes('--require-electron') });
windowTests('Chromium', await prepareChromium(), { required: true });

console.log(`\n${summary.join('\n')}`);
