import { Failure } from '../core/failure';
import { lazy } from '../core/memoise';
import { TASKS, type EngineEvent, type OperationName, type OwnedEngine } from './contract';
import { createDispatcher } from './dispatcher';
import { findingHandlers } from './handlers/findings';
import type { Handlers } from './handlers/handler';
import { projectHandlers } from './handlers/projects';
import { Session } from './session';
import { Tasks } from './tasks';

/** Loading the rest takes longer than a `check` that is answered from its cache. */
const FIRST_HANDLERS: Partial<Handlers> = { ...projectHandlers, ...findingHandlers };
const allHandlers = lazy(async () => (await import('./handlers')).handlers);

const handlerOf = async (name: OperationName) => FIRST_HANDLERS[name] ?? (await allHandlers())[name];

/** With `watch`, the open workspace follows the disk; without, it is read when opened and before each write. */
export function createEngine({ watch }: { watch: boolean }): OwnedEngine {
  const listeners = new Set<(event: EngineEvent) => void>();
  const emit = (event: EngineEvent) => listeners.forEach((listener) => listener(event));
  const tasks = new Tasks();
  let current: Session | undefined;

  function session(): Session {
    if (!current) throw new Failure('no-workspace', 'No project is open.', 'Open a folder first.');
    return current;
  }

  async function open(path: string | undefined): Promise<void> {
    const onChange = () => emit({ type: 'changed' });
    const next = path === undefined ? undefined : new Session(path, { watch, onChange });
    await next?.scan();
    await tasks.cancel('run', 'fetch', 'switch');
    current?.close();
    current = next;
    onChange();
  }

  const call = createDispatcher(handlerOf, {
    session,
    isOpen: () => current !== undefined,
    open,
    tasks,
    emit,
  });
  return {
    call: call as OwnedEngine['call'],
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    async close() {
      await tasks.cancel(...TASKS);
      await call('workspace.close', {});
    },
  };
}
