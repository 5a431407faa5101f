import { join } from 'node:path';
import type { RunPart } from '../../core/evidence/run';
import type { Environment, Suite } from '../../core/testing/types';
import { willTidy } from '../runner/fresh-files';
import type { Ending, Shell } from '../runner/process';
import { watchReports, type CollectedReports } from '../runner/reports';
import type { Job } from './select-tests';

export interface Bench {
  shell: Shell;
  /** The workspace's folder, or its copy in a scratch checkout. */
  root: string;
  /** A scratch checkout has no dependencies until `install` has run. */
  install?: boolean;
  environment?: string;
  /** The absolute folder for the screenshots and metrics of ux and eval tests. */
  outputs: string;
  signal: AbortSignal;
}

/** What one suite, or one shard of it, came to. */
export interface SuiteReport extends CollectedReports {
  suite: Suite;
  part: RunPart;
}

const LEAVE_NO_CACHE = { PYTHONDONTWRITEBYTECODE: '1', PYTEST_ADDOPTS: '-p no:cacheprovider' };

const NO_REPORTS: CollectedReports = { files: [], cases: [], problems: [] };

/** Prepares a suite, runs its command and reads what that wrote. If a step before the tests fails, they are not run. */
export async function execute({ suite, command }: Job, bench: Bench): Promise<SuiteReport> {
  const { shell, signal } = bench;
  const cwd = join(bench.root, suite.folder);
  const environment: Environment =
    new Map(Object.entries(suite.environments)).get(bench.environment ?? '') ?? {};
  const settings = {
    cwd,
    timeoutMs: suite.timeoutMs,
    variables: { ...variablesOf(bench, environment), ...(suite.tidy && LEAVE_NO_CACHE) },
  };
  const started = performance.now();
  const report = (
    { exitCode, timedOut }: Ending,
    reports: CollectedReports,
    notRun?: string,
  ): SuiteReport => ({
    ...reports,
    suite,
    part: {
      name: suite.name,
      folder: suite.folder,
      command,
      exitCode,
      timedOut,
      durationMs: Math.round(performance.now() - started),
      reports: tallyOf(reports),
      suiteLevel: suite.reports.length === 0 || undefined,
      notRun,
    },
  });

  const steps: [name: string, command: string | undefined][] = [
    ['install', bench.install ? suite.install : undefined],
    ['set-up', suite.setup],
    ['up', environment.up],
    ['reset', environment.reset],
    ['seed', environment.seed],
    ['pre-flight', suite.preflight],
  ];
  const announced = (line: string) => (shell.say(`$ ${line}`), { ...settings, command: line });
  const tidy = suite.tidy ? await willTidy(cwd, suite.reports) : undefined;
  try {
    for (const [name, step] of steps) {
      if (step === undefined) continue;
      // A step may leave a server running for the tests.
      const ending = await shell.start({ ...announced(step), signal });
      if (ending.exitCode !== 0) return report(ending, NO_REPORTS, whyNotRun(name, ending));
    }
    const reports = await watchReports(cwd, suite.reports);
    const ending = await shell.run({ ...announced(command), signal });
    return report(ending, await reports.collect());
  } finally {
    // Without the signal: a cancelled run must clean up too.
    if (environment.down !== undefined) await shell.run(announced(environment.down));
    await shell.endBackground();
    await tidy?.();
  }
}

export const tallyOf = ({ files, problems, cases }: CollectedReports): RunPart['reports'] => ({
  read: files.length,
  unreadable: problems.length,
  failedCases: cases.filter(({ result }) => result === 'fail').length,
});

function variablesOf({ outputs, environment }: Bench, { url }: Environment): Record<string, string> {
  return {
    TRACEBENCH_OUTPUT: outputs,
    ...(environment !== undefined && { TRACEBENCH_ENV: environment }),
    ...(url !== undefined && { TRACEBENCH_URL: url }),
  };
}

function whyNotRun(step: string, { exitCode, timedOut }: Ending): string {
  const how = timedOut ? 'timed out' : exitCode === null ? 'was stopped' : `exited with ${exitCode}`;
  return `The ${step} command ${how}, so the tests were not run.`;
}
