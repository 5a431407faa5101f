import { join } from 'node:path';
import { Failure } from '../../core/failure';
import type { SourceFile } from '../../core/formats/format';
import { isInside } from '../files/paths';
import type { HistoryEntry } from '../git';
import type { FactSources } from './facts-reader';

/** The committed past of the repository that holds a method's folder. Undefined without git, or before a commit. */
export async function historyAround({ snapshot, past }: FactSources, root: string) {
  const { layout, source } = snapshot;
  const [place] = layout.places
    .filter(({ folder }) => isInside(folder, join(layout.root, root)))
    .sort((a, b) => b.folder.length - a.folder.length);
  const [repository, head] = [place?.repository, place && source.commitOf(place)];
  if (!place || !repository || !head) return undefined;

  const byOid = new Map((await past.history(repository, head)).map((entry) => [entry.oid, entry]));
  const line: HistoryEntry[] = [];
  for (let entry = byOid.get(head); entry; entry = byOid.get(entry.parents[0] ?? '')) line.push(entry);
  line.reverse();

  return {
    repository,
    head,
    /** HEAD and all before it. */
    byOid,
    uncommitted: () => source.uncommitted(place),
    changedSince: async (commit: string) => (await repository.changedBetween(commit, head)).map(place.locate),

    /** Undefined for a branch or a commit that is not in this clone. */
    resolve: (revision: string) =>
      repository.resolve(revision).catch((error: unknown) => {
        if (error instanceof Failure) return undefined;
        throw error;
      }),

    async filesAt(commit: string, wanted: (path: string) => boolean): Promise<SourceFile[]> {
      const then = await past.source(layout, new Map([[place, commit]]));
      return (await then.load(then.paths.filter(wanted))).files;
    },

    /** Each change to these files along the first parents, oldest first. `file` is absent for a deletion. */
    async versionsOf(wanted: (path: string) => boolean) {
      const changes = line.flatMap((entry) =>
        (entry.diffs[0] ?? entry.changes).flatMap(({ path, after }) =>
          wanted(place.locate(path)) ? { entry, path: place.locate(path), oid: after } : [],
        ),
      );
      const fileOf = await past.read(
        changes.flatMap(({ path, oid }) => (oid ? { repository, path, oid } : [])),
      );
      return changes.map(({ entry, path, oid }) => ({
        entry,
        path,
        file: oid ? fileOf({ repository, path, oid }) : undefined,
      }));
    },
  };
}

export type History = NonNullable<Awaited<ReturnType<typeof historyAround>>>;
