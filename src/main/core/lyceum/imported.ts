/** Lyceum's own runs and gate events, as evidence. */
import type { RunRecord } from '../evidence/run';
import { approvalsOf, type LyceumEvent, type LyceumRun } from '../formats/lyceum/events';
import type { Clear } from './facts';
import { MECHANICAL } from './steps';

const PREFIX = 'lyceum-';

export const isLyceumRun = (id: string): boolean => id.startsWith(PREFIX);

export const bareHash = (hash: string): string => hash.replace(/^sha256:/, '');

/** The same for a run file and for the event that embeds it. */
export const runId = ({ ts, output_sha256: hash }: LyceumRun): string =>
  `${PREFIX}${ts}-${bareHash(hash).slice(0, 8)}`.replace(/[^\w-]/g, '');

export const isOfSuite = ({ subset, repro, benchmark }: LyceumRun): boolean =>
  !subset && !repro && !benchmark;

export function wasApproved(run: LyceumRun, events: readonly LyceumEvent[]): boolean {
  const approval = approvalsOf(events, 'testing').findLast(({ ts }) => Date.parse(ts) <= Date.parse(run.ts));
  return approval?.hashes?.['TESTING.md'] === run.testing_sha256;
}

export const rooted = (
  root: string,
  hashes: Record<string, string> | null | undefined,
): Record<string, string> =>
  Object.fromEntries(Object.entries(hashes ?? {}).map(([path, hash]) => [root + path, bareHash(hash)]));

/** An event is believed only as far as the run in it bears it out. */
export function clearsIn(events: readonly LyceumEvent[], root: string): Clear[] {
  return events.flatMap(({ type, unit, gate: named, run, fingerprint, ts }) => {
    const gate = MECHANICAL.find((one) => one === named);
    if (type !== 'gate-clear' || !gate || !run || !unit) return [];
    const endsRight =
      gate === 'repro' ? run.exit !== 0 && Boolean(run.repro) : run.exit === 0 && isOfSuite(run);
    if (!endsRight || run.dirty || run.timed_out || !wasApproved(run, events)) return [];
    const frozen = { repro: run.repro ?? undefined, fingerprint: rooted(root, fingerprint) };
    return { unit: root + unit, gate, at: ts, run: runId(run), commit: run.commit, ...frozen };
  });
}

/** All of a run but what depends on whether it speaks of today's files. */
export function recordOf(run: LyceumRun, folder: string): Omit<RunRecord, 'codeFingerprint' | 'results'> {
  const ending = {
    command: run.command,
    exitCode: run.exit,
    timedOut: run.timed_out,
    durationMs: run.duration_ms,
  };
  return {
    id: runId(run),
    startedAt: new Date(run.ts).toISOString(),
    ...ending,
    selection: 'suite',
    environment: 'lyceum',
    cancelled: false,
    outputSha256: bareHash(run.output_sha256),
    testingSha256: bareHash(run.testing_sha256),
    repositories: [{ path: '.', commit: run.commit, clean: !run.dirty }],
    changedDuringRun: [],
    parts: [
      {
        name: 'suite',
        folder,
        ...ending,
        reports: { read: 0, unreadable: 0, failedCases: 0 },
        suiteLevel: true,
      },
    ],
    untracedFailures: [],
  };
}
