import { mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { draftIn } from './drafts';

/** After a crash or on a full disk, the file is either as it was or as it should be. */
export async function writeAtomically(
  path: string,
  content: string | Uint8Array,
  mode?: number,
  draftsFolder?: string,
): Promise<void> {
  const draft = await writeDraft(path, content, mode, draftsFolder);
  try {
    await rename(draft, path);
  } catch (error) {
    throw await abandon(draft, path, error);
  }
}

/** Puts the content for `path` on the disk, and returns where. Renaming that needs no more room for it. */
export async function writeDraft(
  path: string,
  content: string | Uint8Array,
  mode?: number,
  draftsFolder = dirname(path),
): Promise<string> {
  await mkdir(dirname(path), { recursive: true });
  const draft = draftIn(draftsFolder);
  try {
    const handle = await open(draft, 'wx');
    try {
      if (mode !== undefined) await handle.chmod(mode);
      await handle.writeFile(content);
      await handle.sync();
    } finally {
      await handle.close();
    }
    return draft;
  } catch (error) {
    throw await abandon(draft, path, error);
  }
}

/** The error then names the file that the user knows. */
async function abandon(draft: string, path: string, error: unknown): Promise<unknown> {
  await rm(draft, { force: true }).catch(() => undefined);
  return Object.assign(error as Error, { path });
}
