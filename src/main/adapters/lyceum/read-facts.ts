import type { Run } from '../../core/evidence/run';
import { approvalsOf } from '../../core/formats/lyceum/events';
import { definesCriteria, rootOf } from '../../core/formats/lyceum/paths';
import { UNIT } from '../../core/formats/lyceum/plans';
import type { Clear, LyceumFacts, Work } from '../../core/lyceum/facts';
import { clearsIn, rooted } from '../../core/lyceum/imported';
import type { TraceNode } from '../../core/model/node';
import { textAt } from '../../core/text/fields';
import type { FactSources, Read } from '../criteria/facts-reader';
import { gateClears, testApprovals } from '../records/dated';
import { hasHash, lyceumProjects, type LyceumProject } from './project';
import { retiredIds } from './retired-ids';
import { importRuns } from './runs';
import { workOf } from './work';

export async function readLyceumFacts(
  sources: FactSources,
  historyWith: (imported: Run[]) => Run[],
): Promise<Read<LyceumFacts>> {
  const { snapshot, records } = sources;
  const [ours, approved] = [gateClears.read(records), testApprovals.read(records)];
  const findings = [...ours.findings, ...approved.findings];
  const standing = new Set(historyWith([]).flatMap(({ id, voided }) => (voided ? [] : id)));
  const projects = await lyceumProjects(sources);
  const clears = [
    ...ours.records.filter(({ run }) => standing.has(run)),
    ...projects.flatMap(({ events, root }) => clearsIn(events, root)),
  ]
    .filter((clear) => !projects.some((project) => wasReopened(clear, project)))
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at));

  const work = new Map<string, Work>();
  const imported: Run[] = [];
  for (const project of projects) {
    const followed = [];
    for (const [unit, current] of await unitsAtWork(project)) {
      const isOwn = (record: { unit: string }) => record.unit === unit.key;
      const known = { current, clears: clears.filter(isOwn), approved: approved.records.filter(isOwn) };
      const own = await workOf(project, unit, known);
      work.set(unit.key, own);
      followed.push(...own.followed);
    }
    imported.push(...(await importRuns(project, followed, findings)));
  }
  const facts = {
    runs: historyWith(imported),
    codeFingerprint: snapshot.codeFingerprint(),
    clears,
    work,
    retired: (await Promise.all(projects.map(retiredIds))).flat(),
    outdatedApprovals: projects.flatMap(outdatedApprovals),
  };
  return { facts, findings };
}

const wasReopened = (clear: Clear, { events, root }: LyceumProject) =>
  events.some(
    ({ type, unit, gate, ts }) =>
      type === 'gate-reopen' &&
      root + (unit ?? '') === clear.unit &&
      gate === clear.gate &&
      Date.parse(ts) > Date.parse(clear.at),
  );

const unitsOf = ({ snapshot, root }: LyceumProject) =>
  snapshot.graph.nodes.filter((node) => node.kind === UNIT && rootOf(node) === root);

/** Each with whether it is the current one: that of this branch, or else the only one that is open. */
async function unitsAtWork(project: LyceumProject): Promise<[TraceNode, boolean][]> {
  const branch = (await project.history?.repository.head())?.branch;
  const units = unitsOf(project);
  const open = units.filter(({ live }) => live);
  const isHere = ({ fields }: TraceNode) => branch !== undefined && textAt(fields, 'branch') === branch;
  const current = open.find(isHere) ?? units.find(isHere) ?? (open.length === 1 ? open[0] : undefined);
  return units.filter((unit) => unit.live || unit === current).map((unit) => [unit, unit === current]);
}

/** A later approval of the same file, for whatever unit, supersedes an earlier one. */
function outdatedApprovals(project: LyceumProject): LyceumFacts['outdatedApprovals'] {
  const { events, root, textOf } = project;
  const open = new Set(unitsOf(project).flatMap(({ id, live }) => (live ? id : [])));
  const latest = new Map(
    approvalsOf(events).flatMap((event) =>
      Object.entries(rooted(root, event.hashes)).map(([file, hash]) => [file, { event, hash }] as const),
    ),
  );
  return [...latest].flatMap(
    ([
      file,
      {
        event: { gate, unit },
        hash,
      },
    ]) => {
      const holds = gate === 'testing' || (open.has(unit ?? '') && definesCriteria(file));
      return holds && !hasHash(textOf(file), hash) ? { gate: gate ?? '', file } : [];
    },
  );
}
