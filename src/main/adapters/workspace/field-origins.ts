import { groupBy } from '../../core/collections';
import type { SourceFile } from '../../core/formats/format';
import { renar } from '../../core/formats/renar';
import { memoiseWeakly } from '../../core/memoise';
import { isCheck, type Check } from '../../core/model/node';
import type { HistoryEntry } from '../git';
import type { Place } from './layout';
import type { Blob, Past } from './past';
import type { Snapshot } from './snapshot';

/** The commit that gave a field of a check the value that it has today. */
export interface Origin {
  place: Place;
  commit: HistoryEntry;
  /** The commits since, newest first. */
  later: () => HistoryEntry[];
  /** The check as that commit has it. */
  check: Check;
  /** The check at each earlier edit of its file, newest first, with the commits from there up to this one. */
  earlier: () => { check: Check; since: () => HistoryEntry[] }[];
}

/** Any text that changes with the field; undefined where the check does not have it. */
export type FieldOf = (check: Check) => string | undefined;

/** Only RENAR's checks have fields that claim anything. */
const checksOf = memoiseWeakly((file: SourceFile) => renar.read([file]).nodes.filter(isCheck));

/** Like `git blame` for one field of every check. A check is absent when today's value is not committed. */
export async function findOrigins(
  snapshot: Snapshot,
  past: Past,
  fieldOf: FieldOf,
): Promise<Map<Check, Origin>> {
  const { graph, layout, source } = snapshot;
  const origins = new Map<Check, Origin>();
  const checksIn = groupBy(
    graph.checks.filter((check) => check.live && fieldOf(check) !== undefined),
    ({ file }) => file,
  );

  for (const place of layout.places) {
    const { repository } = place;
    const head = source.commitOf(place);
    if (!repository || !head || !place.files.some((file) => checksIn.has(file))) continue;

    const history = await past.history(repository, head);
    const edits = history.flatMap((commit, age) =>
      commit.changes
        .map(({ path, before, after }) => ({ path: place.locate(path), before, after, commit, age }))
        .filter(({ path }) => checksIn.has(path)),
    );
    const blobsOf = (path: string, oids: (string | undefined)[]) =>
      oids.flatMap((oid) => (oid ? { repository, path, oid } : []));
    // Today's version of a file is in the graph already, and is usually the only one that matters.
    const isToday = ({ path, oid }: Blob) => oid === source.contentId(path);
    const blobs = edits.flatMap(({ path, before, after }) => blobsOf(path, [after, ...before]));
    const fileOf = await past.read(blobs.filter((blob) => !isToday(blob)));
    const versionsOf = (check: Check, oids: (string | undefined)[]) =>
      blobsOf(check.file, oids).flatMap((blob) =>
        isToday(blob) ? check : checksOf(fileOf(blob)).filter(({ id }) => id === check.id),
      );

    for (const [path, versions] of groupBy(edits, (edit) => edit.path))
      for (const check of checksIn.get(path) ?? []) {
        const today = fieldOf(check);
        const withTodaysValue = (...oids: (string | undefined)[]) =>
          versionsOf(check, oids).find((old) => fieldOf(old) === today);
        if (!withTodaysValue(versions[0]?.after)) continue;
        for (const { before, after, commit, age } of versions) {
          const written = withTodaysValue(after);
          if (!written || withTodaysValue(...before)) continue;
          const earlier = () =>
            versions
              .filter((version) => version.age > age)
              .flatMap((version) =>
                versionsOf(check, [version.after]).map((old) => ({
                  check: old,
                  since: () => history.slice(age, version.age),
                })),
              );
          origins.set(check, { place, commit, later: () => history.slice(0, age), check: written, earlier });
          break;
        }
      }
  }
  return origins;
}
