import {
  doubtAbout,
  partsThatRan,
  succeeded,
  wentRed,
  type Run,
  type RunPart,
  type RunRecord,
} from '../evidence/run';

/** `partly-run`: some suites could not start, and the rest passed. `unconfirmed`: nothing vouches for its reports. */
export type RunOutcome =
  'passed' | 'failed' | 'timed-out' | 'cancelled' | 'interrupted' | 'not-run' | 'partly-run' | 'unconfirmed';

export type PartOutcome =
  'passed' | 'failed' | 'timed-out' | 'stopped' | 'not-run' | 'no-report' | 'unconfirmed';

/** A step before the tests that fails, or is over its time, never makes a run red. */
export function outcomeOfRun(run: RunRecord & Pick<Run, 'interrupted'>): RunOutcome {
  const ran = partsThatRan(run);
  if (run.interrupted) return 'interrupted';
  if (run.cancelled) return 'cancelled';
  if (succeeded(run)) return doubtAbout(run) === undefined ? 'passed' : 'unconfirmed';
  if (!wentRed(run)) return ran.length > 0 ? 'partly-run' : 'not-run';
  return ran.some(({ timedOut }) => timedOut) ? 'timed-out' : 'failed';
}

export function outcomeOfPart(part: RunPart, { ingested }: RunRecord): PartOutcome {
  const { notRun, timedOut, exitCode, reports, suiteLevel } = part;
  if (notRun) return 'not-run';
  if (timedOut) return 'timed-out';
  if (reports.failedCases + reports.unreadable > 0) return 'failed';
  // Reports that came without a manifest have no exit code.
  if (exitCode === null) return ingested ? 'unconfirmed' : 'stopped';
  if (exitCode !== 0) return 'failed';
  return suiteLevel || reports.read > 0 ? 'passed' : 'no-report';
}
