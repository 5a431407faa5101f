import { Errors } from 'isomorphic-git';
import { Failure } from '../../core/failure';
import { explainFileError } from '../files/errors';

export const errorCode = (error: unknown): unknown =>
  error instanceof Error && 'code' in error ? error.code : undefined;

export const cancelled = () => new Failure('cancelled', 'Cancelled.', 'Start it again when you are ready.');

export function stopIfCancelled(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw cancelled();
}

export const needsSystemGit = (what: string) =>
  new Failure(
    'unsupported',
    `${what}, which the built-in git cannot handle.`,
    'Install git 2.31 or later, make sure that `git status` works for you, and try again.',
  );

export const missingObject = (oid: string) =>
  new Failure(
    'not-found',
    `The repository does not hold the object ${oid}.`,
    'If it is a shallow or partial clone, fetch the rest of it with git.',
  );

export const busy = () =>
  new Failure(
    'busy',
    'Another git process is changing this repository.',
    'Wait for it to end. If none is running, delete the .lock file that it left in the .git folder.',
  );

export const unreadable = (detail: string) =>
  new Failure(
    'invalid-file',
    `Git cannot use this repository: ${detail}`,
    'Check it with `git fsck`, or clone it again.',
  );

export function nameSome(paths: readonly string[]): string {
  const shown = paths.slice(0, 10).join(', ');
  return paths.length > 10 ? `${shown} and ${paths.length - 10} more` : shown;
}

/** Runs `work`, turning the errors of the disk and of isomorphic-git into failures. */
export async function explained<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    if (error instanceof Errors.NotFoundError) throw missingObject(error.data.what);
    if (error instanceof Errors.InternalError) throw unreadable(error.data.message);
    if ('isIsomorphicGitError' in error) throw unreadable(error.message);
    if (!('syscall' in error)) throw error;
    const known = explainFileError(error);
    if (known instanceof Failure) throw known;
    throw new Failure(
      'file-system',
      `The disk refused: ${error.message}`,
      'Check the path, its permissions and the free space, then try again.',
    );
  }
}
