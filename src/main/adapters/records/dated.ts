import type { z } from 'zod';
import { signOffRecord } from '../../core/evidence/sign-off';
import { opinionRecord } from '../../core/flow/facts';
import { clearRecord, testApprovalRecord } from '../../core/lyceum/facts';
import { mappingRecord } from '../../core/mapping/record';
import { decisionRecord } from '../../core/queue/decisions';
import { closingRecord } from '../../core/spot-check/follow-up';
import { ratificationRecord, sensorChoiceRecord } from '../../core/yoke/records';
import type { Edit } from '../files/edit';
import { storedFormat } from '../files/stored-format';
import { newRecordId, recordPath, type RecordsFolder, type Shelf } from './folder';
import { shelfReader } from './shelf';

/** A shelf of records that are read oldest first. */
export function dated<T extends { at: string }>(shelf: Shelf, name: string, schema: z.ZodType<T>) {
  const format = storedFormat(name, schema);
  const readShelf = shelfReader(shelf, (file) => ({
    record: format.read(file.source().text, file.path),
    file: file.path,
  }));
  const nameOf = (record: T) => `${newRecordId(new Date(record.at))}.json`;
  const readFiles = (folder: RecordsFolder) => {
    const { records, findings } = readShelf(folder);
    return { files: records.sort((a, b) => Date.parse(a.record.at) - Date.parse(b.record.at)), findings };
  };
  return {
    store: (folder: RecordsFolder, record: T): Promise<string> =>
      folder.add(shelf, nameOf(record), format.write(record)),
    /** For a record that is stored together with other changes, or not at all. */
    asEdit: (record: T): Edit => ({
      path: recordPath(shelf, nameOf(record)),
      before: undefined,
      after: format.write(record),
    }),
    readFiles,
    read(folder: RecordsFolder) {
      const { files, findings } = readFiles(folder);
      return { records: files.map(({ record }) => record), findings };
    },
  };
}

export const signOffs = dated('sign-offs', 'sign-off', signOffRecord);
export const gateClears = dated('gate-clears', 'gate-clear', clearRecord);
export const testApprovals = dated('test-change-approvals', 'test-change-approval', testApprovalRecord);
export const opinions = dated('verdicts', 'verdict', opinionRecord);
export const ratifications = dated('ratifications', 'ratification', ratificationRecord);
export const sensorChoices = dated('sensor-choices', 'sensor-choice', sensorChoiceRecord);
export const triageDecisions = dated('triage-decisions', 'triage-decision', decisionRecord);
export const findingClosings = dated('spot-check-closings', 'spot-check-closing', closingRecord);
export const mappings = dated('mappings', 'mapping', mappingRecord);
