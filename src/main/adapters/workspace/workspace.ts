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
import { readLayout, realFolder, type Layout } from './layout';
import { Past } from './past';
import { readProject, type Project } from './project';
import { readSnapshot, type Snapshot } from './snapshot';
import { sourceAt } from './source-at';
import { readWorkingTree, type WorkingTree } from './working-tree';

/** The workspace as it was on disk at one moment. Reading it further is left until it is needed. */
export interface Scan {
  layout: Layout;
  tree: WorkingTree;
  /** Equal for two scans between which nothing changed. */
  signature: string;
  snapshot: () => Promise<Snapshot>;
  project: () => Promise<Project>;
}

/** Both sides of a comparison, and the one that the workbench shows. */
const REVISIONS_KEPT = 3;

/** An opened folder: the repositories that it spans, and what has been read from them. */
export class Workspace {
  readonly root: string;
  readonly records: RecordsFolder;
  readonly past = new Past();
  #tree?: WorkingTree;
  /** The most recently used first. */
  #revisions: Scan[] = [];

  constructor(path: string) {
    this.root = realFolder(path);
    this.records = new RecordsFolder(this.root);
  }

  async scan(): Promise<Scan> {
    const layout = await readLayout(realFolder(this.root));
    const tree = (this.#tree = await readWorkingTree(layout, this.#tree));
    const stamps = Array.from(tree.files.values(), ({ path, stamp }) => path + stamp);
    // The settings are read before the stamps are taken, and their file may have changed in between.
    const state = [layout.settings, stamps, [...tree.heads.values()], this.#recordNames()];
    return this.#scanOf({ layout, tree }, sha256(JSON.stringify(state)), () => Promise.resolve(tree));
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
    const snapshot = lazy(async () => readSnapshot(layout, await source()));
    const project = lazy(async () => readProject(await snapshot(), this.records, this.past));
    return { layout, tree, signature, snapshot, project };
  }

  /** A project may have git ignore its records, which keeps them out of the listing. */
  #recordNames(): string[] {
    const folders = [...RECORD_SHELVES.map((shelf) => join(RECORDS, shelf)), RUN_FILES];
    return folders.flatMap((folder) => unlessAbsent(() => readdirSync(join(this.root, folder))) ?? []);
  }
}

const RECORD_SHELVES = SHELVES.filter((shelf) => shelf !== 'logs');
