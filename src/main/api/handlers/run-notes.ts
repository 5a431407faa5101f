import { readLog, storeNote } from '../../adapters/records/runs';
import { isCheck } from '../../core/model/node';
import { bugNote } from '../../core/runs/bug-note';
import { findFailure, newFailures, type Failed } from '../../core/runs/failures';
import { findRun, runsBefore } from '../../core/runs/history';
import type { Session } from '../session';
import type { BugNote } from '../views';
import { allRuns } from './all-runs';
import type { Handlers } from './handler';

export const noteHandlers = {
  async 'run.notes'({ id, test }, { session }) {
    const { run, earlier, draft } = await drafting(session(), id);
    return { notes: (test === undefined ? newFailures(run, earlier) : [findFailure(run, test)]).map(draft) };
  },

  async 'run.save-note'({ id, test }, { session }) {
    const { run, draft } = await drafting(session(), id);
    const { key, text } = draft(findFailure(run, test));
    return storeNote(session().workspace.records, run.id, key, text);
  },
} satisfies Partial<Handlers>;

async function drafting(session: Session, id: string) {
  const project = await session.project();
  const { graph, testing } = project;
  const { runs } = allRuns(project, session);
  const run = findRun(runs, id);
  const earlier = runsBefore(runs, run);
  const log = (await readLog(session.workspace.records, run, { whole: true }))?.text;

  function draft(failed: Failed): BugNote {
    const node = failed.kind === 'check' ? graph.node(failed.key) : undefined;
    const suites = node && isCheck(node) ? project.suitesOf(node) : (testing.suites ?? []);
    return { ...failed, text: bugNote({ failed, run, earlier, graph, suites, log }) };
  }
  return { run, earlier, draft };
}
