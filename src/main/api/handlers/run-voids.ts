import { readTrial } from '../../adapters/promotion/trial';
import { storeVoid } from '../../adapters/records/voids';
import { readProject, type Project } from '../../adapters/workspace/project';
import type { Workspace } from '../../adapters/workspace/workspace';
import { judgeDelivery } from '../../core/delivery';
import type { Run } from '../../core/evidence/run';
import { isGreen, isRed } from '../../core/evidence/types';
import { Failure } from '../../core/failure';
import { isCheck } from '../../core/model/node';
import { findRun, shortId } from '../../core/runs/history';
import type { VoidEffect } from '../views';
import { allRuns } from './all-runs';
import type { Handlers } from './handler';
import { runView } from './run-views';

export const voidHandlers = {
  async 'run.preview-void'({ id }, { session }) {
    const scan = await session().scan();
    const today = await scan.project();
    const run = standingRun(allRuns(today, session()).runs, id);
    const { workspace } = session();
    const supposed = { run: run.id, reason: 'to see the effect', by: 'nobody', at: run.startedAt };
    const then = await readProject(await scan.snapshot(), workspace.records, workspace.past, [supposed]);
    return effectOf(run, today, then, workspace);
  },

  async 'run.void'({ id, reason, by }, context) {
    const session = context.session();
    const before = await (await session.refresh()).project();
    const run = standingRun(allRuns(before, session).runs, id).id;
    const file = await storeVoid(session.workspace.records, {
      run,
      reason,
      by,
      at: new Date().toISOString(),
    });
    const after = await (await session.refresh()).project();
    return { ...(await effectOf(findRun(after.runs, run), before, after, session.workspace)), file };
  },
} satisfies Partial<Handlers>;

function standingRun(runs: Run[], id: string): Run {
  const run = findRun(runs, id);
  if (run.interrupted)
    throw new Failure(
      'invalid-input',
      `Run ${shortId(run)} was interrupted, so it is evidence of nothing already.`,
      'To void another, give its id; "tracebench runs" lists them.',
    );
  if (!run.voided) return run;
  const { by, reason } = run.voided;
  throw new Failure(
    'already-exists',
    `Run ${shortId(run)} has been voided already, by ${by}: ${reason}`,
    'There is nothing more to do.',
  );
}

async function effectOf(run: Run, today: Project, then: Project, workspace: Workspace): Promise<VoidEffect> {
  const { checks, nodes } = then.graph;
  const changes = [...checks, ...nodes.filter((node) => !isCheck(node))].flatMap((node) => {
    const { key, id, title } = node;
    const namesake = today.graph.node(key);
    const before = namesake ? today.assessment.stateOf(namesake) : 'none';
    const after = then.assessment.stateOf(node);
    return before === after ? [] : { key, id, title, before, after };
  });
  const verdictOf = async (project: Project) => {
    const { conformance, history } = await readTrial(workspace, project);
    return judgeDelivery(conformance, history).verdict;
  };
  const delivery = { before: await verdictOf(today), after: await verdictOf(then) };
  return {
    run: runView(run),
    changes: changes.sort((a, b) => Number(isImprovement(b)) - Number(isImprovement(a))),
    delivery,
    improves:
      changes.some(isImprovement) ||
      (today.assessment.failingOutside && !then.assessment.failingOutside) ||
      (delivery.after === 'pass' && delivery.before !== 'pass'),
  };
}

const isImprovement = ({ before, after }: VoidEffect['changes'][number]): boolean =>
  (isRed(before) && !isRed(after)) || (isGreen(after) && before !== 'proved');
