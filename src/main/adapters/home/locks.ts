/**
 * Locks between this user's processes. Whoever wants one makes an empty file that names the lock and the owner, and
 * has the lock if it then sees no other. No file is ever shared, so clearing a dead owner's cannot rob a live one.
 */
import { randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { threadId } from 'node:worker_threads';
import { Failure } from '../../core/failure';
import { sha256 } from '../files/hash';
import { pidOf, stateOf, thisProcess } from '../files/owner';
import { homeFolder } from './home';

export interface Lock {
  /** It is held for all of these at once. */
  names: string[];
  /** What its holder is doing, to follow "Another Tracebench is". */
  doing: string;
  patienceMs: number;
}

const RETRY_MS = 40;
const folder = () => join(homeFolder(), 'locks');
const keyOf = (name: string) => sha256(name).slice(0, 24);

export async function withLock<T>({ names, doing, patienceMs }: Lock, work: () => Promise<T>): Promise<T> {
  const keys = names.map(keyOf);
  const ticket = `${thisProcess()}.${threadId}.${randomBytes(4).toString('hex')}`;
  const own = keys.map((key) => join(folder(), `${key}.${ticket}`));
  const deadline = performance.now() + patienceMs;
  for (;;) {
    own.forEach(stake);
    const rival = liveClaims().find(({ key, file }) => keys.includes(key) && !own.includes(file));
    if (!rival) break;
    own.forEach(remove);
    if (performance.now() > deadline)
      throw new Failure(
        'busy',
        `Another Tracebench (process ${pidOf(rival.owner)}) is ${doing}.`,
        `Wait for it to end, or stop it. If that process is not Tracebench, delete ${rival.file}.`,
      );
    // Two that came at the same moment have both stepped back, and must not return together.
    await sleep(RETRY_MS * (0.5 + Math.random()));
  }
  try {
    return await work();
  } finally {
    own.forEach(remove);
  }
}

/** For a file that is read, changed and written back. */
export const updating = (file: string, update: () => Promise<void>): Promise<void> =>
  withLock({ names: [file], doing: `writing ${file}`, patienceMs: 30_000 }, update);

export const isHeld = (name: string): boolean => liveClaims().some(({ key }) => key === keyOf(name));

/** A thread can die while its process lives on. */
export function releaseLocksOfThread(id: number): void {
  for (const { owner, thread, file } of liveClaims())
    if (owner === thisProcess() && thread === String(id)) remove(file);
}

function liveClaims() {
  return (attempt(() => readdirSync(folder())) ?? []).flatMap((name) => {
    const [key = '', owner = '', thread] = name.split('.');
    const file = join(folder(), name);
    const state = stateOf(owner);
    if (state === 'ended') remove(file);
    return state === 'alive' ? { key, owner, thread, file } : [];
  });
}

function stake(file: string): void {
  attempt(() => {
    mkdirSync(folder(), { recursive: true });
    writeFileSync(file, '');
  });
}

const remove = (file: string) => attempt(() => rmSync(file, { force: true }));

/** A home folder that is full or read-only must not stop someone from saving her work elsewhere. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
