import type { z } from 'zod';
import { signOffRecord } from '../../core/evidence/sign-off';
import { opinionRecord } from '../../core/flow/facts';
import { clearRecord, testApprovalRecord } from '../../core/lyceum/facts';
import { decisionRecord } from '../../core/queue/decisions';
import { closingRecord } from '../../core/spot-check/follow-up';
import { ratificationRecord, sensorChoiceRecord } from '../../core/yoke/records';
import { storedFormat } from '../files/stored-format';
import { newRecordId, type RecordsFolder, type Shelf } from './folder';
import { shelfReader } from './shelf';

/** A shelf of records that are read oldest first. */
export function dated<T extends { at: string }>(shelf: Shelf, name: string, schema: z.ZodType<T>) {
  const format = storedFormat(name, schema);
  const read = shelfReader(shelf, (file) => format.read(file.source().text, file.path));
  return {
    store: (folder: RecordsFolder, record: T): Promise<string> =>
      folder.add(shelf, `${newRecordId(new Date(record.at))}.json`, format.write(record)),
    read(folder: RecordsFolder) {
      const { records, findings } = read(folder);
      return { records: records.sort((a, b) => Date.parse(a.at) - Date.parse(b.at)), findings };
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
