import { z } from 'zod';
import type { Run, RunPart, RunRecord, VoidRecord } from '../../core/evidence/run';
import type { Result, State } from '../../core/evidence/types';
import type { Verdict } from '../../core/gates/types';
import type { Clearing } from '../../core/lyceum/facts';
import type { Finding } from '../../core/model/finding';
import type { Change, Comparison, Difference } from '../../core/runs/compare';
import type { Failed } from '../../core/runs/failures';
import type { PartOutcome, RunOutcome } from '../../core/runs/outcome';
import { op, text, words } from './operation';

export type { Change, Failed, PartOutcome, RunOutcome };

/** A run's id, the start or the end of one, or `last`. */
const id = text;

export const runOperations = {
  /**
   * Every suite, one suite or subset by name, or one check by key or id. It answers when the run is stored.
   * With `commit`, the runner then writes and commits the bookkeeping.
   */
  'suite.run': op<RunReport>()(
    'execute',
    {
      subset: text.optional(),
      test: text.optional(),
      environment: text.optional(),
      /** Counts it as a run of the latest round of trials. */
      trials: z.boolean().default(false),
      commit: z.boolean().default(false),
    },
    'run',
  ),
  /** Newest first. `findings` are about records that could not be read. */
  'runs.list': op<{ runs: RunView[]; findings: Finding[] }>()('read', {}),
  'run.get': op<RunDetail>()('read', { id }),
  /** The end of a run's output, or all of it; null when the log is not on this machine. */
  'run.log': op<RunLog | null>()('read', { id, whole: z.boolean().default(false) }),
  /** Without `from`, the previous run of the same tests. */
  'runs.compare': op<RunComparison>()('read', { from: id.optional(), to: id }),
  /** Every test in force that has ever been flaky, those that are flaky today first. */
  'runs.flaky': op<{ tests: FlakyTest[] }>()('read', {}),
  /** What the latest runs said of one check, newest first. */
  'check.results': op<PastResult[]>()('read', { key: text }),
  /** A draft for one failure of a run, or for each that is new. */
  'run.notes': op<{ notes: BugNote[] }>()('read', { id, test: text.optional() }),
  /** Writes that draft beside the logs, unless it is there already. */
  'run.save-note': op<{ file: string; existed: boolean }>()('write', { id, test: text }),
  'run.preview-void': op<VoidEffect>()('read', { id }),
  'run.void': op<VoidEffect & { file: string }>()('write', { id, reason: words, by: words }),
};

export interface RunView extends Pick<RunRecord, 'selection' | 'environment' | 'repositories'> {
  id: string;
  /** Enough of the id to name it by. */
  shortId: string;
  /** What was run, in a few words. */
  title: string;
  outcome: RunOutcome;
  basis: Run['basis'];
  command: string;
  startedAt: string;
  /** Null when the process was killed. */
  exitCode: number | null;
  timedOut: boolean;
  cancelled: boolean;
  durationMs: number;
  commit: string | null;
  outputSha256: string;
  gateEvidence: boolean;
  /** Why it is not gate evidence. */
  reasons: string[];
  /** It ran to the end, exited 0, and no result is `fail`, `flaky` or `missing`. */
  succeeded: boolean;
  /** A step before the tests failed, and nothing that did run is red. */
  notRun: boolean;
  counts: Partial<Record<Result, number>>;
  /** The names of failed tests that no check points at. */
  untracedFailures: string[];
  /** Some of its results come from an exit code alone. */
  suiteLevel: boolean;
  /** Its suites, or its shards in CI. */
  parts: (RunPart & { outcome: PartOutcome })[];
  /** Where CI shows it. Untrusted. */
  url?: string;
  voided?: Omit<VoidRecord, 'run'>;
  /** Relative to the workspace. */
  log: string;
}

export interface ResultView {
  key: string;
  id: string;
  /** Empty when the project no longer has the check. */
  title: string;
  result: Result;
  message?: string;
  suiteLevel?: boolean;
  durationMs?: number;
}

export interface RunDetail {
  run: RunView;
  results: ResultView[];
  /** `isNew`: it was not failing the last time that it ran in this environment. */
  failures: (Failed & { isNew: boolean })[];
  /** It ran on other code than today's. Evals do not go by the code, so for them it is false. */
  codeChanged: boolean;
  /** Absolute; absent when the log is not on this machine. */
  logFile?: string;
}

export interface RunReport extends RunDetail {
  /** The last lines of the log of a run that did not pass. */
  logTail?: string;
  /** Unreadable reports, ambiguous matches and the like. */
  findings: Finding[];
  /** What it did to the gate of the current Lyceum unit. */
  gate?: Clearing;
  /** Present when a commit was asked for. `refusal` says why the runner's fields were not written. */
  bookkeeping?: { files: string[]; commits: string[]; refusal?: string };
}

export interface RunLog {
  text: string;
  /** It no longer has the hash that the record gives. */
  altered: boolean;
}

export interface RunComparison extends Comparison {
  from: RunView;
  to: RunView;
  differences: (Difference & { title: string })[];
}

export interface PastResult extends Pick<RunView, 'shortId' | 'startedAt' | 'commit' | 'environment'> {
  runId: string;
  result: Result;
  voided: boolean;
}

export interface FlakyTest extends Pick<Difference, 'key' | 'id' | 'untraced'> {
  title: string;
  /** It is flaky on today's code. */
  current: boolean;
  /** Over every run that is not voided. */
  counts: Partial<Record<Result, number>>;
  /** Its latest results, oldest first. `contradictory`: runs of that very code disagree. */
  record: (PastResult & { contradictory: boolean })[];
}

export interface BugNote extends Failed {
  /** Markdown. It quotes the test's output, which may hold secrets. */
  text: string;
}

export interface VoidEffect {
  run: RunView;
  /** Those for the better first. */
  changes: { key: string; id: string; title: string; before: State; after: State }[];
  /** The answer to "can we deliver?". */
  delivery: { before: Verdict; after: Verdict };
  /** Something becomes green, or a failure is cleared. */
  improves: boolean;
}
