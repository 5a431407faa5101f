import { join } from 'node:path';
import { closure, unique } from '../../core/collections';
import type { RunRecord } from '../../core/evidence/run';
import { awaitedBy } from '../../core/evidence/waiting';
import { Failure } from '../../core/failure';
import { findNode } from '../../core/model/find-node';
import { isCheck, type Check } from '../../core/model/node';
import { listed } from '../../core/phrases';
import { parseLocation } from '../../core/testing/location';
import { namePattern } from '../../core/testing/name-pattern';
import { leafName } from '../../core/testing/test-code';
import type { Suite, TestCode } from '../../core/testing/types';
import { relativePath } from '../files/paths';
import { fillSingle } from '../runner/single-command';
import type { Snapshot } from '../workspace/snapshot';
import { suitesIn, usable } from '../workspace/testing';

/** One command of one suite. */
export interface Job {
  suite: Suite;
  command: string;
}

export interface Selected {
  selection: RunRecord['selection'];
  jobs: Job[];
  /** The checks that this run must report. Any other has no result in it unless it is reported. */
  expected: readonly Check[];
  /** The checks whose own commands are run, after the jobs. */
  commanded?: readonly Check[];
  /** Tests that a gate asks about, though no check may point at them. */
  followed?: readonly TestCode[];
  environment?: string;
  round?: string;
}

interface Wanted {
  /** The name of a subset, or else of a suite. */
  subset?: string;
  test?: string;
  environment?: string;
}

/** The commands for all the suites, one suite, a named subset or one test. */
export function selectTests(snapshot: Snapshot, { subset, test, environment }: Wanted): Selected {
  if (subset !== undefined && test !== undefined)
    throw new Failure('invalid-input', 'A run is of a subset or of one test, not both.', 'Leave one out.');
  const { file, suites } = usable(snapshot.testing);
  const environments = unique(suites.flatMap((suite) => Object.keys(suite.environments)));
  if (environment !== undefined && !environments.includes(environment))
    throw unknownName(file, 'environment', environment, environments);

  if (test !== undefined) return { ...oneNode(snapshot, test), environment };
  if (subset !== undefined) return { ...byName(snapshot, subset), environment };
  const ordinary = suites.filter(({ evals }) => !evals);
  const commanded = snapshot.graph.checks.filter(({ live, check }) => live && check.command);
  if (suites.length === 0) return { selection: 'checks', jobs: [], expected: [], commanded };
  return { ...wholeSuites(snapshot, ordinary.length > 0 ? ordinary : suites), commanded, environment };
}

/** A test, or all the checks of a criterion or of a group of them. */
function oneNode(snapshot: Snapshot, id: string): Selected {
  const { graph } = snapshot;
  const node = findNode(graph, id);
  if (!node.method) return oneTest(snapshot, liveCheck(snapshot, id));

  const below = closure([node], (above) => graph.sources(above, 'part-of', 'verifies')).filter(isCheck);
  const checks = unique([...below.flatMap((check) => awaitedBy(graph, check)), ...below]).filter(
    ({ live }) => live,
  );
  const commanded = checks.filter(({ check }) => check.command);
  const inSuites = checks.filter(({ check }) => !check.command && check.location !== undefined);
  if (inSuites.length > 0) suitesIn(snapshot.testing);
  if (commanded.length + inSuites.length === 0)
    throw new Failure(
      'not-found',
      `${node.id} has no check that can be run.`,
      checks.length > 0 ? 'A person signs it off.' : 'Bind it to a test or a command.',
      node,
    );
  // Each single run would overwrite the report of the one before, and call the others' tests missing.
  if (inSuites.length > 1 || inSuites.some((check) => !snapshot.suitesOf(check)[0]?.single))
    return { ...wholeSuites(snapshot, unique(inSuites.flatMap(snapshot.suitesOf))), commanded };
  const jobs = inSuites.flatMap((check) => oneTest(snapshot, check).jobs);
  return { selection: jobs.length > 0 ? 'test' : 'checks', jobs, expected: inSuites, commanded };
}

