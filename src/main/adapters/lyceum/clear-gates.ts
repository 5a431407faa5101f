/** Our verdicts on a unit go in our own records. Its plan and its events stay Lyceum's. */
import { objectionsTo, type RunRecord } from '../../core/evidence/run';
import { Failure } from '../../core/failure';
import { METHOD_NAMES } from '../../core/formats/criteria';
import { rootOf } from '../../core/formats/lyceum/paths';
import { clearOf, type Case } from '../../core/lyceum/conditions';
import type { Clear, Clearing } from '../../core/lyceum/facts';
import { beforeBaseline, casesOf, CONDITIONS } from '../../core/lyceum/gates';
import { gatesOf, type Mechanical } from '../../core/lyceum/steps';
import { findNode } from '../../core/model/find-node';
import type { TestCode } from '../../core/testing/types';
import { textAt } from '../../core/text/fields';
import { gateClears, testApprovals } from '../records/dated';
import { readProject, type Project } from '../workspace/project';
import type { Snapshot } from '../workspace/snapshot';
import type { Workspace } from '../workspace/workspace';
import { lyceumProjects, type LyceumProject } from './project';
import { fingerprintOf, testFilesIn } from './work';

/** The tests whose results the gates of the open units will ask a run for. */
export async function followedTests({ records, past }: Workspace, snapshot: Snapshot): Promise<TestCode[]> {
  if (!snapshot.editions.includes(METHOD_NAMES.lyceum)) return [];
  const { subject } = (await readProject(snapshot, records, past)).conformance();
  return casesOf(subject).flatMap(({ work }) => work?.followed ?? []);
}

export const currentCase = (project: Project): Case | undefined =>
  casesOf(project.conformance().subject).find(({ work }) => work?.current);

export async function projectOf(
  { records, past }: Workspace,
  snapshot: Project,
  { unit }: Case,
): Promise<LyceumProject> {
  const found = (await lyceumProjects({ snapshot, records, past })).find(({ root }) => root === rootOf(unit));
  if (!found) throw new Error(`${unit.file} is in no Lyceum project.`);
  return found;
}

export async function storeClear(
  { records }: Workspace,
  { unit }: Case,
  run: RunRecord,
  own: Pick<Clear, 'gate' | 'repro' | 'fingerprint'>,
): Promise<Clearing> {
  const [root, at] = [rootOf(unit), new Date().toISOString()];
  const holder = run.repositories.findLast(({ path }) => path === '.' || root.startsWith(`${path}/`));
  await gateClears.store(records, { unit: unit.key, ...own, at, run: run.id, commit: holder?.commit ?? '' });
  return { unit: unit.id, gate: own.gate, cleared: true, reasons: [] };
}

/** Clears the current unit's next gate, if this run of the suite qualifies. */
export async function clearGate(
  workspace: Workspace,
  project: Project,
  run: RunRecord,
): Promise<Clearing | undefined> {
  const one =
    run.selection === 'suite' && project.editions.includes(METHOD_NAMES.lyceum) && currentCase(project);
  if (!one) return undefined;
  const isBehind = (gate: Mechanical) =>
    (gate === 'repro' && one.work?.noRepro) || (gate !== 'verify' && clearOf(one, gate));
  const gates = gatesOf(one.unit);
  const gate = gates.find((each) => !isBehind(each)) ?? gates.at(-1) ?? 'verify';

  const conditions = gate === 'baseline' ? beforeBaseline(one) : CONDITIONS[gate](one);
  const blockers = conditions.flatMap((condition) =>
    condition.blockers.map(({ message, next }) => `${message} ${next}`),
  );
  const isToday = run.codeFingerprint === project.codeFingerprint();
  const reasons =
    blockers.length > 0 ? blockers : [...objectionsTo(run), ...(isToday ? [] : ['It ran on other code.'])];
  if (reasons.length > 0) return { unit: one.unit.id, gate, cleared: false, reasons };
  if (gate !== 'baseline') return storeClear(workspace, one, run, { gate });

  const lyceum = await projectOf(workspace, project, one);
  const fingerprint = fingerprintOf(lyceum, testFilesIn(lyceum));
  return Object.keys(fingerprint).length > 0
    ? storeClear(workspace, one, run, { gate, fingerprint })
    : { unit: one.unit.id, gate, cleared: false, reasons: ['No file matches test_files of TESTING.md.'] };
}

export async function approveTests(
  workspace: Workspace,
  project: Project,
  id: string | undefined,
  by: string,
) {
  const named = id === undefined ? undefined : findNode(project.graph, id);
  const one = named
    ? casesOf(project.conformance().subject).find(({ unit }) => unit === named)
    : currentCase(project);
  if (!one)
    throw new Failure('not-found', 'No unit of work is open here.', 'Check out its branch, or give its id.');
  const hashes = one.work?.unapproved ?? {};
  if (Object.keys(hashes).length === 0)
    throw new Failure(
      'not-found',
      `No test change of ${one.unit.id} waits for approval.`,
      'Nothing needs doing.',
    );

  const { config, history, root } = await projectOf(workspace, project, one);
  const [owner, user] = [textAt(config, 'owner'), (await history?.repository.identity())?.email];
  if (owner && owner.toLowerCase() !== user?.toLowerCase())
    throw new Failure(
      'invalid-input',
      `Only the owner, ${owner}, approves test changes. Git knows you as ${user ?? 'nobody'}.`,
      'Ask the owner.',
      { file: `${root}lyceum/config.yaml` },
    );
  const file = await testApprovals.store(workspace.records, {
    unit: one.unit.key,
    by,
    at: new Date().toISOString(),
    hashes,
  });
  return { unit: one.unit.id, files: Object.keys(hashes), file };
}
