import { z } from 'zod';
import { review } from '../judging/review';
import { listed } from '../phrases';

const result = z.object({
  key: z.string(),
  id: z.string(),
  result: z.enum(['pass', 'fail', 'flaky', 'skipped', 'missing', 'not-run']),
  /** The check's own fingerprint when the run began. */
  fingerprint: z.string(),
  testCode: z.string().optional(),
  /** For an eval, the fingerprint of its triggers. It stands in for the code's. */
  triggers: z.string().optional(),
  outsideTest: z.boolean().optional(),
  /** Only an exit code says so. */
  suiteLevel: z.boolean().optional(),
  review: review.optional(),
  durationMs: z.number().optional(),
});

/** One suite of a run, or one shard of a run in CI. */
const part = z.object({
  name: z.string(),
  folder: z.string(),
  command: z.string(),
  exitCode: z.int().nullable(),
  timedOut: z.boolean(),
  durationMs: z.number(),
  /** Of all the cases reported, bound to a check or not. */
  reports: z.object({ read: z.int(), unreadable: z.int(), failedCases: z.int() }),
  /** It has no reports configured, so its exit code is the evidence. */
  suiteLevel: z.boolean().optional(),
  /** It is the command of some checks, and its ending is theirs alone. */
  ownCommand: z.boolean().optional(),
  /** Why its tests never started. */
  notRun: z.string().optional(),
});

/** What is stored about a run. It holds no output, which may contain secrets and stays in the logs. */
export const runRecord = z.object({
  id: z.string().regex(/^[\w-]+$/),
  startedAt: z.iso.datetime(),
  command: z.string(),
  /** `suite` is every suite but those of evals, and `evals` is the whole of one of those. `checks` is only checks' own commands. */
  selection: z.enum(['suite', 'evals', 'subset', 'test', 'checks']),
  /** The round of trials that it was made for. */
  round: z.string().optional(),
  /** Runs can contradict each other only within one environment. */
  environment: z.string(),
  exitCode: z.int().nullable(),
  timedOut: z.boolean(),
  cancelled: z.boolean(),
  durationMs: z.number(),
  outputSha256: z.string(),
  testingSha256: z.string(),
  /** `commit` is null where there is no git, or no commit yet. */
  repositories: z
    .array(z.object({ path: z.string(), commit: z.string().nullable(), clean: z.boolean() }))
    .min(1),
  codeFingerprint: z.string(),
  /** Of the code less the checks' own files, and notes such as a README. */
  productFingerprint: z.string().optional(),
  changedDuringRun: z.array(z.string()),
  parts: z.array(part).min(1),
  /** The names of failed tests that no check points at, up to a limit. */
  untracedFailures: z.array(z.string()),
  /** Present when it was read from reports. `objections` say what its manifests leave unshown. */
  ingested: z
    .object({
      url: z.string().optional(),
      objections: z.array(z.string()),
      /** The first objection is such that even its passes are not to be believed. */
      unconfirmed: z.boolean().optional(),
    })
    .optional(),
  /** Of tests that a gate asks about, though no check may point at them. */
  followed: z
    .array(z.object({ file: z.string(), name: z.string().optional(), result: result.shape.result }))
    .optional(),
  results: z.array(result),
});

/** `run` is the id of a run, or of a trial sheet. */
export const voidRecord = z.object({
  run: z.string(),
  reason: z.string().min(1),
  by: z.string().min(1),
  at: z.iso.datetime(),
});

export type RunRecord = z.infer<typeof runRecord>;
export type RunResult = z.infer<typeof result>;
export type RunPart = z.infer<typeof part>;
export type VoidRecord = z.infer<typeof voidRecord>;

export interface Run extends RunRecord {
  basis: 'observed' | 'imported';
  /** By key, or by the name of an untraced test: the failing output, where it is on this machine. */
  messages: ReadonlyMap<string, string>;
  /** A person has struck it out. It stays in the history and is evidence of nothing. */
  voided?: VoidRecord;
  /** Another tool ran it, with commands that were not the approved ones. */
  unapproved?: boolean;
  /** Only its start is known. It is shown in the history, and is never among the runs that are weighed. */
  interrupted?: boolean;
}

/** Tells whether a `run-ref` points at a voided run. What a file says on the strength of one is void too. */
export type IsVoided = (ref: string | undefined) => boolean;

