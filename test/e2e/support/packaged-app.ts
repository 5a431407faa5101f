/** The desktop app as electron-builder leaves it before it makes an installer. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { load } from 'js-yaml';
import { packagingTools } from '../../../packaging/tools.mjs';
import { findElectron, OFFLINE_SWITCHES } from '../../../scripts/browsers.mjs';

const MAC = process.platform === 'darwin';
const ARCH = process.arch === 'x64' ? '' : `-${process.arch}`;
const EXECUTABLES = {
  linux: `linux${ARCH}-unpacked/tracebench-desktop`,
  darwin: `mac${ARCH}/Tracebench.app/Contents/MacOS/Tracebench`,
  win32: `win${ARCH}-unpacked/Tracebench.exe`,
};

/** Whether each fuse is on, by name. Electron may have newer ones than the library can name. */
export async function fusesOf(executable: string): Promise<Record<string, boolean>> {
  const { FuseV1Options: names, getCurrentFuseWire } = packagingTools()('@electron/fuses');
  const wire = Object.entries(await getCurrentFuseWire(executable)).filter(([fuse]) => fuse in names);
  return Object.fromEntries(wire.map(([fuse, state]) => [names[fuse], state === '1'.charCodeAt(0)]));
}

/** Packs `out/` into `dist`, around the Electron that the other specs run on. */
export async function pack(dist: string, ...targets: string[]) {
  const binary = findElectron();
  const electronDist = join(binary, MAC ? '../../../..' : '..');
  const config = load(readFileSync('electron-builder.yml', 'utf8'));
  config.directories.output = dist;
  // An older Electron lacks this fuse.
  if (!('GrantFileProtocolExtraPrivileges' in (await fusesOf(binary))))
    delete config.electronFuses.grantFileProtocolExtraPrivileges;
  const electronVersion = readFileSync(join(electronDist, 'version'), 'utf8').trim().replace(/^v/, '');
  const file = join(dist, 'config.json');
  writeFileSync(file, JSON.stringify({ ...config, electronDist, electronVersion }));

  const platform = { linux: '--linux', darwin: '--mac', win32: '--win' }[process.platform];
  try {
    execFileSync(process.execPath, ['packaging/dist.mjs', '--config', file, platform, ...targets]);
  } catch (error) {
    throw new Error(`electron-builder failed:\n${error.stdout}`, { cause: error });
  }
}

export function appIn(dist: string) {
  const executable = join(dist, EXECUTABLES[process.platform]);
  return { executable, resources: join(executable, MAC ? '../../Resources' : '../resources') };
}

/** Playwright's own launcher needs Node's debugger, which a fuse turns off. This goes through Chromium's. */
export async function startPackaged(executable: string, env: NodeJS.ProcessEnv) {
  const app = spawn(executable, [...OFFLINE_SWITCHES, '--no-sandbox', '--remote-debugging-port=0'], {
    env: { ...env, ELECTRON_RUN_AS_NODE: undefined },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(app, 'exit');
  const address = new Promise<string>((resolve, reject) => {
    let log = '';
    app.stderr.on('data', (text) => {
      const found = /DevTools listening on (\S+)\s/.exec((log += text));
      if (found) resolve(found[1]);
    });
    exited.then(() => reject(new Error(`The app did not start:\n${log}`)), reject);
  });
  return {
    async page() {
      const [context] = (await chromium.connectOverCDP(await address, { noDefaults: true })).contexts();
      const page = context.pages()[0] ?? (await context.waitForEvent('page'));
      await page.waitForURL('app://tracebench/**');
      return page;
    },
    stop: () => app.kill() && exited,
  };
}
