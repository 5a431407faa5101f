import type { Review } from '../judging/review';

/** A place to run the suite against. Its commands run in this order, and `down` whatever happened. */
export interface Environment {
  url?: string;
  up?: string;
  reset?: string;
  seed?: string;
  down?: string;
}

/** How to run one suite: the part of a TESTING.md that is executed. */
export interface TestingPlan {
  suite: string;
  /** Runs one test, with `{name}` in its place. */
  single?: string;
  subsets: Record<string, string>;
  /** Fetches the dependencies, in a scratch checkout only. */
  install?: string;
  /** Runs before the tests, every time. */
  setup?: string;
  /** Fails when the tests cannot mean anything, as without their database. */
  preflight?: string;
  environments: Record<string, Environment>;
  /** Globs of the reports that a run writes, relative to the suite's folder. With none, the exit code is the evidence. */
  reports: string[];
  testFiles: string[];
  timeoutMs: number;
  /** The reports that a run adds are deleted once they are read, for a repository that is not one's own. */
  tidy?: boolean;
  /** Present on a suite of evals, whose results stay fresh until a trigger fires (RENAR §9.6.2). */
  evals?: { triggers: string[]; everyMs?: number };
}

export interface Suite extends TestingPlan {
  name: string;
  /** Where its commands run, relative to the workspace. */
  folder: string;
  /** The file that defines it. */
  file: string;
}

/** What one run says about one check. */
export interface Outcome {
  result: 'pass' | 'fail' | 'flaky' | 'skipped' | 'missing' | 'not-run';
  /** The failing output, or why the test is skipped or missing. */
  message?: string;
  /** The failure came from set-up or tear-down, so it does not show that the test itself can fail. */
  outsideTest?: boolean;
  /** Only an exit code says so. */
  suiteLevel?: boolean;
  review?: Review;
  durationMs?: number;
}

/** A test's code, as found from its `automation.location`. */
export interface TestCode {
  /** Relative to the workspace. */
  file: string;
  /** The whole file. */
  text: string;
  /** The part of the location that names a test; absent when the whole file is meant. */
  name?: string;
  /** The test's first and last line, from 1; absent when the name is not found in the file. */
  span?: { line: number; endLine: number };
}
