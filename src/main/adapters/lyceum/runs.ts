import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Run } from '../../core/evidence/run';
import { folderOf } from '../../core/formats/criteria';
import { lyceumRun, parseJson, type LyceumRun } from '../../core/formats/lyceum/events';
import { definesCriteria, testingFile } from '../../core/formats/lyceum/paths';
import { isOfSuite, recordOf, runId, wasApproved } from '../../core/lyceum/imported';
import { unreadable, type Finding } from '../../core/model/finding';
import { Failure } from '../../core/failure';
import { fromExitCode } from '../../core/testing/suite-outcomes';
import type { TestCode } from '../../core/testing/types';
import { explainFileError, unlessAbsent } from '../files/errors';
import { readJsonText } from '../judging/plain-file';
import { resultsOf } from '../runs/outcomes';
import type { LyceumProject } from './project';

/** Each costs a comparison of two commits, and older ones speak of older code. */
const MOST_RUNS = 20;

export const RUN_FILES = '.lyceum/runs';

/** Git ignores them, so they are in no listing of the workspace. */
function runFiles({ snapshot, root }: LyceumProject, findings: Finding[]): LyceumRun[] {
  const folder = root + RUN_FILES;
  const names = unlessAbsent(() => readdirSync(join(snapshot.layout.root, folder))) ?? [];
  const paths = names
    .filter((name) => name.endsWith('.json'))
    .sort()
    .map((name) => `${folder}/${name}`);
  return paths.slice(-MOST_RUNS * 5).flatMap((file) => {
    try {
      const run = parseJson(lyceumRun, readJsonText(join(snapshot.layout.root, file)) ?? '');
      if (run) return run;
      throw new Failure(
        'invalid-file',
        `${file} is no run record of Lyceum's.`,
        'Delete it, and run the suite again.',
      );
    } catch (error) {
      findings.push(unreadable(explainFileError(error), file));
      return [];
    }
  });
}

/** Lyceum's latest runs of the suite. Only an exit code speaks in them, so each result is suite-level. */
export async function importRuns(
  project: LyceumProject,
  followed: TestCode[],
  findings: Finding[],
): Promise<Run[]> {
  const { snapshot, root, events } = project;
  const all = [...runFiles(project, findings), ...events.flatMap(({ run }) => run ?? [])].filter(isOfSuite);
  const latest = [...new Map(all.map((run) => [runId(run), run])).values()]
    .sort((a, b) => Date.parse(a.ts) - Date.parse(b.ts))
    .slice(-MOST_RUNS);
  const suite = snapshot.testing.suites?.find(({ file }) => file === testingFile(root));
  const checks = snapshot.graph.checks.filter(
    (check) => check.method === 'lyceum' && project.isTest(check.file),
  );

  return Promise.all(
    latest.map(async (run): Promise<Run> => {
      const isFresh = await speaksOfToday(project, run);
      const record = recordOf(run, folderOf(root));
      // Where reports can tell which test failed, an exit code must not put it on all of them.
      const told = run.exit === 0 || !suite?.reports.length ? checks : [];
      const outcomes = new Map(
        told.map((check) => [check, fromExitCode(record.parts, snapshot.testCodeOf(check))]),
      );
      return {
        ...record,
        ...resultsOf(snapshot, outcomes),
        basis: 'imported',
        unapproved: !wasApproved(run, events),
        codeFingerprint: isFresh ? snapshot.codeFingerprint() : `commit ${run.commit}`,
        followed: followed.map((test) => ({
          file: test.file,
          name: test.name,
          result: fromExitCode(record.parts, test).result,
        })),
      };
    }),
  );
}

async function speaksOfToday(
  { snapshot, history }: LyceumProject,
  { commit, dirty }: LyceumRun,
): Promise<boolean> {
  const then = !dirty && /^[\da-f]{4,}$/.test(commit) && (await history?.resolve(commit));
  if (!history || !then) return false;
  const changed = [...(await history.changedSince(then)), ...(await history.uncommitted())];
  return !changed.some((path) => snapshot.isCode(path) || definesCriteria(path));
}
