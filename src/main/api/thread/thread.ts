import { Worker } from 'node:worker_threads';
import { releaseLocksOfThread } from '../../adapters/home/locks';
import type { EngineEvent, Input, OperationName, Output, Reply } from '../contract';
import type { FromWorker, ToWorker } from './messages';

export const STOPPED: Reply<never> = {
  ok: false,
  error: {
    code: 'internal',
    message: 'The engine stopped before it could answer.',
    next: 'Try again. If that fails too, restart Tracebench.',
  },
};

/** One worker, from its start to its exit. Every call is answered, whatever happens to the worker. */
export class Thread {
  /** Resolves with the cause once the worker is gone. */
  readonly exited: Promise<string>;
  private readonly worker: Worker;
  private readonly pending = new Map<number, (reply: Reply<unknown>) => void>();
  private lastId = 0;
  private running = true;

  constructor(script: string, onEvent: (event: EngineEvent) => void) {
    this.worker = new Worker(script);
    const { threadId } = this.worker;
    this.worker.on('message', (message: FromWorker) => {
      if (message.type === 'event') onEvent(message.event);
      else this.answer(message.id, message.reply);
    });
    this.exited = new Promise((resolve) => {
      let cause: string | undefined;
      this.worker.on('error', (error) => (cause = error.message));
      this.worker.once('exit', (code) => {
        releaseLocksOfThread(threadId);
        this.running = false;
        for (const id of this.pending.keys()) this.answer(id, STOPPED);
        resolve(cause ?? `exit code ${code}`);
      });
    });
  }

  call<N extends OperationName>(name: N, input: Input<N>): Promise<Reply<Output<N>>> {
    if (!this.running) return Promise.resolve(STOPPED);
    const id = ++this.lastId;
    return new Promise((resolve) => {
      this.pending.set(id, resolve as (reply: Reply<unknown>) => void);
      try {
        this.send({ type: 'call', id, name, input });
      } catch {
        const message = 'The input cannot be passed to the engine.';
        this.answer(id, { ok: false, error: { code: 'invalid-input', message, next: 'Send plain data.' } });
      }
    });
  }

  /** Ends it at once. Whatever it had not answered gets `reply`. */
  async kill(reply: Reply<never>) {
    this.running = false;
    for (const id of this.pending.keys()) this.answer(id, reply);
    await this.worker.terminate();
  }

  async close() {
    this.send({ type: 'close' });
    await this.exited;
  }

  private send(message: ToWorker) {
    this.worker.postMessage(message);
  }

  private answer(id: number, reply: Reply<unknown>) {
    this.pending.get(id)?.(reply);
    this.pending.delete(id);
  }
}
