import type { Reply } from '../../main/api/contract';
import type { FailureData, RunReport, TestingView } from '../../main/api/views';
import { engine } from '../engine/connection';
import { projectStore } from '../state/projectStore';
import { appendOutput } from './output';

interface RunState {
  panelOpen: boolean;
  /** The next run also writes its results into the artifacts, and commits them. */
  commit: boolean;
  /** Which of the environments of TESTING.md the next run is against. */
  environment?: string;
  /** What the user is asked about: commands to allow, or why there are none. */
  asking?: { testing: TestingView; then: () => Promise<void> };
  /** Set while a run is under way. */
  startedAt?: number;
  command?: string;
  output: string;
  /** How the run that this window started ended. */
  report?: RunReport;
  failure?: FailureData;
  /** When work began that has ended without a report: a replay, a mutation run, another window's run. */
  endedSince?: number;
}

export const useRun = projectStore<RunState>({ panelOpen: false, commit: false, output: '' });

const BLANK = {
  panelOpen: true,
  command: undefined,
  output: '',
  report: undefined,
  failure: undefined,
  endedSince: undefined,
};

export const toggleRunPanel = () => useRun.setState(({ panelOpen }) => ({ panelOpen: !panelOpen }));

export const stopAsking = () => useRun.setState({ asking: undefined });

export const cancelRun = () => void engine.call('task.cancel', { task: 'run' });

export function showLastRun(id: string) {
  const { startedAt, report } = useRun.getState();
  useRun.setState(startedAt !== undefined || report?.run.id === id ? { panelOpen: true } : BLANK);
}

/** Does something that runs the project's commands, or first asks for whatever stands in the way. */
export async function withConsent(then: () => Promise<void>) {
  const testing = await engine.call('testing.get', {});
  if (!testing.ok) useRun.setState({ ...BLANK, failure: testing.error });
  else if (testing.value.problem || !testing.value.approved)
    useRun.setState({ asking: { testing: testing.value, then } });
  else await then();
}

interface Wanted {
  subset?: string;
  test?: string;
  trials?: boolean;
}

export const requestRun = (wanted: Wanted = {}, onReport?: () => void) =>
  withConsent(async () => {
    const { commit, environment } = useRun.getState();
    await startRun(() => engine.call('suite.run', { ...wanted, commit, environment }));
    if (useRun.getState().report) onReport?.();
  });

export const requestRepro = (test: string) =>
  withConsent(() => startRun(() => engine.call('repro.run', { test })));

let awaitingReport = false;

async function startRun(run: () => Promise<Reply<RunReport>>) {
  if (awaitingReport) return;
  awaitingReport = true;
  useRun.setState({ ...BLANK, startedAt: Date.now() });
  const reply = await run();
  awaitingReport = false;
  useRun.setState({
    startedAt: undefined,
    ...(reply.ok ? { report: reply.value } : { failure: reply.error }),
  });
}

// A run can also be under way from before a reload, or from another tab. Only its events tell of it.
engine.subscribe((event) => {
  const { startedAt, output } = useRun.getState();
  const joined = startedAt === undefined && { ...BLANK, startedAt: Date.now() };
  if (event.type === 'run-started') useRun.setState({ ...joined, command: event.command });
  if (event.type === 'run-output')
    useRun.setState({ ...joined, output: appendOutput(joined ? '' : output, event.text) });
  const over = event.type === 'run-finished' || event.type === 'engine-lost';
  if (over && !awaitingReport && startedAt !== undefined)
    useRun.setState({ startedAt: undefined, endedSince: startedAt });
});
