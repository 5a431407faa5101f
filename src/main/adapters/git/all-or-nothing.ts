import { existsSync } from 'node:fs';
import { mkdir, readdir, realpath, rename, rm, rmdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Failure } from '../../core/failure';
import { draftIn, removeAbandoned, UNFINISHED, unfinishedFolder } from '../files/drafts';
import { removeWhileEmpty, statOf } from './disk';

/** Fills a hidden sibling of `folder`, which takes its place only once it is complete. */
export async function allOrNothing(folder: string, fill: (draft: string) => Promise<void>): Promise<void> {
  const exists = existsSync(folder);
  const target = exists ? await realpath(folder) : folder;
  const found = statOf(target);
  if (statOf(join(target, UNFINISHED))) throw unfinishedFolder(folder);
  if (found && (!found.isDirectory() || (await readdir(target)).length > 0))
    throw new Failure('already-exists', `${folder} is already in use.`, 'Choose a new or empty folder.');

  const newParents = [];
  for (let at = dirname(target); !existsSync(at) && at !== dirname(at); at = dirname(at)) newParents.push(at);
  const siblings = await readdir(dirname(target)).catch(() => []);
  await removeAbandoned(siblings.map((name) => join(dirname(target), name)));
  const draft = draftIn(dirname(target));
  try {
    await mkdir(draft, { recursive: true });
    await fill(await realpath(draft));
    await (exists ? moveContents(draft, target) : rename(draft, target));
  } catch (error) {
    if (statOf(draft)) await rm(draft, { recursive: true, force: true, maxRetries: 5 });
    removeWhileEmpty('', newParents);
    throw error;
  }
}

/** Keeps the folder itself, since a shell may be standing in it. That takes several steps, so a mark stands meanwhile. */
async function moveContents(draft: string, target: string): Promise<void> {
  if ((await readdir(target)).length > 0)
    throw new Failure('already-exists', `${target} is no longer empty.`, 'Choose a new or empty folder.');
  const mark = join(target, UNFINISHED);
  const { message, data } = unfinishedFolder('this folder');
  await writeFile(join(draft, UNFINISHED), `${message} ${data.next}\n`, { flag: 'wx' });
  await rename(join(draft, UNFINISHED), mark);
  // Until the last step, git does not take it for a repository either.
  const names = (await readdir(draft)).sort((a, b) => Number(a === '.git') - Number(b === '.git'));
  for (const name of names) await rename(join(draft, name), join(target, name));
  await rm(mark);
  await rmdir(draft);
}
