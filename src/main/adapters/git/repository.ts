import { naturalOrder, unique } from '../../core/collections';
import { Failure } from '../../core/failure';
import { draftsAmong } from '../files/drafts';
import { withoutCredentials } from './address';
import { EMPTY_TREE, Mode, type Backend } from './backend';
import { defaultRemote, listBranches, refsUnder } from './branches';
import { backendChooser } from './choose-backend';
import { commitFiles } from './commit-files';
import { readConfig } from './config';
import { explained, missingObject } from './errors';
import { fetchRemote } from './fetch';
import { history } from './history';
import { hasAutocrlf } from './line-ends';
import { locate, type Location } from './location';
import { parseCommit } from './parse-commit';
import { switchBranch } from './switch-branch';
import type { Repository, TreeEntry } from './types';

/** The repository whose working tree holds the folder. */
export function findRepository(folder: string): Promise<Repository | undefined> {
  return explained(async () => {
    const location = await locate(folder);
    if (!location) return undefined;
    if ((await readConfig(location.commonDir)).get('extensions.objectformat') === 'sha256')
      throw new Failure(
        'unsupported',
        `${location.root} uses SHA-256 object ids, which Tracebench cannot read.`,
        'Open a SHA-1 repository, or a copy of the files without the .git folder.',
      );
    return repositoryAt(location);
  });
}

function repositoryAt(location: Location): Repository {
  const choose = backendChooser(location);
  const using = <T>(work: (backend: Backend) => Promise<T>) => explained(async () => work(await choose()));

  return {
    root: location.root,
    head: () => using((backend) => backend.head()),
    listFiles: () =>
      using(async (backend) => {
        const { files, nested } = await backend.listFiles();
        return { files: sorted(files), nested: sorted(nested) };
      }),
    changedFiles: () =>
      using(async (backend) => {
        const changed = sorted(await backend.changedFiles());
        const drafts = await draftsAmong(changed, () => committedPaths(backend));
        return changed.filter((path) => !drafts.has(path));
      }),
    committedPaths: () => using(committedPaths),
    resolve: (revision) => using((backend) => resolve(backend, revision)),
    tree: (commit) => using((backend) => tree(backend, commit)),
    entries: (commit) => using((backend) => entries(backend, commit)),
    readBlobs: (oids) => using((backend) => backend.readObjects(unique(oids).map(objectId))),
    commit: (revision) =>
      using(async (backend) => {
        const oid = await commitId(backend, revision);
        const bytes = (await backend.readObjects([oid])).get(oid);
        if (!bytes) throw missingObject(oid);
        return parseCommit(oid, bytes);
      }),
    history: (commit) => using(async (backend) => history(backend, await commitId(backend, commit))),
    changedBetween: (from, to) =>
      using(async (backend) => {
        const changes = await backend.diff(await commitId(backend, from), await commitId(backend, to));
        return sorted(changes.map(({ path }) => path));
      }),
    identity: () =>
      using(async (backend) => {
        const config = await backend.config();
        const [name, email] = [config.get('user.name'), config.get('user.email')];
        return name && email ? { name, email } : undefined;
      }),
    hasAutocrlf: () => using(async (backend) => hasAutocrlf(await backend.config())),
    remoteUrl: () =>
      using(async (backend) => {
        const remote = await defaultRemote(backend);
        return remote && withoutCredentials(remote.url);
      }),
    branches: () =>
      using(async (backend) =>
        (await listBranches(backend)).map(({ name, current, remoteOnly, behind }) => ({
          name,
          current,
          remoteOnly,
          behind,
        })),
      ),
    tags: () =>
      using(async (backend) =>
        [...refsUnder(await backend.refs(), 'refs/tags/').keys()].sort(naturalOrder).reverse(),
      ),
    fetch: (transfer = {}) => using((backend) => fetchRemote(location, backend, transfer)),
    switchBranch: (name, work = {}) => using((backend) => switchBranch(location, backend, name, work)),
    commitFiles: (commit) => using((backend) => commitFiles(location, backend, commit)),
  };
}

const sorted = (paths: string[]) => unique(paths).sort();

const OBJECT_ID = /^[0-9a-f]{40}$/;
const REVISION = /^(?!-|.*(?:\.\.|@\{))([^\s\p{Cc}~^:?*[\\]+)((?:[~^]\d*)*)$/u;

function objectId(oid: string): string {
  if (!OBJECT_ID.test(oid)) throw missingObject(oid);
  return oid;
}

const commitId = async (backend: Backend, revision: string) =>
  OBJECT_ID.test(revision) ? revision : resolve(backend, revision);

async function resolve(backend: Backend, revision: string): Promise<string> {
  const [, name, steps = ''] = REVISION.exec(revision) ?? [];
  const commit = name && ((await backend.resolve(name, steps)) ?? (await onRemote(backend, name, steps)));
  if (commit) return commit;
  throw new Failure(
    'not-found',
    `"${revision}" does not name one commit of this repository.`,
    'Give a branch, a tag, a commit id or a form such as HEAD~2. Fetch first if it is new.',
  );
}

async function onRemote(backend: Backend, branch: string, steps: string): Promise<string | undefined> {
  const remote = await defaultRemote(backend);
  const isLocal = branch === 'HEAD' || (await backend.resolve(branch, '')) !== undefined;
  return remote && !isLocal ? backend.resolve(`refs/remotes/${remote.name}/${branch}`, steps) : undefined;
}

const KINDS = new Map<number, TreeEntry['kind']>([
  [Mode.executable, 'executable'],
  [Mode.link, 'link'],
  [Mode.submodule, 'submodule'],
]);

async function entries(backend: Backend, commit: string): Promise<TreeEntry[]> {
  const changes = await backend.diff(EMPTY_TREE, await commitId(backend, commit));
  return changes.flatMap(({ path, after }) =>
    after ? { path, kind: KINDS.get(after.mode) ?? 'file', oid: after.oid } : [],
  );
}

async function tree(backend: Backend, commit: string) {
  const files = new Map<string, string>();
  const submodules = new Map<string, string>();
  for (const { path, kind, oid } of await entries(backend, commit))
    (kind === 'submodule' ? submodules : files).set(path, oid);
  return { files, submodules };
}

async function committedPaths(backend: Backend): Promise<Set<string>> {
  const { commit } = await backend.head();
  return new Set(commit ? (await entries(backend, commit)).map(({ path }) => path) : []);
}
