import type { FailureData } from '../../main/api/views';
import { engine } from '../engine/connection';
import { refresh } from '../engine/status';
import { useRun, withConsent } from '../run/store';
import { projectStore } from '../state/projectStore';

interface Authoring {
  /** Kept here, since a generator may run for an hour while the user looks elsewhere. */
  generating: boolean;
  failure?: FailureData;
  /** What was last done to the project, in a sentence. */
  done?: string;
}

export const useAuthoring = projectStore<Authoring>({ generating: false });

/** What waits for review is kept outside the project, so nothing on disk tells the views of it. */
export function settle(done?: string) {
  useAuthoring.setState({ done, failure: undefined });
  refresh();
}

export const generate = () =>
  withConsent(async () => {
    useAuthoring.setState({ generating: true, failure: undefined, done: undefined });
    const reply = await engine.call('authoring.generate', {});
    useAuthoring.setState({ generating: false, failure: reply.ok ? undefined : reply.error });
    // The diff needs the room more than the log does.
    if (reply.ok) useRun.setState({ panelOpen: false });
    refresh();
  });
