/** A checkout with CRLF holds the same work as one with LF, so a colleague's or CI's results are fresh in it. */
import { readFileSync, statSync } from 'node:fs';
import { memoiseWeakly } from '../../core/memoise';
import type { DiskFile } from '../files/disk-file';
import { LARGEST_TEXT } from '../files/text-limits';
import { blobId } from '../git/blob-id';
import { LINE_END_RULE, withLineFeeds } from '../git/line-ends';
import type { Place } from './layout';

type Files = ReadonlyMap<string, DiskFile>;
type Ids = [path: string, id: string][];

/** The committed id of each file that differs from it only in line ends which git converts. */
export async function convertedIds(place: Place, commit: string | undefined, files: Files): Promise<Ids> {
  const { repository } = place;
  if (!repository || !commit || !(hasLineEndRules(place, files) || (await repository.hasAutocrlf())))
    return [];
  const alike = [...(await repository.tree(commit)).files].filter(([path, committed]) => {
    const file = files.get(place.locate(path));
    return file && !file.isLink && file.contentId() !== committed && idWithLineFeeds(file) === committed;
  });
  if (alike.length === 0) return [];
  // Only git knows which files its rules cover. Where the built-in one cannot tell, none is taken to be.
  const edited = await repository.changedFiles().then(
    (paths) => new Set(paths),
    () => undefined,
  );
  return alike.flatMap(([path, id]): Ids => (!edited || edited.has(path) ? [] : [[place.locate(path), id]]));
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

const idWithLineFeeds = memoiseWeakly((file: DiskFile): string => {
  try {
    // A larger file that differs from its blob is far more likely kept in Git LFS than a text.
    if (statSync(file.absolutePath).size > LARGEST_TEXT) return file.contentId();
    return blobId(withLineFeeds(readFileSync(file.absolutePath)));
  } catch {
    return file.contentId();
  }
});
