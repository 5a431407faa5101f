import { z } from 'zod';
import type { TrialSheet } from '../evidence/trial-sheet';
import type { Standing, TrialStanding } from './standing';

/** Gravest first. A class never relaxes the release gate. */
export const DEFECT_CLASSES = ['critical', 'major', 'moderate', 'minor'] as const;
export type DefectClass = (typeof DEFECT_CLASSES)[number];

/** A later record with the same `defect` changes or closes it. `key` is that of a trial or a clause. */
export const defectRecord = z.object({
  defect: z.string(),
  key: z.string(),
  class: z.enum(DEFECT_CLASSES).optional(),
  summary: z.string().optional(),
  closedBecause: z.string().optional(),
  by: z.string().min(1),
  at: z.iso.datetime(),
});

export type DefectRecord = z.infer<typeof defectRecord>;

export interface Defect {
  /** Absent, as is `class`, for a failure that nobody has classed. */
  id?: string;
  class?: DefectClass;
  key: string;
  trial?: string;
  clauses: string[];
  summary?: string;
  /** Its trial failed when it was last tried. Only a pass closes it. */
  failing: boolean;
  date?: string;
}

const lastFailed = ({ result }: TrialStanding) => result === 'fail' || result === 'flaky';
const isAfter = (date: string | undefined, other: string) => Date.parse(date ?? '') > Date.parse(other);

/** Every trial that last failed, and whatever people have recorded and not closed. Both lists come oldest first. */
export function openDefects(
  { trials, documents }: Standing,
  records: readonly DefectRecord[],
  sheets: readonly TrialSheet[],
): Defect[] {
  const trialOf = new Map(trials.map((trial) => [trial.key, trial]));
  const lastSheets = new Map(sheets.flatMap((sheet) => (sheet.voided ? [] : [[sheet.key, sheet]])));
  const failedSheet = (key: string) => [lastSheets.get(key)].find((sheet) => sheet?.result === 'fail');
  const clauseIds = new Map(documents.flatMap(({ clauses }) => clauses.map(({ key, id }) => [key, id])));
  const about = (key: string) => {
    const trial = trialOf.get(key);
    const clauses = (trial?.clauses ?? (clauseIds.has(key) ? [key] : [])).map(
      (one) => clauseIds.get(one) ?? one,
    );
    const failing = trial !== undefined && lastFailed(trial);
    return { key, trial: clauseIds.has(key) ? undefined : (trial?.id ?? key), clauses, failing };
  };

  // What a witness saw fail, an automated test may have been passing all along.
  const isMended = ({ key, at }: DefectRecord) => {
    const trial = trialOf.get(key);
    return (
      trial?.result === 'pass' &&
      trial.state !== 'unconfirmed' &&
      isAfter(trial.date, at) &&
      !failedSheet(key)
    );
  };
  const latest = [...new Map(records.map((record) => [record.defect, record])).values()];
  const recorded = latest
    .filter((record) => !record.closedBecause && !isMended(record))
    .map(({ defect, key, summary, at, class: name }) => ({
      ...about(key),
      id: defect,
      class: name,
      summary,
      date: at,
    }));

  const unrecorded = trials.flatMap((trial) => {
    const { key } = trial;
    const sheet = failedSheet(key);
    const isClosed = (at: string) =>
      latest.some((one) => one.key === key && one.closedBecause && isAfter(one.at, at));
    const isOpen = lastFailed(trial) || (sheet !== undefined && !isClosed(sheet.at));
    if (!isOpen || recorded.some((one) => one.key === key)) return [];
    return {
      ...about(key),
      summary: (trial.sheet ?? sheet)?.note,
      date: lastFailed(trial) ? trial.date : sheet?.at,
    };
  });
  const rank = (defect: Defect) =>
    defect.class ? DEFECT_CLASSES.indexOf(defect.class) : DEFECT_CLASSES.length;
  return [...recorded, ...unrecorded].sort((a, b) => rank(a) - rank(b));
}
