import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { closure, unique } from '../../core/collections';
import { lazy } from '../../core/memoise';
import type { Revision } from '../../core/model/revision';
import { unlessAbsent } from '../files/errors';
import { sha256 } from '../files/hash';
import { RUN_FILES } from '../lyceum/runs';
import { RECORDS, RecordsFolder, SHELVES } from '../records/folder';
import type { FileSource } from './file-source';
import { readLayout, realFolder } from './layout';
import { Past } from './past';
import { isRemark, withNewRemarks } from './remarks';
import type { Scan } from './scan';
import { sourceAt } from './source-at';
import { readWorkingTree, type WorkingTree } from './working-tree';

export type { Scan };

/** Both sides of a comparison, and the one that the workbench shows. */
const REVISIONS_KEPT = 3;

/** An opened folder: the repositories that it spans, and what has been read from them. */
export class Workspace {
  readonly root: string;
  readonly records: RecordsFolder;
  readonly past = new Past();
  #tree?: WorkingTree;
  /** The first scan since anything but a remark changed. */
  #weighed?: { withoutRemarks: string; scan: Scan };
  /** The most recently used first. */
  #revisions: Scan[] = [];

  constructor(path: string) {
    this.root = realFolder(path);
    this.records = new RecordsFolder(this.root);
  }

  async scan(): Promise<Scan> {
    const layout = await readLayout(realFolder(this.root));
    const tree = (this.#tree = await readWorkingTree(layout, this.#tree));
    const signatureOf = (counts: (path: string) => boolean) => {
      const stamps = Array.from(tree.files.values(), ({ path, stamp }) => path + stamp).filter(counts);
      // The settings are read before the stamps are taken, and their file may have changed in between.
      const state = [layout.settings, stamps, [...tree.heads.values()], this.#recordPaths().filter(counts)];
      return sha256(JSON.stringify(state));
    };
    const scan = this.#scanOf(
      { layout, tree },
      signatureOf(() => true),
      () => Promise.resolve(tree),
    );
    const withoutRemarks = signatureOf((path) => !isRemark(path));
    const weighed = this.#weighed;
    if (weighed?.withoutRemarks !== withoutRemarks) this.#weighed = { withoutRemarks, scan };
    else if (weighed.scan.signature !== scan.signature)
      return withNewRemarks(weighed.scan, scan, this.records);
    return scan;
  }

  /** A scan whose snapshot and project are those of a revision. The records and settings stay today's. */
  scanAt(today: Scan, revision: Revision): Scan {
    const signature = sha256(today.signature + revision.repository + revision.commit);
    const known = this.#revisions.find((scan) => scan.signature === signature);
    const scan =
      known ??
      this.#scanOf(today, signature, async () => sourceAt(revision, await today.snapshot(), this.past));
    this.#revisions = unique([scan, ...this.#revisions]).slice(0, REVISIONS_KEPT);
    return scan;
  }

  /** Where a change could alter the next scan. */
  foldersToWatch({ layout, tree }: Scan): { roots: string[]; folders: string[] } {
    const roots = layout.places.map(({ repository, folder }) => repository?.root ?? folder);
    const holders = unique(Array.from(tree.files.values(), ({ absolutePath }) => dirname(absolutePath)));
    const folders = [
      ...closure(holders, (folder) => (roots.includes(folder) ? [] : [dirname(folder)])),
      ...roots.map((root) => join(root, '.git')),
      ...['', ...RECORD_SHELVES].map((shelf) => join(this.root, RECORDS, shelf)),
    ];
    return { roots, folders };
  }

  #scanOf(
    { layout, tree }: Pick<Scan, 'layout' | 'tree'>,
    signature: string,
    source: () => Promise<FileSource>,
  ) {
    const snapshot = lazy(async () => (await import('./snapshot')).readSnapshot(layout, await source()));
    const project = lazy(async () =>
      (await import('./project')).readProject(await snapshot(), this.records, this.past),
    );
    return { layout, tree, signature, snapshot, project };
  }

  /** A project may have git ignore its records, which keeps them out of the listing. */
  #recordPaths(): string[] {
    const folders = [...RECORD_SHELVES.map((shelf) => `${RECORDS}/${shelf}`), RUN_FILES];
    return folders.flatMap((folder) =>
      (unlessAbsent(() => readdirSync(join(this.root, folder))) ?? []).map((name) => `${folder}/${name}`),
    );
  }
}

const RECORD_SHELVES = SHELVES.filter((shelf) => shelf !== 'logs');
