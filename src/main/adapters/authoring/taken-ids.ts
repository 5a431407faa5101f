import { unique } from '../../core/collections';
import { pastFiles, takenNames } from '../editing/taken-names';
import type { DiskFile } from '../files/disk-file';
import { SHELVES } from '../records/folder';
import type { Project } from '../workspace/project';
import type { Workspace } from '../workspace/workspace';

const IN_AT_FOLDER = /(?:^|\/)at\/.*\.md$/i;
const NAMED_AFTER_ID = /(?:^|\/)AT-\d[^/]*$/i;
const ID_FIELD = /(?<=^id:\s*["']?)AT-\d+/im;
const ID_IN_JSON = /(?<="(?:[\w.-]+[.:/])?)AT-\d+(?=")/g;

const idsInRecord = new WeakMap<DiskFile, string[]>();

/** Every name that is or was the id of an AT: in the tree, in git's history, and in the records. */
export async function takenAtIds(workspace: Workspace, project: Project): Promise<string[]> {
  const otherwiseNamed = (await pastFiles(workspace, project)).filter(
    ({ path }) => IN_AT_FOLDER.test(path) && !NAMED_AFTER_ID.test(path),
  );
  const read = await workspace.past.read(otherwiseNamed);
  const records = SHELVES.flatMap((shelf) => (shelf === 'logs' ? [] : workspace.records.list(shelf)));
  return [
    ...(await takenNames(workspace, project)),
    ...otherwiseNamed.flatMap((blob) => ID_FIELD.exec(read(blob).text)?.[0] ?? []),
    ...records.flatMap(idsIn),
  ];
}

function idsIn(record: DiskFile): string[] {
  const ids = idsInRecord.get(record) ?? unique(record.source().text.match(ID_IN_JSON) ?? []);
  idsInRecord.set(record, ids);
  return ids;
}