export function voidedAmong(runs: readonly Run[]): IsVoided {
  const ids = runs.filter(({ voided }) => voided).map(({ id }) => id);
  return (ref) => ids.some((id) => ref?.includes(id));
}

export const partsThatRan = ({ parts }: RunRecord): RunPart[] => parts.filter(({ notRun }) => !notRun);

/** The first complaint about a suite, naming the part when there are several. */
function aboutParts(run: RunRecord, complain: (part: RunPart) => string | false | undefined) {
  const part = run.parts.find((one) => !one.ownCommand && complain(one));
  return part && `${run.parts.length > 1 ? `${part.name}: ` : ''}${complain(part) || ''}`;
}

const INTERRUPTED = 'It was interrupted before its results were stored. Run the tests again.';

/** Why even the passes of a run are not to be believed, if so. */
export const doubtAbout = (run: RunRecord): string | undefined =>
  badEnding(run) ?? (run.ingested?.unconfirmed ? run.ingested.objections[0] : undefined);

/** Reports that came without a manifest have no exit code, and that alone is not red. */
function badEnding(run: RunRecord & Pick<Run, 'interrupted'>): string | undefined {
  if (run.cancelled) return run.interrupted ? INTERRUPTED : 'The run was cancelled.';
  return aboutParts(run, ({ notRun, timedOut, exitCode, suiteLevel, reports }) => {
    if (notRun) return undefined;
    if (timedOut) return 'The run was over its time limit and was ended.';
    if (exitCode === null) return !run.ingested && 'The command was killed before it ended.';
    const isUnexplained = exitCode !== 0 && !suiteLevel && reports.failedCases === 0;
    return isUnexplained && `The command exited with ${exitCode}, but no report shows a failure.`;
  });
}

/** Why a gate may not rely on a run. A red run can be gate evidence: it then shows that the gate fails. */
export function objectionsTo(run: RunRecord & Pick<Run, 'voided' | 'unapproved' | 'interrupted'>): string[] {
  if (run.interrupted) return [INTERRUPTED];
  const { repositories, changedDuringRun: changed, voided } = run;
  const committed = repositories.filter(({ commit }) => commit !== null);
  return [
    voided && `It was voided by ${voided.by}: ${voided.reason}`,
    (run.selection === 'subset' || run.selection === 'test') && 'Only a part of the suite was run.',
    !run.cancelled && aboutParts(run, ({ notRun }) => notRun),
    badEnding(run),
    run.unapproved && 'TESTING.md did not match its approved hash.',
    ...(run.ingested?.objections ?? []),
    committed.length < repositories.length && 'The files are not committed to git.',
    committed.some(({ clean }) => !clean) && 'The working tree had uncommitted changes.',
    changed.length > 0 &&
      `${listed(changed)} changed during the run. If the suite writes there, let git ignore it.`,
    aboutParts(run, ({ reports }) => reports.unreadable > 0 && 'A report could not be read.'),
    aboutParts(
      run,
      ({ reports, notRun, suiteLevel }) =>
        !notRun &&
        !suiteLevel &&
        reports.read + reports.unreadable === 0 &&
        'The run wrote no JUnit report. Check "reports" in TESTING.md.',
    ),
  ].filter((objection) => typeof objection === 'string');
}

/** Something that did run went wrong. */
export const wentRed = (run: RunRecord): boolean =>
  badEnding(run) !== undefined ||
  partsThatRan(run).some(
    ({ exitCode, reports, ownCommand }) =>
      !ownCommand && ((exitCode ?? 0) !== 0 || reports.failedCases + reports.unreadable > 0),
  ) ||
  run.results.some(({ result }) => result === 'fail' || result === 'flaky' || result === 'missing');

export const succeeded = (run: RunRecord): boolean =>
  !wentRed(run) && run.parts.every(({ notRun }) => !notRun);

/** What the parts come to as one command. */
export function summaryOf(parts: readonly RunPart[]): Pick<RunRecord, 'command' | 'exitCode' | 'timedOut'> {
  const named = parts.map(({ name, command }) => (parts.length > 1 ? `${name}: ${command}` : command));
  const failed = parts.find(({ exitCode }) => exitCode !== 0);
  return {
    command: named.join('\n'),
    exitCode: failed ? failed.exitCode : 0,
    timedOut: parts.some(({ timedOut }) => timedOut),
  };
}
