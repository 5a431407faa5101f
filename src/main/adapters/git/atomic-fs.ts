import { promises } from 'node:fs';
import type { FsClient } from 'isomorphic-git';
import { writeAtomically } from '../files/write';
import { statOf } from './disk';

/**
 * isomorphic-git writes in place, so a kill or a full disk would tear an object, the index or a branch. The drafts lie
 * at the top of `gitdir`, where one that is left behind is not taken for any of those.
 */
export const atomicFs = (gitdir: string): FsClient => ({
  promises: {
    ...promises,
    writeFile(path: string, content: string | Uint8Array) {
      const old = statOf(path);
      return writeAtomically(path, content, old?.isFile() ? old.mode : undefined, gitdir);
    },
  },
});
