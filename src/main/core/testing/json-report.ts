/** The JSON reports of Playwright, Vitest and Jest. Unlike their XML, they show retries. */
import { z } from 'zod';
import { Failure } from '../failure';
import { readableMessage } from './message';
import { EXPECTED_TO_FAIL, instantOf, type Report, type ReportedCase } from './reported-case';
import type { Outcome } from './types';

const playwrightError = z.object({
  message: z.string().default(''),
  location: z.object({ file: z.string() }).nullish(),
});
const playwrightTest = z.object({
  status: z.enum(['expected', 'unexpected', 'flaky', 'skipped']),
  expectedStatus: z.string().default('passed'),
  results: z.array(
    z.object({
      status: z.string().optional(),
      duration: z.number().default(0),
      errors: z.array(playwrightError).default([]),
    }),
  ),
});
const playwrightSuite = z.object({
  title: z.string(),
  file: z.string().optional(),
  specs: z.array(z.object({ title: z.string(), tests: z.array(playwrightTest) })).default([]),
  get suites() {
    return z.array(playwrightSuite).optional();
  },
});
const playwright = z.object({
  config: z.object({ rootDir: z.string().optional() }),
  suites: z.array(playwrightSuite),
  errors: z.array(playwrightError).default([]),
  stats: z.object({ startTime: z.string().optional() }).optional(),
});

const jestTest = z.object({
  ancestorTitles: z.array(z.string()),
  title: z.string(),
  status: z.enum(['passed', 'failed', 'skipped', 'pending', 'todo', 'disabled', 'focused']),
  duration: z.number().nullish(),
  failureMessages: z.array(z.string()).nullish(),
  invocations: z.number().default(1),
  failing: z.boolean().optional(),
});
const jest = z.object({
  startTime: z.number().optional(),
  testResults: z.array(
    z.object({
      name: z.string(),
      status: z.string(),
      message: z.string().default(''),
      assertionResults: z.array(jestTest),
    }),
  ),
});

/** Suites are read by recursion. */
const DEEPEST = 100;

const nestsTooDeep = (suites: unknown, depth = 0): boolean =>
  Array.isArray(suites) &&
  (depth > DEEPEST ||
    suites.some((suite: { suites?: unknown } | null) => nestsTooDeep(suite?.suites, depth + 1)));

const RETRIED = 'The test failed, then passed on a retry.';

/** Throws a `Failure` unless the whole of it is sound. */
export function readJsonReport(file: string, text: string): ReportedCase[] {
  const refuse = (reason: string): never => {
    throw new Failure(
      'invalid-file',
      `The report cannot be used: ${reason}.`,
      'Check that the test runner finished, and that `reports` in TESTING.md matches only its reports.',
      { file, line: 1 },
    );
  };
  const checked = <T>(schema: z.ZodType<T>): T => {
    const { data, error } = schema.safeParse(json);
    return data ?? refuse(`"${error?.issues[0]?.path.join('.') ?? ''}" is missing or wrong`);
  };
  let json: object = {};
  try {
    json = JSON.parse(text) as object;
  } catch {
    refuse('it is not JSON, or stops before its end');
  }
  const report: Report = { file, isJson: true, unplacedFailures: 0 };
  if (nestsTooDeep([json])) refuse(`its suites nest over ${DEEPEST} deep`);
  if ('suites' in json) return fromPlaywright(checked(playwright), report);
  if ('testResults' in json) return fromJest(checked(jest), report);
  return refuse('it is not the JSON report of Playwright, Vitest or Jest');
}

/** With no titles, the case stands for the file. */
const caseOf = (report: Report, file: string, titles: string[], outcome: Outcome): ReportedCase => ({
  ...outcome,
  name: titles.filter(Boolean).join(' > '),
  classname: file,
  suites: [],
  file,
  report,
});

function fromPlaywright({ config, suites, errors, stats }: z.infer<typeof playwright>, report: Report) {
  report.startedAt = instantOf(stats?.startTime);
  type Suite = z.infer<typeof playwrightSuite>;
  const pathOf = ({ file, title }: Suite) => [config.rootDir, file ?? title].filter(Boolean).join('/');
  const casesIn = (suite: Suite, file: string, groups: string[]): ReportedCase[] => [
    ...suite.specs.flatMap(({ title, tests }) =>
      tests.map((test) => caseOf(report, file, [...groups, title], playwrightOutcome(test))),
    ),
    ...(suite.suites ?? []).flatMap((inner) => casesIn(inner, file, [...groups, inner.title])),
  ];

  // An error outside the tests, as in loading a file or in the global tear-down, puts every file in doubt.
  const blamed = errors.flatMap(
    ({ location, message }) => location?.file ?? /imported from (.+)/.exec(message)?.[1] ?? [],
  );
  const doubted = errors.length === 0 ? [] : [...new Set([...suites.map(pathOf), ...blamed])];
  const failed: Outcome = { result: 'fail', outsideTest: true, message: explain(errors) };
  return [
    ...suites.flatMap((suite) => casesIn(suite, pathOf(suite), [])),
    ...doubted.map((file) => caseOf(report, file, [], failed)),
  ];
}

const explain = (errors: { message: string }[]) =>
  readableMessage('', errors.map(({ message }) => message).join('\n\n'));

function playwrightOutcome({ status, expectedStatus, results }: z.infer<typeof playwrightTest>): Outcome {
  const durationMs = Math.round(results.reduce((sum, { duration }) => sum + Math.max(0, duration), 0));
  const message = explain(results.find(({ errors }) => errors.length > 0)?.errors ?? []);
  if (status === 'unexpected')
    return { result: 'fail', durationMs, message: message || 'The test is marked to fail, but it passed.' };
  if (status === 'flaky') return { result: 'flaky', durationMs, message: `${RETRIED}\n\n${message}`.trim() };
  if (status === 'expected' && expectedStatus === 'failed') return EXPECTED_TO_FAIL;
  return status === 'expected' && results.at(-1)?.status === 'passed'
    ? { result: 'pass', durationMs }
    : { result: 'skipped', message: 'The test was skipped.' };
}

function fromJest({ startTime, testResults }: z.infer<typeof jest>, report: Report) {
  report.startedAt = startTime;
  return testResults.flatMap(({ name: file, status, message, assertionResults: tests }) => {
    const cases = tests.map((test) =>
      caseOf(report, file, [...test.ancestorTitles, test.title], jestOutcome(test)),
    );
    if (status !== 'failed' || cases.some(({ result }) => result === 'fail')) return cases;
    const failed: Outcome = { result: 'fail', outsideTest: true, message: readableMessage('', message) };
    return [...cases, caseOf(report, file, [], failed)];
  });
}

/** Of an earlier attempt, Vitest keeps the failure and Jest the count. */
function jestOutcome(test: z.infer<typeof jestTest>): Outcome {
  const durationMs = Math.round(test.duration ?? 0);
  const failures = test.failureMessages ?? [];
  const message = readableMessage('', failures[0]);
  if (test.status === 'failed') return { result: 'fail', durationMs, message };
  if (test.status === 'todo') return { result: 'skipped', message: 'The test is marked as to do.' };
  if (test.status !== 'passed') return { result: 'skipped', message: 'The test was skipped.' };
  if (test.failing) return EXPECTED_TO_FAIL;
  return failures.length > 0 || test.invocations > 1
    ? { result: 'flaky', durationMs, message: `${RETRIED}\n\n${message}`.trim() }
    : { result: 'pass', durationMs };
}
