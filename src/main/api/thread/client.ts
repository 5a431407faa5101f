import { join } from 'node:path';
import { contract, type Input, type Reply, type EngineEvent, type OwnedEngine } from '../contract';
import type { WorkspaceView } from '../views';
import { STOPPED, Thread } from './thread';

/** This many crashes within the period are a loop, which another restart would only continue. */
const CRASH_LOOP = { crashes: 3, periodMs: 10 * 60_000 };

const CANCELLED = {
  code: 'cancelled',
  message: 'This was cancelled.',
  next: 'Try again when you like.',
} as const;
const BUSY = {
  code: 'busy',
  message: 'A run or a change is under way.',
  next: 'Wait for it, or cancel that first.',
} as const;

/** The engine on a thread of its own. A thread that dies is replaced, with the same workspace open. */
export function startEngineThread(script = join(__dirname, 'engine.cjs')): OwnedEngine {
  const listeners = new Set<(event: EngineEvent) => void>();
  let crashTimes: number[] = [];
  let workspacePath: string | undefined;
  let closed = false;
  let changesUnderWay = 0;
  let restored = Promise.resolve();
  let thread = start();

  function emit(event: EngineEvent) {
    for (const listener of listeners) listener(event);
  }

  function start() {
    const started = new Thread(script, emit);
    void started.exited.then((cause) => started === thread && replace(cause));
    return started;
  }

  function replace(cause: string) {
    if (closed) return;
    const now = Date.now();
    crashTimes = [...crashTimes.filter((time) => now - time < CRASH_LOOP.periodMs), now];
    if (crashTimes.length >= CRASH_LOOP.crashes) {
      emit({ type: 'engine-lost', message: `The engine keeps stopping (${cause}). Restart Tracebench.` });
      return;
    }
    thread = start();
    restored = restore({ type: 'engine-restarted' });
    emit({ type: 'engine-lost', message: `The engine stopped (${cause}) and is starting again.` });
  }

  async function restore(news?: EngineEvent) {
    const reply = await (workspacePath === undefined
      ? thread.call('workspace.get', {})
      : thread.call('workspace.open', { path: workspacePath, remember: false }));
    if (reply === STOPPED) return;
    if (!reply.ok) workspacePath = undefined;
    if (news) emit(news);
    emit({ type: 'changed' });
  }

  /** A read works without a pause, so only ending its thread stops it. That must not cut a write or a run short. */
  async function cancelReads(close: boolean): Promise<Reply<null>> {
    if (changesUnderWay > 0) return { ok: false, error: BUSY };
    const old = thread;
    thread = start();
    if (close) workspacePath = undefined;
    await old.kill({ ok: false, error: CANCELLED });
    restored = restore();
    return { ok: true, value: null };
  }

  return {
    async call(name, input) {
      if (name === 'reads.cancel')
        return cancelReads((input as Input<'reads.cancel'> | null)?.close === true) as Promise<Reply<never>>;
      await restored;
      const change = Number(
        name !== 'workspace.open' && Object.hasOwn(contract, name) && contract[name].effect !== 'read',
      );
      changesUnderWay += change;
      const reply = await thread.call(name, input);
      changesUnderWay -= change;
      if (reply.ok && name === 'workspace.open') workspacePath = (reply.value as WorkspaceView).path;
      if (reply.ok && name === 'workspace.close') workspacePath = undefined;
      return reply;
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    close() {
      closed = true;
      return thread.close();
    },
  };
}
