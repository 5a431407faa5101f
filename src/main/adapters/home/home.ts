import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { Failure } from '../../core/failure';
import { unlessAbsent } from '../files/errors';
import type { StoredFormat } from '../files/stored-format';
import { writeAtomically } from '../files/write';

/** This user's own data. No repository can write here, which is what makes consent worth something. */
export function homeFolder(): string {
  const { TRACEBENCH_HOME, APPDATA, XDG_CONFIG_HOME } = process.env;
  if (TRACEBENCH_HOME) return resolve(TRACEBENCH_HOME);
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Tracebench');
  const base = process.platform === 'win32' ? APPDATA : XDG_CONFIG_HOME;
  return join(base || join(homedir(), '.config'), 'Tracebench');
}

export const projectsFolder = (): string => join(homedir(), 'Tracebench');

export function freeDemoFolder(): string {
  for (let copy = 1; ; copy++) {
    const folder = join(projectsFolder(), copy === 1 ? 'demo' : `demo-${copy}`);
    if (!existsSync(folder)) return folder;
  }
}

/** Undefined when absent or damaged: all that is kept here can be had again by asking the user. */
export function readHomeFile<T>(path: string, format: StoredFormat<T>): T | undefined {
  const text = unlessAbsent(() => readFileSync(path, 'utf8'));
  try {
    return text === undefined ? undefined : format.read(text, path);
  } catch (error) {
    if (error instanceof Failure && error.data.code === 'invalid-file') return undefined;
    throw error;
  }
}

/** Reading it first refuses to replace what a newer release has written. */
export async function writeHomeFile<T>(path: string, format: StoredFormat<T>, value: T): Promise<void> {
  readHomeFile(path, format);
  await writeAtomically(path, format.write(value));
}
