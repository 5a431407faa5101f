import { projectAtRevision } from '../../adapters/ingest/at-commits';
import { takeStep } from '../../adapters/promotion/take-step';
import { readTrial } from '../../adapters/promotion/trial';
import type { StoredPromotion } from '../../adapters/records/promotions';
import type { Project } from '../../adapters/workspace/project';
import { Failure } from '../../core/failure';
import { checkGate, isOptional } from '../../core/gates';
import type { Trial } from '../../core/gates/gate';
import { isMethodGate, methodGatesOf } from '../../core/gates/methods';
import { nextPromotions, stepFor } from '../../core/gates/promotion';
import type { Step } from '../../core/gates/promotion/step';
import { GATES, type GateResult, type PromotionEntry } from '../../core/gates/types';
import { findNode } from '../../core/model/find-node';
import { coverageFileOf } from '../../core/reports/coverage';
import { usesRenar } from '../../core/rules/subject';
import type { ValidInput } from '../contract';
import type { Session } from '../session';
import type { PromotionOutcome } from '../views';
import { refreshCoverage } from './coverage';
import { withAuditCaveat } from './delivery';
import type { Handlers } from './handler';

export const gateHandlers = {
  async 'gates.get'(_, { session }) {
    const project = await session().project();
    const trial = await readTrial(session().workspace, project);
    return {
      edition: trial.subject.edition,
      gates: gatesShown(trial).map((gate) => {
        const { title, verdict, summary } = checkGate(trial, gate);
        return {
          gate,
          title,
          verdict,
          summary,
          optional: !isMethodGate(gate) && isOptional(trial.subject, gate),
        };
      }),
      promotions: nextPromotions(trial),
      log: project.promotions.map(entryOf).sort((a, b) => Date.parse(b.at) - Date.parse(a.at)),
    };
  },

  async 'gate.check'({ gate, id, revision }, { session }) {
    const { workspace } = session();
    const today = await session().project();
    const past = revision === undefined ? undefined : await projectAtRevision(workspace, today, revision);
    const project = past?.project ?? today;
    const judgement = checkGate(await readTrial(workspace, project), gate, nodeNamed(project, id));
    const result = await withAuditCaveat(judgement, workspace, project);
    return past ? { ...result, commit: past.commit } : result;
  },

  async 'promotion.preview'(request, { session }) {
    const project = await session().project();
    return outcomeOf(await judged(session(), project, request), project);
  },

  async 'promotion.apply'({ by, ...request }, context) {
    const session = context.session();
    const scan = await session.refresh();
    const project = await scan.project();
    const step = await judged(session, project, request);
    if (step.promotion.verdict !== 'pass') return outcomeOf(step, project);

    if ((await session.refresh()).signature !== scan.signature)
      throw new Failure(
        'conflict',
        'The project changed while it was judged, so nothing was written.',
        'Try again.',
      );
    try {
      const record = await takeStep(session.workspace, project, step, by, () => refreshCoverage(session));
      return { ...outcomeOf(step, project), entry: entryOf(record) };
    } finally {
      await session.refresh();
    }
  },
} satisfies Partial<Handlers>;

/** A project of criteria alone has no use for RENAR's quality gates. */
function gatesShown(trial: Trial): GateResult['gate'][] {
  return [
    ...GATES.filter((gate) => usesRenar(trial.subject) && gate !== 'release'),
    ...methodGatesOf(trial),
    'release',
  ];
}

const nodeNamed = ({ graph }: Project, id?: string) => (id === undefined ? undefined : findNode(graph, id));

async function judged(
  session: Session,
  project: Project,
  { id, ...request }: ValidInput<'promotion.preview'>,
) {
  return stepFor(await readTrial(session.workspace, project), { ...request, node: nodeNamed(project, id) });
}

const outcomeOf = (
  { promotion, gates, alternatives, changes }: Step,
  project: Project,
): PromotionOutcome => ({
  promotion,
  gates,
  alternatives,
  files: [...changes.map(({ file }) => file), coverageFileOf(project.conformance().subject).path],
});

const entryOf = (record: StoredPromotion): PromotionEntry => ({
  file: record.file,
  at: record.timestamp,
  by: record.actor,
  id: record['artifact-id'],
  key: record['artifact-key'],
  from: record['from-status'],
  to: record['to-status'],
  gates: record['gate-id'],
});
