/** The project as CI had it. */
import { closure } from '../../core/collections';
import type { RunRecord } from '../../core/evidence/run';
import { Failure } from '../../core/failure';
import type { FileSource } from '../workspace/file-source';
import type { Place } from '../workspace/layout';
import { readProject, type Project } from '../workspace/project';
import { readSnapshot, type Snapshot } from '../workspace/snapshot';
import type { Workspace } from '../workspace/workspace';

export type Commits = ReadonlyMap<Place, string>;

/** `assumed` are the repositories that neither these commits nor their pins settle. They are taken at HEAD. */
export async function snapshotAt({ past }: Workspace, today: Snapshot, stated: Commits) {
  const { layout } = today;
  const headOf = (place: Place) => today.source.commitOf(place);
  const settled = await past.source(layout, stated);
  const assumed = layout.places.filter((place) => headOf(place) && !settled.commitOf(place));
  const committed =
    assumed.length === 0
      ? settled
      : await past.source(layout, new Map([...stated, ...assumed.map((at) => [at, headOf(at)] as const)]));
  const unversioned = layout.places.filter((place) => !headOf(place)).flatMap(({ files }) => files);
  return { snapshot: await readSnapshot(layout, beside(committed, today, unversioned)), assumed };
}

/** A folder outside git, such as one that only holds the settings, has no past. Its files are today's. */
function beside(
  committed: FileSource,
  { source: today, artifactFiles }: Snapshot,
  files: string[],
): FileSource {
  const listed = new Set(files);
  const own = new Set(today.paths.filter((path) => listed.has(path)));
  const sourceOf = (path: string) => (own.has(path) ? today : committed);
  // An artifact that has not changed since is parsed already.
  const readerOf = (path: string) =>
    artifactFiles.has(path) && committed.contentId(path) === today.contentId(path) ? today : sourceOf(path);
  return {
    ...committed,
    paths: [...own, ...committed.paths],
    mayRead: (path) => sourceOf(path).mayRead(path),
    contentId: (path) => sourceOf(path).contentId(path),
    async load(paths) {
      const loaded = await Promise.all(
        [today, committed].map((source) => source.load(paths.filter((path) => readerOf(path) === source))),
      );
      return { files: loaded.flatMap((one) => one.files), findings: loaded.flatMap((one) => one.findings) };
    },
  };
}

/** The repositories in which a revision names a commit, the workspace's own first. */
export async function holdersOf({ layout }: Snapshot, revision: string): Promise<[Place, string][]> {
  const holders: [Place, string][] = [];
  for (const place of layout.places) {
    const commit = await place.repository?.resolve(revision).catch((error: unknown) => {
      if (error instanceof Failure && error.data.code === 'not-found') return undefined;
      throw error;
    });
    if (commit) holders.push([place, commit]);
  }
  return holders;
}

/** The commit that a revision names, in the first repository that has it. */
export async function commitNamed(today: Snapshot, revision: string): Promise<[Place, string]> {
  const [named] = await holdersOf(today, revision);
  if (named) return named;
  throw new Failure(
    'not-found',
    `"${revision}" does not name one commit of this project.`,
    'Give a branch, a tag, a commit id or a form such as HEAD~2. Fetch first if it is new.',
  );
}

export function commitsOf({ repositories }: RunRecord, { layout }: Snapshot): Commits {
  const byPath = new Map(repositories.map(({ path, commit }) => [path, commit]));
  return new Map(
    layout.places.flatMap((place) => {
      const commit = byPath.get(place.path);
      return commit ? [[place, commit]] : [];
    }),
  );
}

export async function projectAt(workspace: Workspace, today: Snapshot, commits: Commits): Promise<Project> {
  const { snapshot } = await snapshotAt(workspace, today, commits);
  return readProject(snapshot, workspace.records, workspace.past);
}

/** With today's records. If CI ran that commit, the other repositories are as CI had them, and else at HEAD. */
export async function projectAtRevision(workspace: Workspace, today: Project, revision: string) {
  const [place, commit] = await commitNamed(today, revision);
  const ran = today.runs.findLast(
    (run) => run.ingested && !run.voided && commitsOf(run, today).get(place) === commit,
  );
  const commits = ran ? commitsOf(ran, today) : new Map([[place, commit]]);
  return { project: await projectAt(workspace, today, commits), commit };
}

/** How many commits HEAD has gained since these. Undefined if one of them is not in its past. */
export async function commitsSince({ past }: Workspace, today: Snapshot, commits: Commits) {
  let gained = 0;
  for (const [place, commit] of commits) {
    const head = today.source.commitOf(place);
    if (!place.repository || !head || head === commit) continue;
    const history = await past.history(place.repository, head);
    const parents = new Map(history.map((entry) => [entry.oid, entry.parents]));
    if (!parents.has(commit)) return undefined;
    gained +=
      parents.size -
      closure([commit], (oid) => parents.get(oid) ?? []).filter((oid) => parents.has(oid)).length;
  }
  return gained;
}
