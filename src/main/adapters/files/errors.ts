import { Failure } from '../../core/failure';

const PERMISSION = ['Permission is denied', 'Check the permissions, or choose another folder.'] as const;

const KNOWN: Record<string, readonly [cause: string, next: string]> = {
  EACCES: PERMISSION,
  EPERM: PERMISSION,
  EROFS: ['The file system is read-only', 'Work on a copy that you can write to.'],
  ENOSPC: ['The disk is full', 'Free some space and try again.'],
  EDQUOT: ['Your quota on the disk is used up', 'Free some space and try again.'],
  EFBIG: ['The file would be larger than the system allows', 'Raise the limit, or choose another disk.'],
  ENOENT: ['There is no such file or folder', 'Check the path.'],
  ENOTDIR: ['A part of the path is not a folder', 'Check the path.'],
  EEXIST: ['Something else is already there', 'Move it away, or choose another path.'],
  EISDIR: ['That is a folder, not a file', 'Check the path.'],
  ELOOP: ['Symbolic links form a loop', 'Remove the link.'],
  ENAMETOOLONG: ['The path is too long', 'Choose a shorter one.'],
};

const codeOf = (error: unknown) => (error as NodeJS.ErrnoException | undefined)?.code ?? '';

const isAbsent = (error: unknown): boolean => ['ENOENT', 'ENOTDIR'].includes(codeOf(error));

/** The failure that an error of the file system amounts to; any other error comes back as it is. */
export function explainFileError(error: unknown): unknown {
  const known = KNOWN[codeOf(error)];
  if (!known) return error;
  const { path } = error as NodeJS.ErrnoException;
  return new Failure('file-system', `${known[0]}${path ? `: ${path}` : '.'}`, known[1]);
}

/** The answer, or undefined if what it asks about does not exist. */
export function unlessAbsent<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (isAbsent(error)) return undefined;
    throw error;
  }
}
