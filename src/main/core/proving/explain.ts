import { isOwnFailure, type Ending } from './ending';
import { verdictOf, type ReplayRecord, type Side } from './replay';

const WHAT_HAPPENED: Record<Ending, string> = {
  passed: 'It passed.',
  assertion: 'It ran, and an assertion failed.',
  exception: 'It ran, and the code that it called threw an error.',
  'missing-code': 'It used a function or a value that this code does not have, and so checked nothing.',
  'load-error': 'It could not load: an import or the build failed.',
  hook: 'It failed in a hook or a fixture, outside the test itself.',
  environment: 'A file or a server that it needs was not there.',
  timeout: 'It ran out of time.',
  flaky: 'It has both passed and failed on the same code.',
  skipped: 'It was skipped.',
  'not-reported': 'The runner did not report it, as when the build fails or the test cannot load.',
  'exit-code': 'The command failed, but no report shows that this test did.',
  'not-run': 'A step before the tests failed, so it was not run.',
  cancelled: 'The replay was cancelled.',
};

const TRY_A_STUB =
  'Choose a commit on which the code is there but still wrong, such as a stub. If there is none, let it kill a mutant.';

const WHAT_TO_TRY: Record<Exclude<Ending, 'assertion' | 'exception'>, string> = {
  passed:
    'Either the behaviour was already there, or the test does not check it. Choose an earlier commit, or read its assertions.',
  'missing-code': TRY_A_STUB,
  'load-error': `${TRY_A_STUB} If it is a helper that is missing, list that under "test_files".`,
  hook: 'Choose a commit on which its set-up works.',
  environment: 'List its fixtures under "test_files", or have "setup" provide what it needs.',
  timeout: 'Raise the time limit, or choose another commit.',
  flaky: 'Make the test deterministic. Running it again cannot clear this.',
  skipped: 'Check that it is not marked to be skipped, and that "single" selects it.',
  'not-reported': `Read the log. ${TRY_A_STUB}`,
  'exit-code': 'Have the runner write JUnit XML, and name it under "reports" in TESTING.md.',
  'not-run': 'Read the log, and make that step work in a fresh checkout.',
  cancelled: 'Start it again when you are ready.',
};

const MEND_HEAD =
  'Make it pass on HEAD. If it passes in your own tree, commit what it needs, or have "install" or "setup" provide it.';

export const whatHappened = ({ ending, suiteLevel }: Pick<Side, 'ending' | 'suiteLevel'>): string =>
  ending === 'passed' && suiteLevel ? 'The command exited with 0.' : WHAT_HAPPENED[ending];

/** What a replay comes to, and what to try if that is not a proof. */
export function explainReplay(replay: ReplayRecord): { message: string; next?: string } {
  const { before, head, check } = replay;
  const { red, green } = verdictOf(replay);
  const old = before.commit.slice(0, 7);
  if (red && green)
    return {
      message: `${check.id} can fail: it is red on ${old} and green on HEAD. This is a replay, not an original fixing run.`,
    };

  const stopped = [before, head].find(({ ending }) => ending === 'cancelled');
  if (stopped) return { message: whatHappened(stopped), next: WHAT_TO_TRY.cancelled };
  // What goes wrong on HEAD too is no fault of the old commit.
  if (!green)
    return {
      message: `${check.id} is not green on HEAD. ${whatHappened(head)}`,
      next: aboutHead(head.ending),
    };
  return {
    message: `${check.id} is not red on ${old}. ${whatHappened(before)}`,
    next: whatToTry(before.ending),
  };
}

function aboutHead(ending: Ending): string | undefined {
  if (ending === 'not-reported')
    return 'Read the log. "single" must select the test, and write the same reports as "suite".';
  return ['flaky', 'skipped', 'not-run'].includes(ending) ? whatToTry(ending) : MEND_HEAD;
}

const whatToTry = (ending: Ending) => (isOwnFailure(ending) ? undefined : WHAT_TO_TRY[ending]);
