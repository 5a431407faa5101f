import { recordPath } from '../../adapters/records/folder';
import { readLog } from '../../adapters/records/runs';
import type { Project } from '../../adapters/workspace/project';
import { byCheck, observationsIn } from '../../core/evidence/observation';
import { Failure } from '../../core/failure';
import { findNode } from '../../core/model/find-node';
import type { Finding } from '../../core/model/finding';
import { isCheck } from '../../core/model/node';
import { compareRuns } from '../../core/runs/compare';
import { flakinessOf, flakyUntraced, type Flakiness } from '../../core/runs/flaky';
import { findRun, runToCompareWith } from '../../core/runs/history';
import type { FlakyTest } from '../views';
import { allRuns } from './all-runs';
import type { Handlers } from './handler';
import { countsOf, pastResult, runDetail, runView } from './run-views';

const RECENT_RESULTS = 8;
const FLAKY_RECORD = 20;
const HISTORY_FOLDERS = [recordPath('runs', ''), recordPath('voids', '')];

export const historyHandlers = {
  async 'runs.list'(_, { session }) {
    const project = await session().project();
    const { runs, findings } = allRuns(project, session());
    const isOfHistory = ({ file }: Finding) => HISTORY_FOLDERS.some((folder) => file.startsWith(folder));
    return {
      runs: runs.map(runView).reverse(),
      findings: [...project.findings.filter(isOfHistory), ...findings],
    };
  },

  async 'run.get'({ id }, { session }) {
    const project = await session().project();
    return runDetail(findRun(allRuns(project, session()).runs, id), project, session().workspace.records);
  },

  async 'run.log'({ id, whole }, { session }) {
    const run = findRun(allRuns(await session().project(), session()).runs, id);
    const log = await readLog(session().workspace.records, run, { whole });
    return log ? { ...log, altered: log.altered && !run.interrupted } : null;
  },

  async 'runs.compare'(wanted, { session }) {
    const project = await session().project();
    const { runs } = allRuns(project, session());
    const to = findRun(runs, wanted.to);
    const from = wanted.from === undefined ? runToCompareWith(runs, to) : findRun(runs, wanted.from);
    if (!from)
      throw new Failure('not-found', 'There is no earlier run to compare it with.', 'Choose another run.');
    const { differences, ...comparison } = compareRuns(from, to);
    return {
      from: runView(from),
      to: runView(to),
      differences: differences.map((test) => ({
        ...test,
        title: test.untraced ? '' : (project.graph.node(test.key)?.title ?? ''),
      })),
      ...comparison,
    };
  },

  async 'runs.flaky'(_, { session }) {
    const project = await session().project();
    const tests = [...flakyChecks(project), ...flakyOthers(project)];
    return { tests: tests.sort((a, b) => Number(b.current) - Number(a.current)) };
  },

  async 'check.results'({ key }, { session }) {
    const { runs, graph, ownFingerprint } = await session().project();
    const check = findNode(graph, key);
    if (!isCheck(check)) return [];
    const seen = runs.flatMap((run) =>
      run.results.filter(({ id }) => id === check.id).map((result) => ({ ...result, run })),
    );
    return byCheck(seen, graph, ownFingerprint)(check).slice(-RECENT_RESULTS).map(pastResult).reverse();
  },
} satisfies Partial<Handlers>;

function flakyChecks({ runs, graph, ownFingerprint, assessment }: Project): FlakyTest[] {
  const observationsOf = observationsIn(runs, graph, ownFingerprint);
  return graph.checks.flatMap((check) => {
    const flakiness = check.live && flakinessOf(observationsOf(check));
    if (!flakiness) return [];
    const { key, id, title } = check;
    const current = assessment.evidenceOf(check).state === 'flaky';
    return { key, id, title, untraced: false, current, ...recordOf(flakiness) };
  });
}

function flakyOthers({ runs, codeFingerprint }: Project): FlakyTest[] {
  return Array.from(flakyUntraced(runs), ([name, flakiness]) => {
    const current = [...flakiness.contradictory].some(({ run }) => run.codeFingerprint === codeFingerprint());
    return { key: name, id: name, title: '', untraced: true, current, ...recordOf(flakiness) };
  });
}

const recordOf = ({ record, contradictory }: Flakiness) => ({
  counts: countsOf(record),
  record: record
    .slice(-FLAKY_RECORD)
    .map((seen) => ({ ...pastResult(seen), contradictory: contradictory.has(seen) })),
});
