/** A browser tells no paths, so the bytes themselves go to the engine. */
import type { FailureData } from '../../main/api/views';
import { base64Of } from '../engine/base64';
import { engine } from '../engine/connection';

const PIECE_BYTES = 2 * 1024 * 1024;

export interface PickedFile {
  /** With the dropped folder, if it is in one. */
  name: string;
  file: File;
}

/** Must be called during the drop, after which the browser takes its items back. */
export async function droppedFiles({ items }: DataTransfer): Promise<PickedFile[]> {
  const found = Array.from(items, (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesUnder(entry) : Promise.resolve(file ? [{ name: file.name, file }] : []);
  });
  return (await Promise.all(found)).flat();
}

async function filesUnder(entry: FileSystemEntry): Promise<PickedFile[]> {
  if (!entry.isDirectory) {
    const file = await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail));
    return [{ name: entry.fullPath.slice(1), file }];
  }
  if (entry.name === '.git' || entry.name === 'node_modules') return [];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: PickedFile[][] = [];
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
    if (some.length === 0) return found.flat();
    found.push(...(await Promise.all(some.map(filesUnder))));
  }
}

/** Answers with what went wrong, if anything did. */
export async function upload(
  batch: string,
  picked: Promise<PickedFile[]> | PickedFile[],
  isWanted: () => boolean,
): Promise<FailureData | undefined> {
  try {
    const files = await picked;
    if (files.length === 0)
      return {
        code: 'not-found',
        message: 'There is no file in that.',
        next: 'Drop reports, or a zip of them.',
      };
    for (const [index, { name, file }] of files.entries())
      for (let start = 0; start === 0 || start < file.size; start += PIECE_BYTES) {
        const piece = await base64Of(file.slice(start, start + PIECE_BYTES));
        if (!isWanted()) return undefined;
        const reply = await engine.call('ingest.upload', { batch, index, name, piece });
        if (!reply.ok) return reply.error;
      }
    return undefined;
  } catch {
    return {
      code: 'file-system',
      message: 'A file could not be read.',
      next: 'Check that it is still there.',
    };
  }
}
