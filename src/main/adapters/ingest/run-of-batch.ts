import { unique } from '../../core/collections';
import { summaryOf, type RunPart, type RunRecord, type RunResult } from '../../core/evidence/run';
import { MOST_UNTRACED_NAMED } from '../../core/runs/failures';
import { afterRetry } from '../../core/ingest/attempts';
import { absentSuites } from '../../core/ingest/shards';
import { counted, listed } from '../../core/phrases';
import { reviewOutputs } from '../judging/review-outputs';
import { readOutcomes, resultsOf } from '../runs/outcomes';
import type { Batch } from './batch';

/** From here on, a shell's exit code means a signal. */
const KILLED = 128;

/** The record of a batch, bound to the files of its own commits. */
export async function runOf(
  batch: Batch,
  identity: Pick<RunRecord, 'id' | 'startedAt' | 'outputSha256'>,
  outputs: string,
) {
  const { snapshot, latest, gaps, environment } = batch;
  const { outcomes, findings, untracedFailures, untracedMessages } = readAttempts(batch);
  const { results, messages } = resultsOf(
    snapshot,
    await reviewOutputs(snapshot, outcomes, { folder: outputs }),
    untracedMessages,
  );

  const given = unique(latest.map(({ suite }) => suite));
  const absent = absentSuites(given, snapshot.testing.suites ?? []).map(({ name }) => `"${name}"`);
  const isWhole = absent.length === 0 && batch.whole.length === given.length;
  const parts = partsOf(batch);
  const record: RunRecord = {
    ...identity,
    ...summaryOf(parts),
    selection: !isWhole ? 'subset' : given.every(({ evals }) => evals) ? 'evals' : 'suite',
    environment: environment ? `${batch.platform}:${environment}` : batch.platform,
    cancelled: false,
    durationMs: batch.durationMs,
    testingSha256: snapshot.testing.suites ? snapshot.testing.consent.testingSha256 : '',
    repositories: batch.repositories,
    codeFingerprint: snapshot.codeFingerprint(),
    productFingerprint: snapshot.productFingerprint(),
    changedDuringRun: batch.changedDuringRun,
    parts,
    untracedFailures,
    ingested: {
      url: batch.url,
      objections: [
        ...gaps,
        ...(absent.length > 0 ? [`Nothing was given of the suite ${listed(absent)}.`] : []),
      ],
      unconfirmed: gaps.length > 0 || undefined,
    },
    results: gaps.length > 0 ? results.map(withoutRedHistory) : results,
  };
  return { record, messages, findings };
}

/** A failure on files that nothing vouches for stands, but does not show that this very test can fail. */
const withoutRedHistory = (one: RunResult) => (one.result === 'fail' ? { ...one, outsideTest: true } : one);

function readAttempts({ snapshot, latest, earlier, whole }: Batch) {
  const expected = snapshot.graph.checks.filter((check) => {
    const suites = snapshot.suitesOf(check);
    return suites.length > 0 && suites.every((suite) => whole.includes(suite));
  });
  const last = readOutcomes(snapshot, latest, expected);
  // An exit code speaks for all the checks of its suite, a report only for those in it.
  const before = earlier.map((one) => readOutcomes(snapshot, [one], one.part.suiteLevel ? expected : []));

  const outcomes = new Map(last.outcomes);
  for (const attempt of before)
    for (const [check, outcome] of attempt.outcomes)
      outcomes.set(check, afterRetry(outcome, outcomes.get(check)));
  const untraced = unique([last, ...before].flatMap(({ untracedFailures }) => untracedFailures));
  return { ...last, outcomes, untracedFailures: untraced.slice(0, MOST_UNTRACED_NAMED) };
}

/** An earlier attempt that ran its tests and was red stays a part of the run. One that crashed may be run again. */
function partsOf({ latest, earlier }: Batch): RunPart[] {
  const failed = earlier
    .filter(({ part: { reports, suiteLevel, exitCode }, cases }) => {
      const endedRed = exitCode !== null && exitCode > 0 && exitCode < KILLED;
      return reports.failedCases > 0 || (endedRed && (suiteLevel ?? cases.length > 0));
    })
    .map(({ part }) => part);
  return [
    ...latest.map(({ part }) => part),
    ...failed.map((part) => ({ ...part, name: `${part.name}, earlier` })),
  ];
}

/** The output itself stays in CI, which masks its secrets. The log says what was read. */
export function logOf({ url, earlier, latest, read, leftOut }: Batch): string {
  const shards = [...earlier, ...latest].flatMap(({ part, cases, problems }, at) => [
    `# ${part.name}${at < earlier.length ? ', earlier' : ''}`,
    `$ ${part.command}`,
    `Exit code ${part.exitCode ?? 'not stated'}; ${counted(cases.length, 'test')}, ${part.reports.failedCases} failed.`,
    ...problems.map(({ file, line, message }) => `${file}:${line}: ${message}`),
    '',
  ]);
  return [
    `This run was read from reports. Its output is in CI${url ? `: ${url}` : '.'}`,
    '',
    ...read.map(({ name }) => `Read ${name}`),
    ...leftOut.map(({ name }) => `Left out ${name}`),
    '',
    ...shards,
  ].join('\n');
}
