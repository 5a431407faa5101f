import { unreadable, type Finding } from '../../core/model/finding';
import type { DiskFile } from '../files/disk-file';
import { explainFileError } from '../files/errors';
import { recordPath, type RecordsFolder, type Shelf } from './folder';

/** Makes the reader of one shelf, which parses each file once. */
export function shelfReader<T>(shelf: Shelf, read: (file: DiskFile, folder: RecordsFolder) => T) {
  const known = new WeakMap<DiskFile, T>();
  return (folder: RecordsFolder) =>
    readEach(folder, shelf, (file) => {
      const record = known.get(file) ?? read(file, folder);
      known.set(file, record);
      return [record];
    });
}

/** What the files of a shelf hold. One that cannot be read becomes a finding. */
export function readEach<T>(
  folder: RecordsFolder,
  shelf: Shelf,
  read: (file: DiskFile) => T[],
  ending?: string,
): { records: T[]; findings: Finding[] } {
  const findings: Finding[] = [];
  const attempt = <R>(path: string, work: () => R[]): R[] => {
    try {
      return work();
    } catch (error) {
      findings.push(unreadable(explainFileError(error), path));
      return [];
    }
  };
  const files = attempt(recordPath(shelf, ''), () => folder.list(shelf, ending));
  return { records: files.flatMap((file) => attempt(file.path, () => read(file))), findings };
}
