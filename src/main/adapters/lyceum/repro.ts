import { objectionsTo, type RunRecord } from '../../core/evidence/run';
import { Failure } from '../../core/failure';
import { testingFile } from '../../core/formats/lyceum/paths';
import type { Clearing } from '../../core/lyceum/facts';
import { testNamed } from '../../core/lyceum/frozen';
import { typeOf } from '../../core/lyceum/steps';
import { clearOf } from '../../core/lyceum/conditions';
import { listed } from '../../core/phrases';
import { failedToLoad } from '../../core/proving/ending';
import { isEmptyTest } from '../../core/testing/test-body';
import { readLog } from '../records/runs';
import { runSuite, type Watched } from '../runs/run-suite';
import { singleCommand } from '../runs/select-tests';
import { repositoryStates } from '../workspace/cleanliness';
import type { Project } from '../workspace/project';
import { suitesIn } from '../workspace/testing';
import type { Workspace } from '../workspace/workspace';
import { currentCase, projectOf, storeClear } from './clear-gates';
import { fingerprintOf } from './work';

const refusal = (message: string, next: string) => new Failure('invalid-input', message, next);

/** Refuses unless a failure of this test would clear the repro gate. Returns the command, and the work of running it. */
export async function prepareRepro(workspace: Workspace, project: Project, name: string) {
  const one = currentCase(project);
  if (!one || typeOf(one.unit) !== 'bug')
    throw refusal(
      'The current unit of work is not a bug.',
      'Check out the branch of a bug that Lyceum has added.',
    );
  if (clearOf(one, 'repro') && Object.keys(one.work?.unapproved ?? {}).length > 0)
    throw refusal(
      `The repro test of ${one.unit.id} is frozen, and has changed.`,
      'Restore it, or have the owner run "tracebench approve tests".',
    );
  const { tests = [], others = [] } = one.work?.changed ?? {};
  if ((await repositoryStates(project, workspace.past)).some(({ clean }) => !clean))
    throw refusal('The working tree has uncommitted changes.', 'Commit the failing test, and try again.');
  if (others.length > 0)
    throw refusal(
      `The branch changes ${listed(others)}, and a repro may change only test files.`,
      'Take that change out until the bug is reproduced.',
    );

  const lyceum = await projectOf(workspace, project, one);
  const test = testNamed(
    name,
    project.sources.filter(({ path }) => tests.includes(path)),
  );
  if (!test)
    throw refusal(
      `No test file that the branch changes has a test "${name}".`,
      'Commit the failing test, and give its name.',
    );
  if (isEmptyTest(test))
    throw refusal(`"${name}" does not use the product.`, 'Have it assert what the product should do.');
  const suite = suitesIn(project.testing).find(({ file }) => file === testingFile(lyceum.root));
  if (!suite)
    throw refusal(
      `${testingFile(lyceum.root)} is not a suite of this workspace.`,
      'Open the folder that holds it.',
    );
  const command = singleCommand(project, suite, { path: test.file, name: test.name ?? name, code: test });

  return {
    command,
    async run(watched: Watched) {
      const selected = {
        selection: 'test' as const,
        jobs: [{ suite, command }],
        expected: [],
        followed: [test],
      };
      const ran = await runSuite(workspace, project, selected, watched);
      const log = await readLog(workspace.records, ran.record);
      const reasons = whyNoRepro(ran.record, log?.text ?? '');
      const fingerprint = fingerprintOf(lyceum, tests);
      const clearing: Clearing =
        reasons.length > 0
          ? { unit: one.unit.id, gate: 'repro', cleared: false, reasons }
          : await storeClear(workspace, one, ran.record, { gate: 'repro', repro: name, fingerprint });
      return { ...ran, clearing };
    },
  };
}

const COULD_NOT_START = [126, 127];

function whyNoRepro(run: RunRecord, log: string): string[] {
  // `single` need not write the suite's reports. Its exit code then speaks.
  const parts = run.parts.map((part) => ({ ...part, suiteLevel: part.reports.read === 0 }));
  const isReported = parts.some(({ suiteLevel }) => !suiteLevel);
  const objections = objectionsTo({ ...run, parts, selection: 'suite' });
  if (objections.length > 0) return objections;
  if (run.exitCode === 0) return ['The test did not fail, so it does not reproduce the bug.'];
  const ranItself = isReported
    ? run.followed?.[0]?.result === 'fail'
    : !COULD_NOT_START.includes(run.exitCode ?? 0) && !failedToLoad(log);
  return ranItself ? [] : ['The command failed before the test itself could. Read its output.'];
}
