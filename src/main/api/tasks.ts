import { Failure } from '../core/failure';
import type { Task } from './contract';

const DOING: Record<Task, string> = {
  clone: 'A clone is under way',
  fetch: 'A fetch is under way',
  switch: 'The branch is being switched',
  run: 'Tests are running',
  query: 'A query is running',
};

/** A switch would change the files under a run. */
const CLASHES: Partial<Record<Task, Task>> = { run: 'switch', switch: 'run' };

/** The long work under way. */
export class Tasks {
  readonly #running = new Map<Task, { controller: AbortController; done: Promise<unknown> }>();

  async start<T>(task: Task, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const blocker = [...this.#running.keys()].find((other) => other === task || other === CLASHES[task]);
    if (blocker) throw new Failure('busy', `${DOING[blocker]}.`, 'Wait for it to end, or cancel it.');
    const controller = new AbortController();
    const done = work(controller.signal).finally(() => this.#running.delete(task));
    this.#running.set(task, { controller, done });
    return done;
  }

  /** Returns once they have ended. */
  async cancel(...tasks: Task[]): Promise<void> {
    const running = tasks.flatMap((task) => this.#running.get(task) ?? []);
    for (const { controller } of running) controller.abort();
    await Promise.allSettled(running.map(({ done }) => done));
  }
}
