import type { RecordsFolder } from '../../adapters/records/folder';
import { findLog, logPath } from '../../adapters/records/runs';
import type { Project } from '../../adapters/workspace/project';
import { groupBy } from '../../core/collections';
import { objectionsTo, succeeded, wentRed, type Run } from '../../core/evidence/run';
import type { Result } from '../../core/evidence/types';
import { listed } from '../../core/phrases';
import { failuresOf, newFailures, type Failed } from '../../core/runs/failures';
import type { Sighting } from '../../core/runs/flaky';
import { runsBefore, shortId } from '../../core/runs/history';
import { outcomeOfPart, outcomeOfRun } from '../../core/runs/outcome';
import type { PastResult, RunDetail, RunView } from '../views';

export function runView(run: Run): RunView {
  const { id, command, startedAt, exitCode, timedOut, cancelled, durationMs, outputSha256 } = run;
  const { selection, environment, repositories, basis, untracedFailures, voided } = run;
  const reasons = objectionsTo(run);
  return {
    id,
    shortId: shortId(run),
    title: titleOf(run),
    outcome: outcomeOfRun(run),
    command,
    selection,
    basis,
    environment,
    startedAt,
    exitCode,
    timedOut,
    cancelled,
    durationMs,
    outputSha256,
    commit: commitOf(run),
    repositories,
    gateEvidence: reasons.length === 0,
    reasons,
    succeeded: succeeded(run),
    notRun: !succeeded(run) && !wentRed(run),
    counts: countsOf(run.results),
    untracedFailures,
    suiteLevel: run.parts.some(({ suiteLevel, notRun, ownCommand }) => suiteLevel && !notRun && !ownCommand),
    parts: run.parts.map((part) => ({ ...part, outcome: outcomeOfPart(part, run) })),
    url: run.ingested?.url,
    voided: voided && { by: voided.by, reason: voided.reason, at: voided.at },
    log: logPath(id),
  };
}

export function runDetail(
  run: Run,
  { graph, runs, codeFingerprint }: Project,
  records: RecordsFolder,
): RunDetail {
  const nameOf = ({ kind, key }: Failed) => `${kind} ${key}`;
  const fresh = new Set(newFailures(run, runsBefore(runs, run)).map(nameOf));
  return {
    run: runView(run),
    results: run.results.map(({ key, id, result, suiteLevel, durationMs }) => {
      const title = graph.node(key)?.title ?? '';
      return { key, id, title, result, message: run.messages.get(key), suiteLevel, durationMs };
    }),
    failures: failuresOf(run).map((failed) => ({ ...failed, isNew: fresh.has(nameOf(failed)) })),
    codeChanged: run.selection !== 'evals' && run.codeFingerprint !== codeFingerprint(),
    logFile: findLog(records, run.id),
  };
}

export const pastResult = ({ run, result }: Sighting): PastResult => ({
  runId: run.id,
  shortId: shortId(run),
  startedAt: run.startedAt,
  commit: commitOf(run),
  environment: run.environment,
  voided: run.voided !== undefined,
  result,
});

export function countsOf(results: readonly { result: Result }[]): RunView['counts'] {
  const byResult = groupBy(results, ({ result }) => result);
  return Object.fromEntries(Array.from(byResult, ([result, those]) => [result, those.length]));
}

const commitOf = ({ repositories }: Run) => repositories[0]?.commit ?? null;

function titleOf({ selection, parts, results }: Run): string {
  if (selection === 'suite') return 'All tests';
  if (selection === 'evals') return `Evals: ${listed(parts.map(({ name }) => name))}`;
  if (selection === 'checks') return `Checks: ${listed(parts.map(({ name }) => name))}`;
  if (selection === 'subset') return 'Some tests';
  return results.length > 0 ? `Only ${listed(results.map(({ id }) => id))}` : 'One test';
}
