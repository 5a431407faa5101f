import type { Stats } from 'node:fs';
import { homedir } from 'node:os';
import { join, posix, resolve } from 'node:path';
import { EMPTY_TREE, Mode, type Entry, type Listing } from '../backend';
import { blobId } from '../blob-id';
import { isOn, userGitFile, type Config } from '../config';
import { contentOf, statOf, textOf } from '../disk';
import { needsSystemGit } from '../errors';
import { hasAutocrlf, LINE_END_RULE, withLineFeeds } from '../line-ends';
import type { Location } from '../location';
import { walk } from '../walk';
import { diff, type Store } from './objects';
import type { Index, IndexEntry } from './staging';

export interface WorkTree extends Location {
  config: Config;
  index: Index;
}

export function listFiles({ root, gitDir, config, index }: WorkTree): Listing {
  const tracked = new Set<string>();
  const submodules = new Set<string>();
  for (const { path, mode } of index.entries.values())
    (mode === Mode.submodule ? submodules : tracked).add(path);

  const usersFile = config.get('core.excludesfile')?.replace(/^~(?=\/)/, homedir()) ?? userGitFile('ignore');
  const excludes = [resolve(root, usersFile), join(gitDir, 'info/exclude')].map((file) => textOf(file) ?? '');
  return walk(root, {
    tracked,
    submodules,
    excludes: excludes.join('\n'),
    ignoreCase: isOn(config.get('core.ignorecase')),
  });
}

export async function changedFiles(tree: WorkTree, store: Store, head = EMPTY_TREE): Promise<string[]> {
  const committed = new Map((await diff(store, EMPTY_TREE, head)).map(({ path, after }) => [path, after]));
  const onDisk = new Set(listFiles(tree).files);

  return [...new Set([...committed.keys(), ...tree.index.entries.keys(), ...onDisk])].filter((path) => {
    const [before, staged] = [committed.get(path), tree.index.entries.get(path)];
    if ((staged ?? before)?.mode === Mode.submodule) return false;
    if (!staged || staged.flags.stage > 0 || !isSame(before, staged)) return true;
    return onDisk.has(path) ? isEdited(tree, staged) : !staged.flags.skipWorktree;
  });
}

const isSame = (a: Entry | undefined, b: Entry) => a?.oid === b.oid && a.mode === b.mode;

function isEdited(tree: WorkTree, entry: IndexEntry): boolean {
  const file = join(tree.root, entry.path);
  const stats = statOf(file);
  if (!stats || modeChanged(tree.config, entry, stats)) return true;
  if (entry.mtimeSeconds < tree.index.writtenSeconds && isUntouched(entry, stats)) return false;

  const content = contentOf(file, stats);
  if (blobId(content) === entry.oid) return false;
  if (blobId(withLineFeeds(content)) !== entry.oid) return true;
  if (mentionsAttribute(tree, LINE_END_RULE))
    throw needsSystemGit(`Whether ${entry.path} has changed depends on the line-end rules in .gitattributes`);
  return !hasAutocrlf(tree.config);
}

function modeChanged(config: Config, { mode }: Entry, stats: Stats): boolean {
  if (stats.isSymbolicLink()) return mode !== Mode.link;
  if (mode === Mode.link) return isOn(config.get('core.symlinks') ?? 'true');
  const executable = (stats.mode & 0o100) !== 0;
  return isOn(config.get('core.filemode') ?? 'true') && executable !== (mode === Mode.executable);
}

function isUntouched(entry: IndexEntry, stats: Stats): boolean {
  const matches = (ms: number, seconds: number, nanoseconds: number) =>
    Math.abs(seconds * 1000 + nanoseconds / 1e6 - ms) < 1;
  return (
    entry.size === stats.size &&
    matches(stats.mtimeMs, entry.mtimeSeconds, entry.mtimeNanoseconds) &&
    matches(stats.ctimeMs, entry.ctimeSeconds, entry.ctimeNanoseconds)
  );
}

export function mentionsAttribute({ root, gitDir, index }: WorkTree, attribute: RegExp): boolean {
  const tracked = [...index.entries.keys()].filter((path) => posix.basename(path) === '.gitattributes');
  const files = [...tracked.map((path) => join(root, path)), join(gitDir, 'info/attributes')];
  return files.some(
    (file) => statOf(file)?.isFile() && attribute.test(textOf(file)?.replace(/^#.*/gm, '') ?? ''),
  );
}
