import { fstatSync } from 'node:fs';
import { isatty } from 'node:tty';
import { Option, type Command } from 'commander';
import type { RunReport } from '../../api/views';
import { EXIT, misuse, type Terminal } from '../terminal';
import { runText } from '../text/run';
import { addHistoryCommands, placeOf } from './runs';

interface RunOptions {
  test?: string;
  repro?: string;
  env?: string;
  commit?: boolean;
}

export function addRunCommands(program: Command, terminal: Terminal): void {
  program
    .command('run')
    .description('run the suites of TESTING.md, and store the results')
    .argument('[subset]', 'run just this subset, or the suite of this name')
    .option('--test <id>', 'run just this TC or AT, or the checks of this criterion')
    .addOption(
      new Option(
        '--repro <test>',
        "run the test that reproduces Lyceum's current bug: it must fail",
      ).conflicts(['test', 'env', 'commit']),
    )
    .option('--env <name>', 'run against this one of the environments')
    .option('--commit', 'as the runner, write and commit last-run, status, red-history and COVERAGE.md')
    .action(async (subset: string | undefined, { test, repro, env, commit }: RunOptions) => {
      if (repro !== undefined && subset !== undefined)
        throw misuse('A repro runs one test, not a subset.', 'Leave one out.');
      await terminal.openWorkspace();
      const report = await (repro === undefined
        ? terminal.execute('suite.run', { subset, test, environment: env, commit })
        : terminal.execute('repro.run', { test: repro }));
      printRun(terminal, report);
      if (repro !== undefined) terminal.exitCode = report.gate?.cleared ? EXIT.fine : EXIT.failed;
    });
  addHistoryCommands(program, terminal);
}

export function printRun(terminal: Terminal, report: RunReport): void {
  const isOnScreen = report.run.basis === 'observed' && outputsAreOne();
  terminal.print(report, () =>
    runText(isOnScreen ? { ...report, logTail: undefined } : report, placeOf(terminal)),
  );
  terminal.exitCode = exitCodeOf(report);
}

export function exitCodeOf({ run: { succeeded, notRun }, bookkeeping }: RunReport): number {
  if (!succeeded && !notRun) return EXIT.failed;
  return notRun || bookkeeping?.refusal ? EXIT.couldNot : EXIT.fine;
}

/** Then the live output on stderr ends just above the summary, and its last lines need not be said again. */
function outputsAreOne(): boolean {
  if (isatty(1) && isatty(2)) return true;
  const [out, error] = [fstatSync(1), fstatSync(2)];
  return out.ino !== 0 && out.ino === error.ino && out.dev === error.dev;
}
