/** Screenshots and logos. Each is named by its hash, which a record then vouches for. */
import { readFileSync } from 'node:fs';
import type { Picture } from '../../core/documents/model';
import { Failure } from '../../core/failure';
import { readPicture } from '../documents/picture';
import { sha256 } from '../files/hash';
import type { RecordsFolder } from '../records/folder';

export async function storePicture(records: RecordsFolder, bytes: Uint8Array, givenAs: string) {
  const picture = readPicture(bytes);
  if (!picture)
    throw new Failure('invalid-file', `${givenAs} is not a PNG or JPEG picture.`, 'Save it as one of those.');
  const name = `${sha256(bytes)}.${picture.type}`;
  return { name, file: await records.add('pictures', name, bytes) };
}

/** Undefined when it is gone, or is no longer what was stored. */
export function storedPicture(records: RecordsFolder, name: string): Picture | undefined {
  const file = records.find('pictures', name);
  const bytes = file && !file.isLink ? readFileSync(file.absolutePath) : undefined;
  return bytes && name.startsWith(sha256(bytes)) ? readPicture(bytes) : undefined;
}
