/** The reports that this user has saved. One that lies in a project is no part of its code, and stales nothing. */
import { readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { unlessAbsent } from '../files/errors';
import { sha256 } from '../files/hash';
import { relativePath } from '../files/paths';
import { storedFormat } from '../files/stored-format';
import { blobId } from '../git/blob-id';
import { homeFolder, readHomeFile, writeHomeFile } from './home';

const format = storedFormat('output', z.object({ path: z.string(), contentId: z.string() }));
const folder = () => join(homeFolder(), 'outputs');

export async function noteOutput(file: string, content: string | Uint8Array): Promise<void> {
  const path = realpathSync(file);
  const note = { path, contentId: blobId(Buffer.from(content)) };
  return writeHomeFile(join(folder(), `${sha256(path)}.json`), format, note);
}

/** Path from `root` → the content id with which it was saved. */
export function outputsFrom(root: string): Map<string, string> {
  const names = (unlessAbsent(() => readdirSync(folder())) ?? []).filter((name) => name.endsWith('.json'));
  const notes = names.flatMap((name) => readHomeFile(join(folder(), name), format) ?? []);
  return new Map(notes.map(({ path, contentId }) => [relativePath(root, path), contentId]));
}
