import { z } from 'zod';
import { unique } from '../collections';
import type { TrialSheet } from '../evidence/trial-sheet';
import type { RoundRecord } from './rounds';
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

/** Each oldest first. */
export interface DefectFacts {
  defects: readonly DefectRecord[];
  sheets: readonly TrialSheet[];
  rounds: readonly RoundRecord[];
}

const lastFailed = ({ result }: TrialStanding) => result === 'fail' || result === 'flaky';
const latestOf = (records: readonly DefectRecord[]) => [
  ...new Map(records.map((record) => [record.defect, record])).values(),
];
const rank = (defect: Defect) =>
  defect.class ? DEFECT_CLASSES.indexOf(defect.class) : DEFECT_CLASSES.length;

/** Every trial that last failed, and whatever people have recorded and not closed. */
export function openDefects(standing: Standing, facts: DefectFacts): Defect[] {
  const { trialOf, about } = subjectsIn(standing, facts);
  const isMended = ({ key, at }: DefectRecord) => {
    const { result, state, date = '' } = trialOf.get(key) ?? {};
    return result === 'pass' && state !== 'unconfirmed' && Date.parse(date) > Date.parse(at);
  };
  const latest = latestOf(facts.defects);
  const recorded = latest
    .filter((record) => !record.closedBecause && !isMended(record))
    .map(({ defect, key, summary, at, class: name }) => ({
      ...about(key),
      id: defect,
      class: name,
      summary,
      date: at,
    }));
  const failing = standing.trials
    .filter((trial) => lastFailed(trial) && !recorded.some(({ key }) => key === trial.key))
    .map(({ key, sheet, date }) => ({ ...about(key), summary: sheet?.note, date }));
  // Regeneration retires a trial, and not what a witness saw in it.
  const lastSheets = new Map(facts.sheets.flatMap((sheet) => (sheet.voided ? [] : [[sheet.key, sheet]])));
  const outlived = [...lastSheets.values()]
    .filter(
      ({ key, result }) => result === 'fail' && !trialOf.has(key) && !recorded.some((one) => one.key === key),
    )
    .filter(({ key, at }) => !latest.some((one) => one.key === key && Date.parse(one.at) > Date.parse(at)))
    .map(({ key, note, at }) => ({ ...about(key), summary: note, date: at }));
  return [...recorded, ...failing, ...outlived].sort((a, b) => rank(a) - rank(b));
}

export type ClosedDefect = Defect & Pick<DefectRecord, 'closedBecause' | 'by'>;

/** Those that were closed on a person's word, and not by a pass. */
export function closedDefects(standing: Standing, facts: DefectFacts): ClosedDefect[] {
  const { about } = subjectsIn(standing, facts);
  return latestOf(facts.defects)
    .filter(({ closedBecause }) => closedBecause)
    .map(({ key, summary, closedBecause, by, at, class: name }) => ({
      ...about(key),
      class: name,
      summary,
      closedBecause,
      by,
      date: at,
    }));
}

function subjectsIn({ trials, documents }: Standing, { rounds }: DefectFacts) {
  const trialOf = new Map(trials.map((trial) => [trial.key, trial]));
  const clauseIds = new Map(documents.flatMap(({ clauses }) => clauses.map(({ key, id }) => [key, id])));
  const onceTestedBy = (key: string) =>
    unique(
      rounds.flatMap(({ clauses }) =>
        clauses.flatMap((clause) => (clause.tests.includes(key) ? clause.key : [])),
      ),
    );
  const about = (key: string) => {
    const trial = trialOf.get(key);
    const clauses = clauseIds.has(key) ? [key] : (trial?.clauses ?? onceTestedBy(key));
    return {
      key,
      trial: clauseIds.has(key) ? undefined : (trial?.id ?? key),
      clauses: clauses.map((clause) => clauseIds.get(clause) ?? clause),
      failing: trial !== undefined && lastFailed(trial),
    };
  };
  return { trialOf, about };
}
