/** What `npm start` and `npm test` share. It runs before anything is installed, so it imports only Node. */
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Runs a program in the project's folder, on this terminal, and says whether it succeeded. */
export function run([command, ...args], options = {}) {
  const { status, error } = spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (error) console.error(error.message);
  return status === 0;
}

/** Through Node where possible, because Windows starts `npm.cmd` only in a shell. */
export function npm(...args) {
  const script = process.env.npm_execpath;
  return script?.endsWith('npm-cli.js') ? [process.execPath, script, ...args] : ['npm', ...args];
}

export function installIfNeeded(folder = '.') {
  requireNode();
  if (isInstalled(folder)) return;
  console.error('Installing dependencies…');
  if (!run(npm('ci', '--include=dev', '--loglevel=error'), { cwd: join(ROOT, folder) }))
    fail(
      'The dependencies could not be installed. Check that the npm registry is reachable, then try again.',
    );
}

function readJson(file) {
  return JSON.parse(readFileSync(join(ROOT, file), 'utf8'));
}

function requireNode() {
  const oldest = readJson('package.json').engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) < 0)
    fail(`Tracebench needs Node.js ${oldest} or later, and this is ${process.versions.node}.`);
}

/** Compares the lockfile with the record that npm writes when an install completes. */
function isInstalled(folder) {
  const record = join(folder, 'node_modules/.package-lock.json');
  if (!existsSync(join(ROOT, record))) return false;
  const installed = readJson(record).packages;
  return Object.entries(readJson(join(folder, 'package-lock.json')).packages).every(([path, wanted]) =>
    path in installed ? installed[path].version === wanted.version : path === '' || wanted.optional,
  );
}
