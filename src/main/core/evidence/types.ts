import type { TrialSheet } from './trial-sheet';

export type Result = 'pass' | 'fail' | 'flaky' | 'skipped' | 'missing' | 'not-run';

export type Basis = 'observed' | 'imported' | 'declared' | 'witnessed';

/** What a view shows for a node, worst first. Only the last two are green. */
export const STATES = [
  'failed',
  'flaky',
  'missing',
  /** A claim that no live test checks. */
  'untested',
  'not-run',
  'skipped',
  'stale',
  /** A result that nothing vouches for, such as a `last-run` typed by a person. */
  'unconfirmed',
  /** An acceptance test that passed by hand. No RENAR gate accepts that. */
  'witnessed',
  'passed',
  'proved',
] as const;

/** `none` is for what carries no status: records, and whatever is not in force. */
export type State = (typeof STATES)[number] | 'none';

/** Whether a check has been shown able to fail, and how. */
export interface Teeth {
  shown: boolean;
  by?: 'red-history' | 'inherited-red-history' | 'killed-mutant' | 'replay';
  /** It was seen to fail, but its code or criteria have changed since. */
  outdated: boolean;
  explanation: string;
}

/** What mutation testing found of one check. */
export interface MutationCredit {
  killed: number;
  /** Mutants that it ran against and let through. */
  survived: number;
  /** False when its code or criteria have changed since. */
  current: boolean;
}

/** The best that is known about one check today. */
export interface Evidence {
  state: State;
  result: Result;
  /** Absent when there is no result at all. */
  basis?: Basis;
  stale: boolean;
  /** It passes, fresh, and has been shown able to fail. */
  proved: boolean;
  /** A gate may rely on it. */
  counts: boolean;
  /** Why it is stale, or why a gate may not rely on it. */
  reasons: string[];
  /** Its pass is stale for one reason alone: the test is written for an older version of what it verifies. */
  behindPin?: boolean;
  /** Only the exit code of its suite speaks for it. */
  suiteLevel?: boolean;
  teeth: Teeth;
  /** Absent when no recorded mutation run says anything of it. */
  mutation?: MutationCredit;
  /** The failing output, or why it is skipped or missing. */
  message?: string;
  runId?: string;
  /** The sheet that its result comes from, if one does. */
  sheet?: TrialSheet;
  date?: string;
}

export const isGreen = (state: State): boolean => state === 'passed' || state === 'proved';

export const isRed = (state: State): boolean => state === 'failed' || state === 'flaky';

/** How a sentence says that one test, or several, are in a state. */
export const STATE_PHRASES: Record<(typeof STATES)[number], [one: string, many: string]> = {
  failed: ['fails', 'fail'],
  flaky: ['both passed and failed on the same code', 'both passed and failed on the same code'],
  missing: ['was not reported by the last run', 'were not reported by the last run'],
  untested: ['has no test', 'have no test'],
  'not-run': ['has not been run', 'have not been run'],
  skipped: ['was skipped', 'were skipped'],
  stale: ['has a stale result', 'have stale results'],
  unconfirmed: ['has a pass that nothing confirms', 'have passes that nothing confirms'],
  witnessed: ['was witnessed, but has no automated pass', 'were witnessed, but have no automated pass'],
  passed: ['passes, but has not been shown able to fail', 'pass, but have not been shown able to fail'],
  proved: ['passes and has been shown able to fail', 'pass and have been shown able to fail'],
};
