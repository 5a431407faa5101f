import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { hasSettled, stampOf } from '../files/disk-file';
import { unlessAbsent } from '../files/errors';
import { sha256 } from '../files/hash';
import { locationAt } from '../git/location';
import { homeFolder } from '../home/home';
import { RECORDS, SHELVES } from '../records/folder';
import type { Scan } from '../workspace/scan';
import type { Snapshot } from '../workspace/snapshot';

/** Below this, answering anew is about as fast. */
const LEAST_FILES = 500;

/** What tells which history and which blobs a clone has. */
const OF_GIT = [
  'shallow',
  'config',
  'packed-refs',
  'objects/pack',
  'refs/replace',
  'refs/tags',
  'info/attributes',
];
const OF_HOME = ['consent', 'observed', 'outputs'];

/**
 * A hash of all that an answer about the working tree can rest on: its files and commits, the records, what this user
 * has seen and allowed, the day, and this very program. Undefined while an edit could still go unseen.
 */
export function groundsOf({ signature, layout, tree }: Scan): string | undefined {
  if (tree.files.size < LEAST_FILES) return undefined;
  for (const file of tree.files.values()) if (!file.settled) return undefined;
  const gitFolders = layout.places.flatMap(
    ({ repository }) => (repository && locationAt(repository.root)?.commonDir) ?? [],
  );
  const paths = [
    fileURLToPath(import.meta.url),
    // Git may ignore these, and then they are not among the files.
    ...['TESTING.md', 'tracebench.yaml'].map((name) => join(layout.root, name)),
    ...SHELVES.flatMap((shelf) => withContents(join(layout.root, RECORDS, shelf))),
    ...OF_HOME.flatMap((name) => withContents(join(homeFolder(), name))),
    ...gitFolders.flatMap((folder) => OF_GIT.map((name) => join(folder, name))),
  ];
  const stats = paths.map((path) => unlessAbsent(() => lstatSync(path)));
  if (stats.some((one) => one && !hasSettled(one))) return undefined;
  const today = new Date().toISOString().slice(0, 10);
  return sha256(
    JSON.stringify([signature, layout.findings, today, paths, stats.map((one) => one && stampOf(one))]),
  );
}

const withContents = (folder: string): string[] => [
  folder,
  ...(unlessAbsent(() => readdirSync(folder)) ?? []).map((name) => join(folder, name)),
];

/** The criteria methods read files that git may ignore, and an eval goes stale by the hour. */
export const mayBeKept = ({ editions, testing }: Snapshot): boolean =>
  !editions.some((edition) => /^(?:Lyceum|corpus|flow|yoke)$/.test(edition)) &&
  !testing.suites?.some(({ evals }) => evals);
