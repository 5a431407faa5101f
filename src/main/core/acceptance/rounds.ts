/** Named rounds of trials. A round keeps the programme and the results of its own time, and never goes stale. */
import { z } from 'zod';
import { groupBy } from '../collections';
import { objectionsTo, type Run } from '../evidence/run';
import { signOffRecord } from '../evidence/sign-off';
import type { TrialSheet } from '../evidence/trial-sheet';
import { Failure } from '../failure';
import { listed } from '../phrases';
import { BARS, clauseOutcome, GAPS, tallyOf, trialOutcome, type Outcome, type Tally } from './outcome';

export const roundRecord = z.object({
  id: z.string().regex(/^[\w-]+$/),
  name: z.string().min(1),
  /** What is presented, such as a version number. */
  build: z.string().min(1),
  codeFingerprint: z.string(),
  revisions: z.array(z.string()),
  repositories: signOffRecord.shape.repositories,
  tests: z.array(
    z.object({
      ...{ key: z.string(), id: z.string(), title: z.string(), fingerprint: z.string() },
      bars: z.array(z.enum(BARS)),
      /** Its code checks nothing. */
      empty: z.boolean(),
    }),
  ),
  clauses: z.array(
    z.object({
      key: z.string(),
      id: z.string(),
      title: z.string(),
      tests: z.array(z.string()),
      gaps: z.array(z.enum(GAPS)),
    }),
  ),
  by: z.string().min(1),
  at: z.iso.datetime(),
});

export type RoundRecord = z.infer<typeof roundRecord>;

export interface Round extends Omit<RoundRecord, 'tests' | 'clauses'> {
  tests: { key: string; id: string; title: string; outcome: Outcome; sheets: TrialSheet[] }[];
  clauses: { key: string; id: string; title: string; tests: string[]; outcome: Outcome }[];
  runs: string[];
  /** Of its tests. */
  tally: Tally;
}

export function roundOf(
  record: RoundRecord,
  allRuns: readonly Run[],
  allSheets: readonly TrialSheet[],
): Round {
  const runs = allRuns.filter(({ round, voided }) => round === record.id && !voided);
  const seen = groupBy(
    runs.flatMap((run) => run.results.map((result) => ({ ...result, run }))),
    ({ key }) => key,
  );
  const sheetsOf = groupBy(
    allSheets.filter(({ round }) => round === record.id),
    ({ key }) => key,
  );
  const tests = record.tests.map(({ key, id, title, bars, empty }) => {
    const [results, sheets] = [seen.get(key) ?? [], sheetsOf.get(key) ?? []];
    const witnessed = sheets.filter(({ voided }) => !voided);
    const failed = [...results, ...witnessed].some(({ result }) => result === 'fail' || result === 'flaky');
    // A round may run the acceptance tests alone, though the gate wants the whole suite.
    const passed =
      !empty &&
      results.some(
        ({ result, run }) => result === 'pass' && objectionsTo({ ...run, selection: 'suite' }).length === 0,
      );
    const state = failed
      ? 'failed'
      : passed && bars.length === 0
        ? 'passed'
        : witnessed.length > 0
          ? 'witnessed'
          : 'not-run';
    return { key, id, title, sheets, outcome: trialOutcome({ state, counts: true }, bars) };
  });
  const outcomes = new Map(tests.map(({ key, outcome }) => [key, outcome]));
  return {
    ...record,
    tests,
    clauses: record.clauses.map(({ gaps, ...clause }) => ({
      ...clause,
      outcome: clauseOutcome(
        clause.tests.map((key) => outcomes.get(key) ?? 'untested'),
        gaps,
      ),
    })),
    runs: runs.map(({ id }) => id),
    tally: tallyOf([...outcomes.values()]),
  };
}

export function findRound<T extends Pick<RoundRecord, 'id' | 'name'>>(rounds: readonly T[], name: string): T {
  const found = rounds.findLast(
    (round) => round.id === name || round.name.toLowerCase() === name.toLowerCase(),
  );
  if (found) return found;
  const known =
    rounds.length > 0
      ? `There are: ${listed(
          rounds.map((round) => `"${round.name}"`),
          8,
        )}.`
      : START;
  throw new Failure('not-found', `There is no round "${name}".`, known);
}

export const START = 'Start one under Acceptance → Trials, or with "tracebench trials start".';

export interface RoundChange {
  key: string;
  id: string;
  title: string;
  /** Absent where the round's programme did not have the clause. */
  before?: Outcome;
  after?: Outcome;
  change: 'broken' | 'fixed' | 'changed' | 'added' | 'removed' | 'same';
}

/** By clause, since regeneration gives the tests new ids. */
export function compareRounds(earlier: Round, later: Round): RoundChange[] {
  const byKey = ({ clauses }: Round) => new Map(clauses.map((clause) => [clause.key, clause]));
  const [then, now] = [byKey(earlier), byKey(later)];
  return [...later.clauses, ...earlier.clauses.filter(({ key }) => !now.has(key))].map(
    ({ key, id, title }) => {
      const [before, after] = [then.get(key)?.outcome, now.get(key)?.outcome];
      return { key, id, title, before, after, change: changeOf(before, after) };
    },
  );
}

function changeOf(before?: Outcome, after?: Outcome): RoundChange['change'] {
  if (!before || !after) return after ? 'added' : 'removed';
  if (before === after) return 'same';
  if (after === 'failed') return 'broken';
  return before === 'failed' && after !== 'untested' ? 'fixed' : 'changed';
}
