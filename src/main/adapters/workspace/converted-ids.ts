/** A checkout with CRLF holds the same work as one with LF, so a colleague's or CI's results are fresh in it. */
import { readFileSync, statSync } from 'node:fs';
import type { DiskFile } from '../files/disk-file';
import { blobId } from '../git/blob-id';
import { LINE_END_RULE, withLineFeeds } from '../git/line-ends';
import type { Place } from './layout';

type Files = ReadonlyMap<string, DiskFile>;

/** Git's id for each file of the commit that is on disk with other line ends than git would store. */
export async function convertedIds(place: Place, commit: string | undefined, files: Files) {
  const ids = new Map<string, string>();
  const { repository } = place;
  if (!repository || !commit || !(hasLineEndRules(place, files) || (await repository.hasAutocrlf())))
    return ids;
  for (const [path, committed] of (await repository.tree(commit)).files) {
    const file = files.get(place.locate(path));
    if (file && !file.isLink && file.contentId() !== committed) ids.set(file.path, idWithLineFeeds(file));
  }
  return ids;
}

/** Only on Windows does `text` alone put CRLF on the disk. */
const CONVERTING_RULE = process.platform === 'win32' ? LINE_END_RULE : /\seol=crlf\b/;

const hasLineEndRules = (place: Place, files: Files) =>
  place.files.some(
    (path) => path.endsWith('.gitattributes') && CONVERTING_RULE.test(textOf(files.get(path))),
  );

function textOf(file: DiskFile | undefined): string {
  try {
    return file?.source().text ?? '';
  } catch {
    return '';
  }
}

/** A larger file that differs from its blob is far more likely kept in Git LFS than a text. */
const LARGEST_TEXT = 16 * 1024 * 1024;
const known = new WeakMap<DiskFile, string>();

function idWithLineFeeds(file: DiskFile): string {
  try {
    if (statSync(file.absolutePath).size > LARGEST_TEXT) return file.contentId();
    const id = known.get(file) ?? blobId(withLineFeeds(readFileSync(file.absolutePath)));
    known.set(file, id);
    return id;
  } catch {
    return file.contentId();
  }
}
