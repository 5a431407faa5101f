/** The window's way to the engine: the desktop's bridge when there is one, else HTTP. */
import type { DesktopBridge, Engine, EngineEvent } from '../../main/api/contract';
import { connectOverHttp } from './http-connection';

export const bridge = (window as { tracebench?: DesktopBridge }).tracebench;

const listeners = new Set<(event: EngineEvent) => void>();
/** Events wait here while nobody listens, as between the page's load and its first render. */
const waiting: EngineEvent[] = [];

function deliver() {
  if (listeners.size === 0) return;
  for (const event of waiting.splice(0)) for (const listener of listeners) listener(event);
}

function emit(event: EngineEvent) {
  waiting.push(event);
  deliver();
}

bridge?.subscribe(emit);
const transport = bridge ?? connectOverHttp(emit);

export const engine: Engine = {
  async call(name, input) {
    try {
      return await transport.call(name, input);
    } catch {
      const next = 'Check that Tracebench is still running, then try again.';
      return { ok: false, error: { code: 'network', message: 'The engine did not answer.', next } };
    }
  },
  subscribe(listener) {
    listeners.add(listener);
    queueMicrotask(deliver);
    return () => listeners.delete(listener);
  },
};

/** The system's folder dialog, which a browser does not have. */
export const chooseFolder: (() => Promise<string | null>) | undefined =
  bridge && (() => bridge.chooseFolder().catch(() => null));
