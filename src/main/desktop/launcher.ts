/** Starts the desktop app from plain Node, so it must not import `electron`. */
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import type { Reply } from '../api/contract';
import type { Start } from '../api/open-project';
import { onStopSignal } from '../web/signals';

const DOWNLOAD_NOTICE_MS = 5000;
const DOWNLOAD_LIMIT_MS = 10 * 60_000;
const PROBE_LIMIT_MS = 60_000;
const BINARY_NAMES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};

const run = promisify(execFile);
const load = createRequire(__filename);
// Chromium refuses to start as root with its sandbox on.
const switches = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
// An editor's terminal may set this, which would turn Electron into plain Node.
const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };

export function hasDisplay(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  return ['darwin', 'win32'].includes(process.platform) || Boolean(DISPLAY) || Boolean(WAYLAND_DISPLAY);
}

/** An Electron that starts on this machine, or why there is none. */
export async function findElectron(
  onSlowDownload: () => void,
): Promise<{ binary: string } | { obstacle: string }> {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!override && !hasElectronPackage()) return { obstacle: 'This installation has no desktop app' };
  if (!hasDisplay()) return { obstacle: 'There is no display for the desktop app' };
  const binary = override
    ? resolve(override, BINARY_NAMES[process.platform] ?? 'electron')
    : await installedBinary(onSlowDownload);
  if (binary === undefined) return { obstacle: "Electron's binary could not be downloaded" };
  try {
    // A missing library or a sandbox that the system forbids shows here, while there is still a way out.
    await run(binary, [...switches, '--version'], { env, timeout: PROBE_LIMIT_MS });
    return { binary };
  } catch {
    return { obstacle: `Electron (${binary}) does not start on this machine` };
  }
}

/** A checkout has it, and the command line's own package does not. */
function hasElectronPackage(): boolean {
  try {
    load.resolve('electron');
    return true;
  } catch {
    return false;
  }
}

async function installedBinary(onSlowDownload: () => void): Promise<string | undefined> {
  const notice = setTimeout(onSlowDownload, DOWNLOAD_NOTICE_MS);
  try {
    // Loading the package would run this installer too, but with its stack traces on our terminal.
    await run(process.execPath, [load.resolve('electron/install.js')], { timeout: DOWNLOAD_LIMIT_MS });
    return load('electron') as string;
  } catch {
    return undefined;
  } finally {
    clearTimeout(notice);
  }
}

/** Answers when the app has quit. */
export async function runDesktop(binary: string, { folder, revision }: Start): Promise<Reply<null>> {
  const open = folder === undefined ? [] : [`--open=${resolve(folder)}`];
  if (revision !== undefined) open.push(`--rev=${revision}`);
  const app = spawn(binary, [...switches, join(__dirname, 'desktop.cjs'), ...open], {
    env,
    stdio: 'inherit',
  });
  const stopListening = onStopSignal(() => app.kill());
  const [code, signal] = (await once(app, 'exit')) as [number | null, string | null];
  stopListening();
  if (code === 0 || app.killed) return { ok: true, value: null };
  return {
    ok: false,
    error: {
      code: 'internal',
      message: `The desktop app stopped unexpectedly (${signal ?? `exit code ${String(code)}`}).`,
      next: 'Start it again, or use `tracebench serve` to work in a browser.',
    },
  };
}
