import { Failure } from '../core/failure';
import { TASKS, type EngineEvent, type OwnedEngine } from './contract';
import { createDispatcher } from './dispatcher';
import { auditHandlers } from './handlers/audit';
import { compareHandlers } from './handlers/compare';
import { coverageHandlers } from './handlers/coverage';
import { findingHandlers } from './handlers/findings';
import { gateHandlers } from './handlers/gates';
import { gitHandlers } from './handlers/git';
import { guardsHandlers } from './handlers/guards';
import type { Handlers } from './handlers/handler';
import { impactHandlers } from './handlers/impact';
import { ingestHandlers } from './handlers/ingest';
import { judgingHandlers } from './handlers/judging';
import { mutationHandlers } from './handlers/mutation';
import { projectHandlers } from './handlers/projects';
import { provingHandlers } from './handlers/proving';
import { runHandlers } from './handlers/runs';
import { setupHandlers } from './handlers/setup';
import { spotCheckHandlers } from './handlers/spot-check';
import { traceHandlers } from './handlers/trace';
import { verdictHandlers } from './handlers/verdicts';
import { criteriaHandlers } from './handlers/criteria';
import { lyceumHandlers } from './handlers/lyceum';
import { flowHandlers } from './handlers/flow';
import { yokeHandlers } from './handlers/yoke';
import { Session } from './session';
import { Tasks } from './tasks';
import { editingHandlers } from './handlers/editing';
import { exploreHandlers } from './handlers/explore';
import { queueHandlers } from './handlers/queue';
import { authoringHandlers } from './handlers/authoring';
import { acceptanceHandlers } from './handlers/acceptance';
import { reportHandlers } from './handlers/reports';
import { exchangeHandlers } from './handlers/exchange';
import { guideHandlers } from './handlers/guide';
import { worksheetHandlers } from './handlers/worksheet';

const handlers: Handlers = {
  ...projectHandlers,
  ...gitHandlers,
  ...traceHandlers,
  ...verdictHandlers,
  ...findingHandlers,
  ...gateHandlers,
  ...coverageHandlers,
  ...setupHandlers,
  ...runHandlers,
  ...ingestHandlers,
  ...provingHandlers,
  ...mutationHandlers,
  ...judgingHandlers,
  ...auditHandlers,
  ...compareHandlers,
  ...guardsHandlers,
  ...impactHandlers,
  ...exploreHandlers,
  ...editingHandlers,
  ...queueHandlers,
  ...criteriaHandlers,
  ...lyceumHandlers,
  ...flowHandlers,
  ...yokeHandlers,
  ...spotCheckHandlers,
  ...acceptanceHandlers,
  ...authoringHandlers,
  ...reportHandlers,
  ...exchangeHandlers,
  ...worksheetHandlers,
  ...guideHandlers,
};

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

  const call = createDispatcher(handlers, {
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
