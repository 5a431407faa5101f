/** What every part of a report is written with. */
import type { Block, Document, Span, Table, Text, Tone } from '../../documents/model';
import type { Outcome } from '../outcome';
import type { ClauseStanding, TrialStanding } from '../standing';
import { ENGLISH, type Words } from './english';
import type { ReportFacts } from './facts';
import { RUSSIAN } from './russian';

export interface Context extends ReportFacts {
  words: Words;
  /** Days are those of UTC, as in the records. */
  day: (moment: string | undefined) => string;
  clauses: ClauseStanding[];
  clauseOf: (key: string) => ClauseStanding | undefined;
  trialOf: (key: string) => TrialStanding | undefined;
  trialsOf: (clause: ClauseStanding) => TrialStanding[];
  /** "Clauses", or "Criteria" where those stand in for them. */
  clausesWord: string;
}

export function contextOf(facts: ReportFacts): Context {
  const words = { en: ENGLISH, ru: RUSSIAN }[facts.settings.language];
  const dates = new Intl.DateTimeFormat(words.locale, {
    ...{ day: '2-digit', year: 'numeric', timeZone: 'UTC' },
    month: words === ENGLISH ? 'short' : '2-digit',
  });
  const clauses = facts.standing.documents.flatMap((document) => document.clauses);
  const clausesByKey = new Map(clauses.map((clause) => [clause.key, clause]));
  const trials = new Map(facts.standing.trials.map((trial) => [trial.key, trial]));
  return {
    ...facts,
    words,
    day(moment = '') {
      const time = Date.parse(moment.slice(0, 10));
      return Number.isNaN(time) ? moment : dates.format(time);
    },
    clauses,
    clauseOf: (key) => clausesByKey.get(key),
    trialOf: (key) => trials.get(key),
    trialsOf: (clause) => clause.trials.flatMap((key) => trials.get(key) ?? []),
    clausesWord: facts.standing.revisions.length === 0 && clauses.length > 0 ? words.criteria : words.clauses,
  };
}

/** A table that a printed report shows under its name, and a workbook as a sheet. */
export type Sheet = Document['sheets'][number];

export const tableOf = (columns: [title: string, width: number][], rows: Text[][]): Table => ({
  columns: columns.map(([title, width]) => ({ title, width })),
  rows,
});

export const heading = (level: 1 | 2 | 3, text: string, newPage?: boolean): Block => ({
  kind: 'heading',
  level,
  text,
  newPage,
});
export const paragraph = (text: Text, leadIn?: boolean): Block => ({ kind: 'paragraph', text, leadIn });
export const muted = (text: string): Span[] => [{ text, style: 'muted' }];
export const code = (text: string): Span[] => [{ text, style: 'code' }];
export const toned = (text: string, tone: Tone): Span[] => [{ text, tone }];
export const outcomeOf = ({ words }: Context, outcome?: Outcome): Text =>
  outcome ? toned(words.outcome[outcome], outcome) : '';

export const tableOrNone = ({ columns, rows }: Table, none: string): Block =>
  rows.length > 0 ? { kind: 'table', columns, rows } : paragraph(none);

/** Nothing when it has no rows. */
export const section = (level: 1 | 2, { name, columns, rows }: Sheet): Block[] =>
  rows.length > 0 ? [heading(level, name), { kind: 'table', columns, rows }] : [];
