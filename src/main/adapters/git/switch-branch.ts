import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setConfig } from 'isomorphic-git';
import { unique } from '../../core/collections';
import { Failure } from '../../core/failure';
import { atomicFs } from './atomic-fs';
import { EMPTY_TREE, Mode, type Backend, type Change } from './backend';
import { listBranches } from './branches';
import { foldersAbove, statOf, textOf } from './disk';
import { nameSome, stopIfCancelled } from './errors';
import type { Location } from './location';
import type { LongWork } from './types';

const UNFINISHED_WORK = ['MERGE_HEAD', 'CHERRY_PICK_HEAD', 'REVERT_HEAD', 'rebase-merge', 'rebase-apply'];

export async function switchBranch(
  location: Location,
  backend: Backend,
  name: string,
  { signal, onProgress }: LongWork,
): Promise<void> {
  stopIfCancelled(signal);
  onProgress?.({ phase: 'Looking for edits' });
  const branch = (await listBranches(backend)).find((candidate) => candidate.name === name);
  if (!branch)
    throw new Failure('not-found', `There is no branch ${name}.`, 'Fetch, then pick one from the list.');
  if (branch.current && !branch.behind) return;
  refuseIfInUse(location, name);

  const changes = await backend.diff((await backend.head()).commit ?? EMPTY_TREE, branch.commit);
  const atRisk = filesAtRisk(location.root, changes, await backend.changedFiles());
  if (atRisk.length > 0)
    throw new Failure(
      'conflict',
      `Switching to ${name} would lose your changes to ${nameSome(atRisk)}.`,
      'Commit, move or discard them, then switch again.',
      { file: atRisk[0] },
    );
  const filtered = await backend.filtered(changes.filter(({ after }) => after).map(({ path }) => path));
  if (filtered.length > 0)
    throw new Failure(
      'unsupported',
      `Checking out ${nameSome(filtered)} takes a filter such as Git LFS, and Tracebench runs none.`,
      'Switch the branch with git itself.',
    );

  // Stopping any later would leave half of each branch.
  stopIfCancelled(signal);
  await backend.checkOut({ commit: branch.commit, branch: name, changes }, { onProgress });
  if (branch.remote) await track(location, name, branch.remote);
}

export async function track({ commonDir: gitdir }: Location, branch: string, remote: string): Promise<void> {
  const section = `branch.${branch}`;
  const fs = atomicFs(gitdir);
  await setConfig({ fs, gitdir, path: `${section}.remote`, value: remote });
  await setConfig({ fs, gitdir, path: `${section}.merge`, value: `refs/heads/${branch}` });
}

function refuseIfInUse({ gitDir, commonDir }: Location, branch: string): void {
  if (UNFINISHED_WORK.some((marker) => statOf(join(gitDir, marker))))
    throw new Failure(
      'conflict',
      'A merge or rebase is under way.',
      'Finish or abort it with git, then switch.',
    );

  const linked = join(commonDir, 'worktrees');
  const others = statOf(linked) ? readdirSync(linked).map((name) => join(linked, name)) : [];
  // A bare repository has a HEAD but no index, and nothing checked out.
  const holds = (dir: string) =>
    textOf(join(dir, 'HEAD'))?.trim() === `ref: refs/heads/${branch}` && statOf(join(dir, 'index'));
  if ([commonDir, ...others].some((dir) => dir !== gitDir && holds(dir)))
    throw new Failure(
      'conflict',
      `${branch} is checked out in another worktree.`,
      'Open that worktree instead.',
    );
}

/** Stricter than git, which overwrites an ignored file without a word. */
function filesAtRisk(root: string, changes: Change[], edited: string[]): string[] {
  const replaced = new Set(
    changes.filter(({ before }) => before && before.mode !== Mode.submodule).map(({ path }) => path),
  );
  const touched = new Set(changes.map(({ path }) => path));
  const arriving = changes.filter(({ path, after }) => after && !replaced.has(path));
  const isFile = (path: string) => statOf(join(root, path))?.isDirectory() === false;
  const filesAt = (path: string): string[] =>
    statOf(join(root, path))?.isDirectory()
      ? readdirSync(join(root, path)).flatMap((name) => filesAt(`${path}/${name}`))
      : [path].filter(isFile);

  const inTheWay = arriving.flatMap(({ path, after }) => {
    const blocker = foldersAbove(path).findLast(isFile);
    if (blocker !== undefined) return [blocker];
    return after?.mode === Mode.submodule ? [path].filter(isFile) : filesAt(path);
  });
  return unique([
    ...edited.filter((path) => touched.has(path)),
    ...inTheWay.filter((path) => !replaced.has(path)),
  ]).sort();
}
