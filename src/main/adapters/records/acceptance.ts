import { defectRecord } from '../../core/acceptance/defects';
import { exemptionsIn, exemptionsRecord } from '../../core/acceptance/exemption';
import { roundRecord } from '../../core/acceptance/rounds';
import { trialSheetRecord, type TrialSheet } from '../../core/evidence/trial-sheet';
import { dated } from './dated';
import type { RecordsFolder } from './folder';
import { readVoids } from './voids';

export const exemptions = dated('nothing-to-test', 'nothing-to-test', exemptionsRecord);
export const rounds = dated('rounds', 'round', roundRecord);
export const trialSheets = dated('trials', 'trial-sheet', trialSheetRecord);
export const defects = dated('defects', 'defect', defectRecord);

/** Each oldest first. */
export function readAcceptanceRecords(folder: RecordsFolder) {
  const read = {
    exemptions: exemptions.read(folder),
    rounds: rounds.read(folder),
    sheets: trialSheets.read(folder),
    defects: defects.read(folder),
  };
  const voided = new Map(readVoids(folder).records.map((record) => [record.run, record]));
  return {
    exemptions: read.exemptions.records.flatMap(exemptionsIn),
    rounds: read.rounds.records,
    sheets: read.sheets.records.map((sheet): TrialSheet => ({ ...sheet, voided: voided.get(sheet.sheet) })),
    defects: read.defects.records,
    findings: Object.values(read).flatMap(({ findings }) => findings),
  };
}

export type AcceptanceRecords = ReturnType<typeof readAcceptanceRecords>;
