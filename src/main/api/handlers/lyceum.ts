import { approveTests } from '../../adapters/lyceum/clear-gates';
import { prepareRepro } from '../../adapters/lyceum/repro';
import { readProject } from '../../adapters/workspace/project';
import { eventsIn } from '../../core/formats/lyceum/events';
import { eventsFile, rootOf } from '../../core/formats/lyceum/paths';
import { verdictOf } from '../../core/gates/result';
import { clearOf, type Case } from '../../core/lyceum/conditions';
import { casesOf, CONDITIONS, isStale } from '../../core/lyceum/gates';
import { gatesOf, typeOf } from '../../core/lyceum/steps';
import { textAt, textsAt } from '../../core/text/fields';
import type { UnitView } from '../views';
import { changing } from './changing';
import type { Handlers } from './handler';
import { reportRun } from './runs';
import { showingOutput } from './showing-output';

export const lyceumHandlers = {
  async 'units.get'(_, { session }) {
    const units = casesOf((await session().project()).conformance().subject).map(unitView);
    return {
      units: units.sort((a, b) => Number(b.current) - Number(a.current) || Number(b.open) - Number(a.open)),
    };
  },

  async 'repro.run'({ test }, context) {
    const session = context.session();
    const { workspace } = session;
    const project = await readProject(await context.consented(), workspace.records, workspace.past);
    const repro = await prepareRepro(workspace, project, test);
    return showingOutput(context, repro.command, async (watched) =>
      reportRun(session, await repro.run(watched), { commit: false }),
    );
  },

  'tests.approve': ({ id, by }, { session }) =>
    changing(session(), (project, workspace) => approveTests(workspace, project, id, by)),
} satisfies Partial<Handlers>;

function unitView(one: Case): UnitView {
  const { subject, unit, work } = one;
  const { key, id, title, status, live, fields } = unit;
  const log = subject.sources.find(({ path }) => path === eventsFile(rootOf(unit)));
  const events = log ? eventsIn(log).events.filter((event) => event.unit === id) : [];
  return {
    key,
    id,
    title,
    status,
    type: typeOf(unit),
    current: work?.current ?? false,
    open: live,
    gate: textAt(fields, 'gate'),
    gates: gatesOf(unit).map((gate) => ({
      gate,
      verdict: verdictOf(subject, CONDITIONS[gate](one)),
      clearedAt: clearOf(one, gate)?.at,
    })),
    stale: work !== undefined && isStale(one),
    unapproved: Object.keys(work?.unapproved ?? {}),
    claims: subject.graph.targets(unit, 'claims').map((claim) => ({
      key: claim.key,
      id: claim.id,
      partial: !textsAt(fields, 'acs').includes(claim.id),
    })),
    events: events.map(({ ts, type, gate, actor }) => ({
      at: ts,
      type,
      gate: gate ?? undefined,
      actor: actor ?? undefined,
    })),
  };
}
