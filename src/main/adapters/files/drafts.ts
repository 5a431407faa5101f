/** A file or folder is made under a draft's name, and renamed once it is whole. A process that is killed leaves the draft. */
import { randomBytes } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { Failure } from '../../core/failure';
import { stateOf, thisProcess } from './owner';

const DRAFT = /(?:^|\/)\.tracebench-draft-([0-9a-f]{8}-\d+-\d+)-[0-9a-f]{8}(?:\/|$)/;

/** A file that stands in a folder while that is being filled. */
export const UNFINISHED = 'TRACEBENCH-UNFINISHED.txt';

export const unfinishedFolder = (folder: string): Failure =>
  new Failure(
    'conflict',
    `Tracebench was stopped while it filled ${folder}, so files are missing.`,
    'Delete all that is in it, hidden files too, and clone again.',
  );

export const draftIn = (folder: string): string =>
  join(folder, `.tracebench-draft-${thisProcess()}-${randomBytes(4).toString('hex')}`);

/** Those that are a draft or lie in one, and so are no part of any project. What was committed is, whatever its name. */
export async function draftsAmong(
  paths: string[],
  committedPaths: () => Promise<ReadonlySet<string>> | undefined,
): Promise<Set<string>> {
  const named = paths.filter((path) => DRAFT.test(path));
  const committed = named.length > 0 ? await committedPaths() : undefined;
  return new Set(named.filter((path) => !committed?.has(path)));
}

/** Removes those of the paths that are drafts of a process that has ended. One that cannot be removed does no harm. */
export async function removeAbandoned(paths: string[]): Promise<void> {
  for (const path of paths) {
    const owner = DRAFT.exec(basename(path))?.[1];
    if (owner && stateOf(owner) === 'ended')
      await rm(path, { recursive: true, force: true }).catch(() => undefined);
  }
}
