/** Outcomes that come from suites as wholes, and not from single reported cases. */
import { checksNothing } from '../criteria/hollow';
import { mayBeSkipped } from './test-body';
import { matchesIn } from './test-code';
import type { Outcome, TestCode } from './types';
import { missing, worstOf } from './verdict';

/** An exit code speaks for a test only if that test is there to be run. */
export function fromExitCode(
  endings: readonly { exitCode: number | null; command: string }[],
  code: TestCode | undefined,
): Outcome {
  if (!code) return missing('Its file does not exist.');
  if (matchesIn(code) === 0) return missing(`No test named "${code.name ?? ''}" was found in ${code.file}.`);
  if (mayBeSkipped(code))
    return {
      result: 'skipped',
      suiteLevel: true,
      message: 'Its code may skip it, and an exit code does not tell whether it ran.',
    };

  const failed = endings.find(({ exitCode }) => exitCode !== 0);
  if (!failed && endings.every(({ command }) => leavesOut(command, code.file)))
    return missing(`The suite's command does not run ${code.file}.`);
  if (!failed) return { result: 'pass', suiteLevel: true };
  const ending = failed.exitCode === null ? 'was ended' : `exited with ${failed.exitCode}`;
  return {
    result: 'fail',
    suiteLevel: true,
    outsideTest: true,
    message: `The suite ${ending}. Without "reports" in TESTING.md, it is not known which test failed.`,
  };
}

const TEST_FILE = /^[\w./@-]*(?:[._](?:test|spec)\.\w+|\btest_\w+\.py)$/;
/** Another step, a pattern, a folder or an exclusion: the command may then run more than the files that it names. */
const OPEN_ENDED = /[;&|*?$]|\b(?:ignore|exclude|deselect)/i;

/** It does nothing, or it lists its test files and this one is not among them. */
function leavesOut(command: string, file: string): boolean {
  if (command !== '' && checksNothing(command)) return true;
  const words = command.split(/\s+/).map((word) => word.replace(/^['"]?(?:\.\/)?|\/?['"]?$/g, ''));
  const isMeant = (word: string) => word === '.' || `/${file}/`.includes(`/${word}/`);
  return (
    !OPEN_ENDED.test(command) && words.some((word) => TEST_FILE.test(word)) && !words.slice(1).some(isMeant)
  );
}

/** One outcome from those of the suites that may hold a test. A suite that does not report it may just not have it. */
export function acrossSuites(outcomes: Outcome[]): Outcome | undefined {
  if (outcomes.length < 2) return outcomes[0];
  const reported = outcomes.filter(
    ({ result, suiteLevel }) => !suiteLevel && result !== 'missing' && result !== 'not-run',
  );
  if (reported.length > 0) return worstOf(reported);
  const notRun = outcomes.find(({ result }) => result === 'not-run');
  if (notRun) return notRun;
  const worst = worstOf(outcomes);
  if (outcomes.every(({ suiteLevel }) => suiteLevel)) return worst && { ...worst, suiteLevel: true };
  const unreported = outcomes.find(({ result }) => result === 'missing');
  return missing(
    `${unreported?.message ?? ''} If a suite without reports runs it, list it in that suite's "test_files".`,
  );
}
