import { groupBy } from '../../core/collections';
import type { SourceFile } from '../../core/formats/format';
import { sameWords } from '../../core/formats/flow/plan';
import { definitionsIn } from '../../core/formats/lyceum/definitions';
import { definesCriteria, placeOf } from '../../core/formats/lyceum/paths';
import type { LyceumFacts } from '../../core/lyceum/facts';
import type { LyceumProject } from './project';

interface Life {
  /** Its words when it was last in force. */
  text?: string;
  file: string;
  /** The last that had it, or else the one that retired it. */
  commit: string;
  retired: boolean;
  reusedAfter?: string;
}

/** Follows each id through history. One that comes back with the words it had is restored, not reused. */
export async function retiredIds({
  history,
  root,
  snapshot,
}: LyceumProject): Promise<LyceumFacts['retired']> {
  if (!history) return [];
  const isArea = (path: string) => definesCriteria(path) && placeOf(path)?.root === root;
  const lives = new Map<string, Life>();

  function see(files: Iterable<SourceFile>, commit: string) {
    const defined = new Map(
      [...files].flatMap((file) =>
        definitionsIn(file).map((one) => [one.id, { ...one, file: file.path }] as const),
      ),
    );
    for (const [id, life] of lives) if (!defined.has(id)) life.retired = true;
    for (const [id, { text, status, file }] of defined) {
      const life = lives.get(id);
      if (status === 'withdrawn') {
        lives.set(id, {
          text: life?.text,
          file,
          commit: life?.retired ? life.commit : commit,
          retired: true,
        });
        continue;
      }
      const isReused = life?.retired && !sameWords(life.text ?? '', text);
      lives.set(id, {
        text,
        file,
        commit,
        retired: false,
        reusedAfter: isReused ? life.commit : life?.reusedAfter,
      });
    }
    return defined;
  }

  const files = new Map<string, SourceFile>();
  for (const [{ oid }, versions] of groupBy(await history.versionsOf(isArea), ({ entry }) => entry)) {
    for (const { path, file } of versions)
      if (file) files.set(path, file);
      else files.delete(path);
    see(files.values(), oid);
  }
  const today = see(
    snapshot.sources.filter(({ path }) => isArea(path)),
    history.head,
  );
  return [...lives].flatMap(([id, { file, commit, reusedAfter }]) =>
    reusedAfter !== undefined || !today.has(id)
      ? { root, id, file, commit: reusedAfter ?? commit, reused: reusedAfter !== undefined }
      : [],
  );
}
