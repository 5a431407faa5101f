/** The generation that waits for review. It is kept with the user's own data, so the project stays untouched. */
import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { generation, type Generation } from '../../core/authoring/generation';
import { isInside } from '../files/paths';
import { storedFormat } from '../files/stored-format';
import { readHomeFile, writeHomeFile } from '../home/home';
import { personalFile } from '../home/personal';
import { newRecordId } from '../records/folder';

const format = storedFormat('pending-generation', generation);

const fileOf = (root: string) => personalFile(root, 'pending-generation');
const outputsOf = (root: string) => join(dirname(fileOf(root)), 'generated');

export const newOutputFolder = (root: string, at: Date): string => join(outputsOf(root), newRecordId(at));

export const readPending = (root: string): Generation | undefined => readHomeFile(fileOf(root), format);

/** The files of a generation that this one replaces stay where they are: they may have been costly. */
export const writePending = (root: string, pending: Generation): Promise<void> =>
  writeHomeFile(fileOf(root), format, pending);

export async function dropPending(root: string): Promise<void> {
  const folder = readPending(root)?.folder;
  await rm(fileOf(root), { force: true });
  if (folder && isInside(outputsOf(root), folder)) await rm(folder, { recursive: true, force: true });
}
