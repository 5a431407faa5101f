import { join } from 'node:path';
import { Failure } from '../../core/failure';
import type { Backend } from './backend';
import { statOf } from './disk';
import { nameSome } from './errors';
import type { Location } from './location';
import type { NewCommit } from './types';

const UNFINISHED = ['MERGE_HEAD', 'CHERRY_PICK_HEAD', 'REVERT_HEAD', 'rebase-merge', 'rebase-apply'];

export async function commitFiles({ root, gitDir }: Location, backend: Backend, commit: NewCommit) {
  if (UNFINISHED.some((name) => statOf(join(gitDir, name))))
    throw new Failure(
      'conflict',
      'A merge, rebase, cherry-pick or revert is under way in this repository.',
      'Finish or abort it first.',
    );
  const changed = new Set(await backend.changedFiles());
  const paths = [...new Set(commit.paths)].filter(
    (path) => changed.has(path) && statOf(join(root, path))?.isFile(),
  );
  const removed = [...new Set(commit.removed)].filter(
    (path) => changed.has(path) && !statOf(join(root, path)),
  );
  if (paths.length + removed.length === 0) return undefined;
  // Without its filter, a file that should be encrypted would be committed in the clear.
  const filtered = await backend.filtered(paths);
  if (filtered.length > 0)
    throw new Failure(
      'unsupported',
      `Git passes ${nameSome(filtered)} through a filter, which Tracebench does not run.`,
      'Take these files out of the filter in .gitattributes.',
    );
  return { oid: await backend.commit({ ...commit, paths, removed }), paths: [...paths, ...removed] };
}
