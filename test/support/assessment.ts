import { assess } from '../../src/main/core/assessment';
import { observationsIn } from '../../src/main/core/evidence/observation';
import { voidedAmong } from '../../src/main/core/evidence/run';
import { readFormats } from '../../src/main/core/read-formats';
import { sourceFiles, type Files } from './renar';

/** The record of a clean run of the whole suite, with these results by key. */
export function runOf(results: Record<string, string>, overrides = {}) {
  const failedCases = Object.values(results).filter((result) => result === 'fail').length;
  const { exitCode = failedCases > 0 ? 1 : 0, timedOut = false } = overrides;
  const { reports = { read: 1, unreadable: 0, failedCases } } = overrides;
  return {
    id: 'run',
    startedAt: '2026-04-01T00:00:00.000Z',
    selection: 'suite',
    environment: 'here',
    exitCode,
    timedOut,
    cancelled: false,
    repositories: [{ path: '.', commit: 'c0ffee', clean: true }],
    codeFingerprint: 'today',
    changedDuringRun: [],
    parts: [{ name: 'main', exitCode, timedOut, reports }],
    untracedFailures: [],
    results: Object.entries(results).map(([key, result]) => ({ key, id: key, result, fingerprint: key })),
    basis: 'observed',
    messages: new Map(),
    ...overrides,
  };
}

/** Weighs these runs against these artifacts, with no disk and no git. */
export const assessed = (files: Files, ...runs) => assessedWith({}, files, ...runs);

/** Likewise, with some of the facts replaced. */
export function assessedWith(given, files: Files, ...runs) {
  const { graph } = readFormats(sourceFiles(files), sourceFiles(files));
  const unreadable = graph.findings.filter(({ rule }) => rule === 'unreadable-file').map(({ file }) => file);
  const facts = {
    graph,
    codeFingerprint: () => 'today',
    ownFingerprint: ({ key }) => key,
    testCodeFingerprint: () => undefined,
    observationsOf: observationsIn(runs, graph, ({ key }) => key),
    provenanceOf: () => ({ standing: 'sound' }),
    changedSinceClaim: () => false,
    isVoided: voidedAmong(runs),
    replaysOf: () => [],
    mutationOf: () => undefined,
    triggersOf: () => undefined,
    isEmptyTest: () => false,
    signOffsOf: () => [],
    sheetsOf: () => [],
    ...given,
  };
  const assessment = assess(
    facts,
    runs,
    sourceFiles(files).filter(({ path }) => unreadable.includes(path)),
  );
  return { ...assessment, state: (key: string) => assessment.stateOf(graph.node(key)) };
}
