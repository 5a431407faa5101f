/** A lock or a draft bears the name of the process that made it, so that another can tell when it is abandoned. */
import { readlinkSync } from 'node:fs';
import { hostname } from 'node:os';
import { lazy } from '../../core/memoise';
import { startOfProcess } from '../runner/process-table';
import { sha256 } from './hash';

/** Process ids mean something only on one machine, and in one container. */
const machine = lazy(() => sha256(hostname() + pidNamespace()).slice(0, 8));

function pidNamespace(): string {
  try {
    return readlinkSync('/proc/self/ns/pid');
  } catch {
    return '';
  }
}

/** `MACHINE-PID-START`. The start tells it from a later process with the same id, where the system gives one. */
export const thisProcess = lazy(() => `${machine()}-${process.pid}-${startOfProcess(process.pid) ?? 0}`);

export const pidOf = (owner: string): number => Number(owner.split('-')[1]);

export function stateOf(owner: string): 'alive' | 'ended' | 'elsewhere' {
  const [where, , started] = owner.split('-');
  if (where !== machine()) return 'elsewhere';
  const isAlive = started === '0' ? exists(pidOf(owner)) : startOfProcess(pidOf(owner)) === started;
  return isAlive ? 'alive' : 'ended';
}

function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
