/** What the branch of an open unit has done so far. */
import { closure, unique } from '../../core/collections';
import type { SourceFile } from '../../core/formats/format';
import { definitionsIn } from '../../core/formats/lyceum/definitions';
import { approvalsOf } from '../../core/formats/lyceum/events';
import { definesCriteria, placeOf } from '../../core/formats/lyceum/paths';
import type { Clear, Work } from '../../core/lyceum/facts';
import { hasOnlyGrown, newTests, testNamed } from '../../core/lyceum/frozen';
import { rooted } from '../../core/lyceum/imported';
import { typeOf } from '../../core/lyceum/steps';
import type { TraceNode } from '../../core/model/node';
import { textAt } from '../../core/text/fields';
import type { History } from '../criteria/history';
import { hasHash, hashOf, type LyceumProject } from './project';

interface Known {
  current: boolean;
  /** The unit's own, oldest first. */
  clears: Clear[];
  approved: { at: string; hashes: Record<string, string> }[];
}

export async function workOf(
  project: LyceumProject,
  unit: TraceNode,
  { current, clears, approved }: Known,
): Promise<Work> {
  const { root, events, textOf } = project;
  const own = events.filter((event) => event.unit === unit.id);
  const { changed, added, testsBefore } = await branchOf(project, unit);
  const today = (paths: string[]) =>
    paths.flatMap((path) => {
      const text = textOf(path);
      return text === undefined ? [] : { path, text };
    });
  const [type, repro, baseline] = [
    typeOf(unit),
    ...(['repro', 'baseline'] as const).map((wanted) => clears.findLast(({ gate }) => gate === wanted)),
  ] as const;

  let followed: Work['followed'] = [];
  let drifted: string[] = [];
  if (type === 'test')
    followed = today(changed?.tests ?? []).flatMap((file) =>
      newTests(
        file,
        testsBefore.find(({ path }) => path === file.path),
      ),
    );
  if (type === 'refactor') drifted = baseline ? offBaseline(project, baseline) : (changed?.tests ?? []);
  if (repro) {
    const test = testNamed(repro.repro ?? '', today(Object.keys(repro.fingerprint ?? {})));
    followed = test ? [test] : [];
    drifted = await thawed(project, repro);
  }

  const approvals = [
    ...approved,
    ...approvalsOf(own, 'tests').map(({ ts, hashes }) => ({ at: ts, hashes: rooted(root, hashes) })),
  ];
  approvals.sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
  const isApproved = (path: string) =>
    hasHash(textOf(path), approvals.findLast(({ hashes }) => path in hashes)?.hashes[path]);
  return {
    current,
    changed,
    added,
    followed,
    unapproved: Object.fromEntries(
      drifted.filter((path) => !isApproved(path)).map((path) => [path, hashOf(textOf(path))]),
    ),
    noRepro: !repro && approvalsOf(own, 'cause').some(({ hashes }) => Object.keys(hashes ?? {}).length === 0),
  };
}

export const fingerprintOf = ({ textOf }: LyceumProject, paths: readonly string[]): Record<string, string> =>
  Object.fromEntries(
    paths.filter((path) => textOf(path) !== undefined).map((path) => [path, hashOf(textOf(path))]),
  );

export const testFilesIn = ({ snapshot, isTest }: LyceumProject): string[] =>
  snapshot.source.paths.filter(isTest);

function offBaseline(project: LyceumProject, { fingerprint = {} }: Clear): string[] {
  return unique([...Object.keys(fingerprint), ...testFilesIn(project)]).filter(
    (path) => !hasHash(project.textOf(path), fingerprint[path]),
  );
}

/** Without the commit of the repro, nothing shows that a changed file has only grown. */
async function thawed({ history, textOf }: LyceumProject, { fingerprint = {}, commit, repro = '' }: Clear) {
  const changed = Object.keys(fingerprint).filter((path) => !hasHash(textOf(path), fingerprint[path]));
  const then = changed.length > 0 && (await history?.resolve(commit));
  const frozen = history && then ? await history.filesAt(then, (path) => changed.includes(path)) : [];
  const hasGrown = (file: SourceFile) =>
    hasHash(file.text, fingerprint[file.path]) &&
    hasOnlyGrown(file.text, textOf(file.path) ?? '', testNamed(repro, [file])?.name);
  return changed.filter((path) => !frozen.some((file) => file.path === path && hasGrown(file)));
}

async function branchOf(project: LyceumProject, unit: TraceNode) {
  const { history, snapshot, isTest, root } = project;
  const start = history && (await startOf(project, history, unit));
  if (!history || !start) return { added: [], testsBefore: [] };

  const paths = await history.changedSince(start);
  const isArea = (path: string) => definesCriteria(path) && placeOf(path)?.root === root;
  const before = await history.filesAt(
    start,
    (path) => isArea(path) || (isTest(path) && paths.includes(path)),
  );
  const idsIn = (files: readonly SourceFile[]) =>
    files.filter(({ path }) => isArea(path)).flatMap((file) => definitionsIn(file).map(({ id }) => id));
  const known = new Set(idsIn(before));
  const isWork = (path: string) => snapshot.isCode(path) && !path.startsWith(`${root}lyceum/`);
  return {
    changed: { tests: paths.filter(isTest), others: paths.filter((path) => isWork(path) && !isTest(path)) },
    added: idsIn(snapshot.sources).filter((id) => !known.has(id)),
    testsBefore: before,
  };
}

/** Where the unit's branch left the base. Work on the base itself starts where the plan was added. */
async function startOf(
  { config }: LyceumProject,
  history: History,
  unit: TraceNode,
): Promise<string | undefined> {
  const { branch } = await history.repository.head();
  const named = textAt(config, 'base-branch');
  for (const name of named ? [named] : ['main', 'master']) {
    const base = await history.resolve(name);
    if (!base) continue;
    if (name === branch || (!branch && base === history.head)) break;
    const fork = await forkFrom(base, history);
    if (fork) return fork;
  }
  const [first] = await history.versionsOf((path) => path === unit.file);
  return first ? (first.entry.parents[0] ?? first.entry.oid) : history.head;
}

async function forkFrom(base: string, { repository, byOid }: History): Promise<string | undefined> {
  if (byOid.has(base)) return base;
  const parents = new Map((await repository.history(base)).map((entry) => [entry.oid, entry.parents]));
  const shared = new Set(closure([base], (oid) => parents.get(oid) ?? []));
  return [...byOid.keys()].find((oid) => shared.has(oid));
}
