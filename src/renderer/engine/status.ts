import { create } from 'zustand';
import { engine } from './connection';

interface EngineStatus {
  /** Grows whenever what is on screen may be out of date. */
  revision: number;
  /** Why the engine can no longer be reached. */
  lost?: string;
  /** A restart takes a moment only, so this stays until the user has seen it. */
  wasRestarted?: boolean;
}

export const useEngineStatus = create<EngineStatus>(() => ({ revision: 0 }));

/** Makes every query on screen ask again. */
export const refresh = () => useEngineStatus.setState(({ revision }) => ({ revision: revision + 1 }));

engine.subscribe((event) => {
  // A connection that comes back, or an engine that has restarted, also says `changed`.
  if (event.type === 'changed')
    useEngineStatus.setState(({ revision }) => ({ revision: revision + 1, lost: undefined }));
  if (event.type === 'engine-lost') useEngineStatus.setState({ lost: event.message });
  if (event.type === 'engine-restarted') useEngineStatus.setState({ wasRestarted: true });
});