export function wholeSuites(snapshot: Snapshot, chosen: Suite[]): Selected {
  const isAll = usable(snapshot.testing).suites.every((suite) => suite.evals ?? chosen.includes(suite));
  const isCovered = (suites: Suite[]) => suites.length > 0 && suites.every((suite) => chosen.includes(suite));
  return {
    selection: chosen.every(({ evals }) => evals) ? 'evals' : isAll ? 'suite' : 'subset',
    jobs: chosen.map((suite) => ({ suite, command: suite.suite })),
    expected: snapshot.graph.checks.filter((check) => isCovered(snapshot.suitesOf(check))),
  };
}

function byName(snapshot: Snapshot, name: string): Selected {
  const { file, suites } = usable(snapshot.testing);
  const jobs = suites.flatMap((suite) => {
    const command = new Map(Object.entries(suite.subsets)).get(name);
    return command === undefined ? [] : { suite, command };
  });
  if (jobs.length > 0) return { selection: 'subset', jobs, expected: [] };

  const named = suites.filter((suite) => suite.name === name);
  if (named.length > 0) return wholeSuites(snapshot, named);
  throw unknownName(file, 'subset', name, [
    ...unique(suites.flatMap(({ subsets }) => Object.keys(subsets))),
    ...(suites.length > 1 ? suites.map((suite) => suite.name) : []),
  ]);
}

export function liveCheck({ graph }: Snapshot, id: string): Check {
  const check = findNode(graph, id);
  if (isCheck(check) && check.live) return check;
  const own = check.role === 'criterion' ? graph.sources(check, 'verifies').filter(isCheck) : [];
  const [only, ...others] = own.filter(({ live }) => live);
  if (only && others.length === 0) return only;
  if (only)
    throw new Failure(
      'ambiguous',
      `${check.id} has several checks.`,
      `Give one of ${listed(own.map(({ key }) => key))}.`,
    );
  throw new Failure(
    'invalid-input',
    `${check.id} is not a test that is in force.`,
    'Give the id of a TC or an AT.',
  );
}

export function oneTest(snapshot: Snapshot, check: Check): Selected {
  const { location } = check.check;
  if (location === undefined)
    throw new Failure('not-found', `${check.id} has no automation.location.`, 'Point it at its code.', check);
  const suites = snapshot.suitesOf(check);
  const { file } = suites[0] ?? usable(snapshot.testing);
  if (suites.length > 1)
    throw new Failure(
      'ambiguous',
      `${check.id} could be in any of the suites ${listed(suites.map(({ name }) => name))}.`,
      'List its file under "test_files" of the suite that runs it.',
      { file },
    );
  const test = { ...parseLocation(location), code: snapshot.testCodeOf(check) };
  const command = singleCommand(snapshot, suites[0] ?? { file }, test);
  return { selection: 'test', jobs: suites.map((suite) => ({ suite, command })), expected: [check] };
}

export function singleCommand(
  { layout: { root } }: Snapshot,
  { file, single, folder = '.' }: Pick<Suite, 'file'> & Partial<Suite>,
  { path, name, code }: { path: string; name?: string; code?: TestCode },
): string {
  if (single === undefined)
    throw new Failure('not-found', `${file} has no "single" command.`, 'Add one, with {name} for the test.', {
      file,
    });
  return fillSingle(single, {
    name: name ? leafName(name, code?.text) : path,
    pattern: namePattern(path, name, code?.text),
    file: code ? relativePath(join(root, folder), join(root, code.file)) : path,
  });
}

function unknownName(file: string, kind: 'subset' | 'environment', name: string, known: string[]) {
  const next = known.length > 0 ? `It has ${listed(known, 10)}.` : `Add it under "${kind}s".`;
  return new Failure('not-found', `${file} has no ${kind} "${name}".`, next, { file });
}
