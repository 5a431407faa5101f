import type { RunRecord } from '../../core/evidence/run';
import type { SourceFile } from '../../core/formats/format';
import { wasImported } from '../../core/formats/renar/parse/imported';
import { readFormats } from '../../core/read-formats';
import type { Place } from './layout';
import type { Past } from './past';
import type { Snapshot } from './snapshot';

/** Each repository's commit, and whether its files are that commit's, bookkeeping aside. */
export async function repositoryStates(snapshot: Snapshot, past: Past): Promise<RunRecord['repositories']> {
  const { places } = snapshot.layout;
  // A plain folder that only holds repositories, and perhaps the settings for them, has no state of its own.
  const holdsWork = ({ files }: Place) =>
    files.some((file) => snapshot.artifactFiles.has(file) || isWork(file));
  const isWork = (file: string) => snapshot.isCode(file) && !/^(TESTING\.md|tracebench\.yaml)$/.test(file);
  const relevant = places.filter(
    (place) =>
      place.repository !== undefined || places.length === 1 || (holdsWork(place) && !isDesk(place, snapshot)),
  );

  return Promise.all(
    relevant.map(async (place) => {
      const commit = snapshot.source.commitOf(place) ?? null;
      return {
        path: place.path,
        commit,
        clean: commit !== null && (await isClean(place, commit, snapshot, past)),
      };
    }),
  );
}

/**
 * A separate folder with only imported documents, and no suite of its own. No part of the product is in it, and
 * fingerprints bind each result to the documents' words.
 */
function isDesk({ path, files }: Place, { graph, layout, testing }: Snapshot): boolean {
  const own = new Set(files);
  return (
    path === '.' &&
    layout.settings.repositories.length > 0 &&
    graph.nodes.every((node) => !own.has(node.file) || !node.source || wasImported(node)) &&
    graph.nodes.every(
      ({ file, method }) => !own.has(file) || !method || ['imported', 'mapped', 'markdown'].includes(method),
    ) &&
    (testing.suites ?? []).every(({ folder }) => folder.startsWith('../'))
  );
}

async function isClean(place: Place, commit: string, snapshot: Snapshot, past: Past): Promise<boolean> {
  if (await hasMovedSubmodule(place, commit, snapshot)) return false;
  const changed = (await snapshot.source.uncommitted(place)).filter((path) => !snapshot.isBookkeeping(path));
  if (changed.length === 0) return true;
  if (changed.some(snapshot.isCode)) return false;

  const committed = await past.source(snapshot.layout, new Map([[place, commit]]));
  const [before, now] = await Promise.all([committed.load(changed), snapshot.source.load(changed)]);
  return meaningOf(before.files, snapshot) === meaningOf(now.files, snapshot);
}

async function hasMovedSubmodule(
  place: Place,
  commit: string,
  { layout, source }: Snapshot,
): Promise<boolean> {
  if (!place.repository || layout.places.length === 1) return false;
  const { submodules } = await place.repository.tree(commit);
  return [...submodules].some(([path, pin]) =>
    layout.places.some((other) => other.path === place.locate(path) && source.commitOf(other) !== pin),
  );
}

/** What artifacts say, less their lifecycle and runner fields. A set record is all lifecycle. */
function meaningOf(files: SourceFile[], { layout }: Snapshot): string {
  const { graph, artifactFiles } = readFormats(files, [], [], layout.settings);
  const records = new Set(graph.nodes.filter(({ kind }) => kind === 'set-record').map(({ file }) => file));
  return JSON.stringify([
    [...artifactFiles].filter((file) => !records.has(file)).sort(),
    graph.nodes.flatMap(({ file, wording }) => (records.has(file) ? [] : wording)).sort(),
  ]);
}
