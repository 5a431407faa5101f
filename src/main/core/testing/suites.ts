import picomatch from 'picomatch/posix';
import { unique } from '../collections';
import type { Check } from '../model/node';
import type { Environment, Suite } from './types';

export const ENVIRONMENT_STEPS = ['up', 'reset', 'seed', 'down'] as const satisfies (keyof Environment)[];

const prefixOf = (folder: string) => (folder === '.' ? '' : `${folder}/`);

/** Tells the paths of the workspace that match globs written from a folder. */
export function inFolder(folder: string, globs: readonly string[]): (path: string) => boolean {
  const prefix = prefixOf(folder);
  // Brackets are as likely part of a folder's name, and macOS may store `й` as two characters.
  const all = globs
    .flatMap((glob) => unique([glob, glob.replace(/(?<!\\)[()]/g, '\\$&')]))
    .map((glob) => glob.normalize());
  const wanted = all.filter((glob) => !glob.startsWith('!'));
  const ignore = all.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
  const matches = picomatch(wanted, { dot: true, ignore });
  return (path) => path.startsWith(prefix) && matches(path.slice(prefix.length).normalize());
}

const testFileMatchers = new WeakMap<Suite, (path: string) => boolean>();

export function listsAsTest(suite: Suite, file: string): boolean {
  const matches = testFileMatchers.get(suite) ?? inFolder(suite.folder, suite.testFiles);
  testFileMatchers.set(suite, matches);
  return matches(file);
}

/**
 * The suites that are to report a check whose code is in `file`: those whose `test_files` list it, else those with
 * the nearest folder. Evals keep to the suites of evals, if there are any.
 */
export function suitesFor(check: Check, file: string | undefined, suites: readonly Suite[]): Suite[] {
  // A check of a criterion is a suite's only when nothing else speaks for it.
  const { command, location } = check.check;
  if (check.role === 'check' && (command || location === undefined)) return [];
  const costly = check.check.type === 'eval' && suites.some(({ evals }) => evals);
  const eligible = suites.filter(({ evals }) => (evals !== undefined) === costly);
  if (file === undefined || eligible.length < 2) return eligible;

  const listing = eligible.filter((suite) => listsAsTest(suite, file));
  const around = (listing.length > 0 ? listing : eligible).filter(({ folder }) =>
    file.startsWith(prefixOf(folder)),
  );
  const nearest = Math.max(...around.map(({ folder }) => prefixOf(folder).length));
  return around.length > 0 ? around.filter(({ folder }) => prefixOf(folder).length === nearest) : eligible;
}

/** Every command of a suite, by name. */
export function commandsOf(suite: Suite): [name: string, command: string][] {
  const named: [string, string | undefined][] = [
    ['suite', suite.suite],
    ['single', suite.single],
    ...Object.entries(suite.subsets),
    ['install', suite.install],
    ['setup', suite.setup],
    ['preflight', suite.preflight],
    ...Object.entries(suite.environments).flatMap(([name, environment]) =>
      ENVIRONMENT_STEPS.map((step): [string, string | undefined] => [`${name} ${step}`, environment[step]]),
    ),
  ];
  return named.filter((entry): entry is [string, string] => entry[1] !== undefined);
}
