/** The two ways to install the command, each from a copy of the checkout that has never been built. */
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { npm } from '../../scripts/setup.mjs';
import { environmentOf, OUT } from '../e2e/support/built-app';
import { textOf } from '../support/documents';
import { scratchFolder, scratchRepository } from '../support/scratch';
import { checkoutFiles, missingNotices } from '../support/shipped';

// Each installs every dependency and builds.
const PATIENCE = 20 * 60_000;
const WINDOWS = process.platform === 'win32';
const run = promisify(execFile);

const copyOfCheckout = () =>
  scratchRepository(Object.fromEntries(checkoutFiles().map((path) => [path, readFileSync(path)])));

/** As typed in a terminal, without the settings of the npm and the Vitest that run this test. */
function runNpm(cwd: string, ...words: string[]) {
  const ours = /^(?:NODE_ENV|npm_config_(?:local_prefix|loglevel))$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !ours.test(name)));
  const [command, ...args] = npm(...words, '--prefer-offline');
  return run(command, args, { cwd, env });
}

/** Of a server, which runs until the test ends. */
async function firstLine(stream: 'stdout' | 'stderr', command: string, args: string[], options) {
  const server = spawn(command, args, options);
  const closed = once(server, 'close');
  onTestFinished(() => server.kill() && closed);
  const [line] = await Promise.race([once(createInterface(server[stream]), 'line'), closed]);
  return line;
}

const WAYS = {
  async 'npm pack'(source: string, prefix: string) {
    const { stdout } = await runNpm(source, 'pack');
    await runNpm(source, 'install', '--global', '--prefix', prefix, `./${stdout.trim().split('\n').at(-1)}`);
  },
  'a git URL': (source: string, prefix: string) =>
    runNpm(
      prefix,
      'install',
      '--global',
      '--prefix',
      prefix,
      '--install-links',
      `git+${pathToFileURL(source)}`,
    ),
};

test.each(Object.entries(WAYS))(
  'installed from %s, the command runs the demo, serves the workbench and writes a PDF',
  async (_, install) => {
    const [source, prefix, home] = [copyOfCheckout(), scratchFolder(), scratchFolder()];
    await install(source, prefix);
    rmSync(source, { recursive: true });

    const installed = join(prefix, WINDOWS ? '' : 'lib', 'node_modules/tracebench');
    expect(readFileSync(join(installed, 'LICENSE'), 'utf8')).toContain('MIT License');
    expect(missingNotices(readFileSync(join(installed, 'out/THIRD-PARTY-NOTICES.txt'), 'utf8'))).toEqual([]);

    // Windows starts npm's wrapper only in a shell, which would outlive our signal.
    const [command, ...first] = WINDOWS
      ? [process.execPath, join(installed, 'out/main/cli.cjs')]
      : [join(prefix, 'bin/tracebench')];
    const options = { cwd: home, env: { ...environmentOf(home), NODE_PATH: undefined } };
    const inDemo = (...args: string[]) => run(command, [...first, '-C', 'lockers', ...args], options);

    await run(command, [...first, 'demo', 'lockers'], options);
    await inDemo('approve', 'testing');
    await expect(inDemo('run')).rejects.toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/pass, \d+ fail\.\nIt is gate evidence/),
    });
    await inDemo('report', 'acceptance', '--out', join(home, 'report.pdf'));
    expect(await textOf(readFileSync(join(home, 'report.pdf')), 'pdf')).toContain('AT-07');

    const url = new URL(
      JSON.parse(await firstLine('stdout', command, [...first, 'serve', 'lockers', '--json'], options)).url,
    );
    const page = await (await fetch(url)).text();
    const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], url));
    expect(await script.text()).toContain('Can we deliver?');
    const answer = await fetch(new URL('/api/call/query.run', url), {
      method: 'POST',
      headers: { Authorization: `Bearer ${url.hash.replace('#token=', '')}` },
      body: JSON.stringify({ sql: "select id from nodes where id = 'AT-07'", seconds: 600 }),
    });
    expect(await answer.json()).toMatchObject({ value: { rows: [['AT-07']] } });
  },
  PATIENCE,
);

test(
  'a global install from git that npm would leave broken is refused, with the option that it lacks',
  async () => {
    const prefix = scratchFolder();
    await expect(
      runNpm(prefix, 'install', '--global', '--prefix', prefix, `git+${pathToFileURL(copyOfCheckout())}`),
    ).rejects.toThrow('without --install-links');
  },
  PATIENCE,
);

test('away from the checkout, `open` blames no download for the lack of Electron', async () => {
  const home = scratchFolder();
  cpSync(OUT, join(home, 'out'), { recursive: true });
  const env = { ...environmentOf(home), NODE_PATH: undefined, ELECTRON_OVERRIDE_DIST_PATH: undefined };
  expect(
    await firstLine('stderr', process.execPath, ['out/main/cli.cjs', 'open'], { cwd: home, env }),
  ).toMatch(/^This installation has no desktop app, so Tracebench is served/);
});
