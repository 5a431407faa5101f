import { listed } from '../phrases';
import type { Expectation, OwnCommand } from '../model/node';
import { isShortOfJudging } from '../proving/ending';
import type { Outcome } from '../testing/types';

export interface CommandEnding {
  exitCode: number | null;
  timedOut: boolean;
  output: string;
}

/** The shell's codes for a program that is not there, or may not be run. */
const NEVER_STARTED = [126, 127];
const FAILURE_MARK = /\bnot ok\b|[✖✗✘✕×●]|\bFAIL(?:ED)?\b|^\s*\d+\) /;

/** What a check's own command came to. Its message holds the output, whatever the result. */
export function outcomeOfCommand(
  { expects = [], among }: OwnCommand,
  { exitCode, timedOut, output }: CommandEnding,
): Outcome {
  const saying = (why: string) => `${why}\n${output}`.trimEnd();
  if (timedOut)
    return { result: 'fail', outsideTest: true, message: saying('The command was over its time limit.') };
  if (exitCode === null)
    return { result: 'missing', message: saying('The command was killed before it ended.') };

  const wanted = expects.some((one) => 'exitCode' in one) ? expects : [{ exitCode: 0 }, ...expects];
  const unmet = wanted.flatMap((one) => shortfall(one, exitCode, output) ?? []);
  if (unmet.length === 0) return { result: 'pass', message: output.trimEnd() };
  const isAnothers = among !== undefined && !showsFailureOf(among, output);
  return {
    result: 'fail',
    outsideTest: NEVER_STARTED.includes(exitCode) || isShortOfJudging(output) || isAnothers || undefined,
    message: saying(`The command ${listed(unmet)}.`),
  };
}

const showsFailureOf = (test: string, output: string): boolean =>
  output.split('\n').some((line) => line.includes(test) && FAILURE_MARK.test(line.replace(test, '')));

function shortfall(expected: Expectation, exitCode: number, output: string): string | undefined {
  if ('exitCode' in expected) {
    const isRefusal = exitCode !== 0 && !NEVER_STARTED.includes(exitCode);
    const holds = expected.exitCode === 'non-zero' ? isRefusal : exitCode === expected.exitCode;
    return holds ? undefined : `exited with ${exitCode}`;
  }
  if ('contains' in expected)
    return output.includes(expected.contains) ? undefined : `did not print "${expected.contains}"`;
  if ('lacks' in expected) return output.includes(expected.lacks) ? `printed "${expected.lacks}"` : undefined;
  return output.trim() === '' ? undefined : 'printed something';
}

/** Checks that share this run their command once. */
export const commandKey = ({ folder, text }: OwnCommand): string => `${folder}\n${text}`;
