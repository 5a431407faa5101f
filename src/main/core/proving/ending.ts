import type { RunPart } from '../evidence/run';
import type { Outcome, TestCode } from '../testing/types';
import { failedOutside } from './stack';

/** How one try of a test on one commit came out. */
export const ENDINGS = [
  'passed',
  'assertion',
  /** The code that it called threw, as a stub does. */
  'exception',
  /** It used a name that the code does not have. */
  'missing-code',
  'load-error',
  'hook',
  /** A file or a server was not there. */
  'environment',
  'timeout',
  'flaky',
  'skipped',
  'not-reported',
  /** A non-zero exit code that no report puts on this test. */
  'exit-code',
  /** A step before the tests failed. */
  'not-run',
  'cancelled',
] as const;

export type Ending = (typeof ENDINGS)[number];

/** The test itself ran, reached the code, and failed. */
export const isOwnFailure = (ending: Ending): ending is 'assertion' | 'exception' =>
  ending === 'assertion' || ending === 'exception';

/** The code is too young for the test to get at it. */
export const isTooEarly = (ending: Ending): boolean =>
  ending === 'load-error' || ending === 'missing-code' || ending === 'not-reported';

// Python's errors count only where they are raised: pytest also prints the test's source, which may name them.
const SIGNS: [Ending, RegExp][] = [
  [
    'load-error',
    /Cannot find (?:module|package)|ERR_MODULE_NOT_FOUND|Failed to (?:load url|resolve import)|does not provide an export|\[(?:build|setup) failed\]|^(?:E +)?(?:ModuleNotFound|Import|Syntax|Indentation)Error\b|NoClassDefFoundError|ClassNotFoundException/m,
  ],
  [
    'missing-code',
    /\bis not (?:a function|a constructor|defined)\b|Cannot (?:read|destructure) propert.*undefined|^(?:E +)?(?:Attribute|Name)Error\b|^(?:E +)?TypeError: .*(?:unexpected keyword|positional) argument|NoSuch(?:Method|Field)Error|NoMethodError|MissingMethodException/m,
  ],
  ['timeout', /\b(?:test|hook) timed out\b|Test timeout of \d|Exceeded timeout of \d|^Failed: Timeout\b/im],
  [
    'environment',
    /\b(?:ENOENT|EACCES|ECONNREFUSED|EADDRINUSE|ENOTFOUND|ERR_CONNECTION_REFUSED)\b|fetch failed|no such file or directory|connection refused/i,
  ],
];
const ASSERTION =
  /Assertion|^(?:E +)?assert\b|\bexpect\(|\bexpected\b|ComparisonFailure|DID NOT RAISE|_test\.go:\d+: /im;
const NOT_LOADED = /failed to load|collection failure/;

/** The output says that the code did not load, or that a file or a server was not there. */
export const isShortOfJudging = (output: string): boolean =>
  SIGNS.some(([ending, sign]) => (ending === 'load-error' || ending === 'environment') && sign.test(output));

export const failedToLoad = (output: string): boolean =>
  SIGNS.some(([ending, sign]) => ending === 'load-error' && sign.test(output));

/** Tells a test that failed from one that never got as far as judging anything. */
export function endingOf(outcome: Outcome, parts: readonly RunPart[], code: TestCode): Ending {
  const { result, message = '' } = outcome;
  if (result === 'not-run') return 'not-run';
  if (parts.some(({ timedOut }) => timedOut)) return 'timeout';
  if (result === 'missing') return NOT_LOADED.test(message) ? 'load-error' : 'not-reported';
  if (result === 'pass') return parts.some(isUnexplained) ? 'exit-code' : 'passed';
  if (result !== 'fail') return result;
  if (outcome.suiteLevel) return 'exit-code';
  if (outcome.outsideTest) return 'hook';

  const [sign] = SIGNS.find(([, pattern]) => pattern.test(message)) ?? [];
  if (sign) return sign;
  const ending = isAssertion(message) ? 'assertion' : 'exception';
  const outside = failedOutside(message, code);
  return outside === 'in-hook' || (outside === 'elsewhere' && ending === 'exception') ? 'hook' : ending;
}

const isUnexplained = ({ exitCode, notRun, reports }: RunPart): boolean =>
  !notRun && exitCode !== 0 && reports.failedCases === 0;

/** Only the opening counts, since the rest may quote the test's source. */
function isAssertion(message: string): boolean {
  const opening = message.split('\n').filter(Boolean).slice(0, 3);
  const [headline = ''] = opening;
  const isThrown = /^(?!.*Assert)[\w.]+(?:Error|Exception)\b/.test(headline) || /^panic: /m.test(message);
  return !isThrown && ASSERTION.test(/^Failed$/.test(headline) ? message : opening.join('\n'));
}
