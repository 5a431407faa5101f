import { lstatSync, readFileSync } from 'node:fs';
import { rename, rm, rmdir } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { Failure } from '../../core/failure';
import { decodeText } from '../../core/text/decode';
import { encodeLike } from './encode';
import { explainFileError, unlessAbsent } from './errors';
import { isInside } from './paths';
import { writeAtomically, writeDraft } from './write';

/** Texts are as `decodeText` gives them. Without `before`, the file is created. */
export interface Edit {
  path: string;
  before: string | undefined;
  after: string;
}

/**
 * Makes all of the edits or none. Each file keeps its encoding, its line ends and its mode. `others` are the
 * folders of a workspace's further repositories, into which a path may lead.
 */
export async function applyEdits(root: string, edits: Edit[], others: string[] = []): Promise<void> {
  const begun: Write[] = [];
  const drafts = new Map<Write, string>();
  try {
    const writes = edits.map((edit) => prepare(resolve(root), others, edit));
    // All is on the disk before any file changes, since a full disk would leave no room to put one back.
    for (const write of writes.filter(({ original, bytes }) => !original?.equals(bytes))) {
      begun.push(write);
      drafts.set(write, await writeDraft(write.target, write.bytes, write.mode));
    }
    for (const write of writes) {
      // That took time, in which this file may have been saved.
      if (!holds(write.target, write.original)) throw conflict(write.path);
      const draft = drafts.get(write);
      if (draft === undefined) continue;
      await rename(draft, write.target);
      write.isMade = true;
    }
  } catch (error) {
    for (const draft of drafts.values()) await rm(draft, { force: true });
    for (const write of begun.reverse()) await undo(write);
    throw explainFileError(error);
  }
}

interface Write {
  path: string;
  target: string;
  original?: Buffer;
  bytes: Buffer;
  mode?: number;
  /** From the innermost outwards. */
  newFolders: string[];
  isMade?: boolean;
}

function prepare(root: string, others: string[], { path, before, after }: Edit): Write {
  const target = resolve(root, path);
  const top = [root, ...others].find((folder) => isInside(folder, target));
  if (top === undefined)
    throw new Failure('outside-workspace', `${path} is outside the project.`, 'Choose a file inside it.');
  const newFolders = [];
  for (let at = target; at !== top; at = dirname(at)) {
    const stats = statsOf(at);
    if (!stats && at !== target) newFolders.push(at);
    if (stats?.isSymbolicLink())
      throw new Failure(
        'outside-workspace',
        `${path} is reached through a symbolic link.`,
        'Replace the link with the file or folder itself.',
        { file: path },
      );
  }
  const original = bytesOf(target);
  if ((original && decodeText(original)) !== before) throw conflict(path);
  const bytes = original ? encodeLike(original, after) : Buffer.from(after);
  if (!bytes)
    throw new Failure(
      'unsupported',
      `The encoding of ${path} cannot hold the new text.`,
      'Save the file as UTF-8 and try again.',
      { file: path },
    );
  return { path, target, original, bytes, mode: statsOf(target)?.mode, newFolders };
}

async function undo({ target, original, bytes, mode, newFolders, isMade }: Write): Promise<void> {
  if (isMade && holds(target, bytes)) await (original ? writeAtomically(target, original, mode) : rm(target));
  // A folder that holds something else by now stays.
  for (const folder of newFolders) await rmdir(folder).catch(() => undefined);
}

const statsOf = (path: string) => unlessAbsent(() => lstatSync(path));
const bytesOf = (path: string) => unlessAbsent(() => readFileSync(path));

function holds(path: string, bytes: Buffer | undefined): boolean {
  const found = bytesOf(path);
  return found && bytes ? found.equals(bytes) : found === bytes;
}

const conflict = (file: string) =>
  new Failure(
    'conflict',
    `${file} has changed meanwhile, so nothing was written.`,
    'Look at it and try again.',
    { file },
  );
