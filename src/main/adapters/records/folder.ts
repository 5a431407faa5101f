import { randomBytes } from 'node:crypto';
import { existsSync, lstatSync, readdirSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Failure } from '../../core/failure';
import { DiskFile } from '../files/disk-file';
import { unlessAbsent } from '../files/errors';
import { writeAtomically } from '../files/write';

export const RECORDS = '.tracebench';
export const SHELVES = [
  'runs',
  'logs',
  'approvals',
  'spot-checks',
  'waivers',
  'promotions',
  'voids',
  'replays',
  'mutations',
  'baselines',
  'change-approvals',
  'norm-checks',
  'link-confirmations',
  'sign-offs',
  'gate-clears',
  'test-change-approvals',
  'verdicts',
  'ratifications',
  'sensor-choices',
  'triage-decisions',
  'spot-check-closings',
  'nothing-to-test',
  'rounds',
  'trials',
  'pictures',
  'defects',
  'generations',
  'mappings',
] as const;
export type Shelf = (typeof SHELVES)[number];

/** Sorts by time, and cannot collide with a record made on another branch. */
export const newRecordId = (at: Date): string =>
  `${at.toISOString().replace(/[-:]|\.\d+/g, '')}-${randomBytes(4).toString('hex')}`;

export const recordPath = (shelf: Shelf, name: string): string => `${RECORDS}/${shelf}/${name}`;

/** A workspace's `.tracebench/`: one file for each record, never rewritten. */
export class RecordsFolder {
  readonly #root: string;
  readonly #seen = new Map<string, DiskFile>();

  constructor(root: string) {
    this.#root = root;
  }

  list(shelf: Shelf, ending = '.json'): DiskFile[] {
    const names = unlessAbsent(() => readdirSync(this.#folderOf(shelf))) ?? [];
    return names
      .filter((name) => name.endsWith(ending))
      .sort()
      .flatMap((name) => this.find(shelf, name) ?? []);
  }

  find(shelf: Shelf, name: string): DiskFile | undefined {
    const path = recordPath(shelf, name);
    const file = DiskFile.at(path, join(this.#folderOf(shelf), name), this.#seen.get(path));
    if (file) this.#seen.set(path, file);
    return file;
  }

  /** Returns the record's path in the workspace. */
  async add(shelf: Shelf, name: string, text: string | Uint8Array): Promise<string> {
    await writeAtomically(await this.prepare(shelf, name), text);
    return recordPath(shelf, name);
  }

  /** Makes the shelf, and returns the absolute path that a new file of this name will have. */
  async prepare(shelf: Shelf, name: string): Promise<string> {
    const folder = this.#folderOf(shelf);
    await mkdir(folder, { recursive: true });
    const ignoreFile = join(this.#root, RECORDS, '.gitignore');
    if (!existsSync(ignoreFile))
      await writeAtomically(ignoreFile, '# Test output may hold secrets.\nlogs/\n');
    return join(folder, name);
  }

  #folderOf(shelf: Shelf): string {
    for (const file of [RECORDS, `${RECORDS}/${shelf}`])
      if (unlessAbsent(() => lstatSync(join(this.#root, file)))?.isSymbolicLink())
        throw new Failure(
          'outside-workspace',
          `${file} is a symbolic link.`,
          'Replace it with a real folder.',
          { file },
        );
    return join(this.#root, RECORDS, shelf);
  }
}
