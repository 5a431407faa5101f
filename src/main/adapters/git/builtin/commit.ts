import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  currentBranch,
  readBlob,
  readTree,
  resolveRef,
  writeBlob,
  writeCommit,
  writeRef,
  writeTree,
  type TreeEntry,
} from 'isomorphic-git';
import { groupBy } from '../../../core/collections';
import { Mode, type Entry } from '../backend';
import { needsSystemGit } from '../errors';
import { hasAutocrlf, LINE_END_RULE, withLineFeeds } from '../line-ends';
import type { NewCommit } from '../types';
import { unlessMissing, type Store } from './objects';
import type { Staging } from './staging';
import { mentionsAttribute, type WorkTree } from './work-tree';

interface Blob extends Entry {
  path: string;
}

/** Builds the commit from HEAD's tree, since the index may hold the user's own work. */
export async function commit(
  tree: WorkTree,
  store: Store,
  staging: Staging,
  wanted: NewCommit,
): Promise<string> {
  const { removed = [] } = wanted;
  const blobs: Blob[] = [];
  for (const path of wanted.paths) {
    const oid = await writeBlob({ ...store, blob: await asStored(tree, store, path) });
    blobs.push({ path, oid, mode: tree.index.entries.get(path)?.mode ?? Mode.file });
  }
  const author = { ...wanted.author, timestamp: Math.floor(Date.now() / 1000), timezoneOffset: 0 };
  let oid = '';
  await staging.edit(async (index) => {
    const head = await unlessMissing(resolveRef({ ...store, ref: 'HEAD' }));
    const entries = await entriesWith(store, head, [...removed.map((path) => ({ path })), ...blobs]);
    const root = await writeTree({ ...store, tree: entries });
    oid = await writeCommit({
      ...store,
      commit: { tree: root, parent: head ? [head] : [], message: wanted.message, author, committer: author },
    });
    const ref = (await currentBranch({ ...store, fullname: true })) || 'HEAD';
    await writeRef({ ...store, ref, value: oid, force: true });
    for (const filepath of removed) index.delete({ filepath });
    for (const blob of blobs) {
      const stats = Object.assign(lstatSync(join(tree.root, blob.path)), { mode: blob.mode });
      index.insert({ filepath: blob.path, oid: blob.oid, stats });
    }
  });
  return oid;
}

/** With `core.autocrlf`, git stores a text with line feeds, unless it has been stored otherwise before. */
async function asStored(tree: WorkTree, store: Store, path: string): Promise<Buffer> {
  const content = readFileSync(join(tree.root, path));
  const converted = withLineFeeds(content);
  if (converted === content) return content;
  if (mentionsAttribute(tree, LINE_END_RULE))
    throw needsSystemGit(`How ${path} is stored depends on the line-end rules in .gitattributes`);
  if (!hasAutocrlf(tree.config)) return content;
  const oid = tree.index.entries.get(path)?.oid;
  if (oid && Buffer.from((await readBlob({ ...store, oid })).blob).includes('\r\n')) return content;
  return converted;
}

/** A change with no blob removes its file. A folder that this leaves empty goes too. */
async function entriesWith(
  store: Store,
  base: string | undefined,
  changes: (Blob | { path: string })[],
): Promise<TreeEntry[]> {
  const old = base ? (await readTree({ ...store, oid: base })).tree : [];
  const entries = new Map<string, TreeEntry>(old.map((entry) => [entry.path, entry]));
  for (const [name, below] of groupBy(changes, ({ path }) => path.split('/', 1).join())) {
    const file = below.find(({ path }) => path === name);
    const folder = entries.get(name);
    entries.delete(name);
    if (file) {
      if ('oid' in file)
        entries.set(name, { path: name, oid: file.oid, mode: file.mode.toString(8), type: 'blob' });
      continue;
    }
    const inner = below.map((change) => ({ ...change, path: change.path.slice(name.length + 1) }));
    const tree = await entriesWith(store, folder?.type === 'tree' ? folder.oid : undefined, inner);
    if (tree.length > 0)
      entries.set(name, {
        path: name,
        oid: await writeTree({ ...store, tree }),
        mode: '040000',
        type: 'tree',
      });
  }
  return [...entries.values()];
}
