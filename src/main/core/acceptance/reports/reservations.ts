/** All that stands against a clean acceptance: defects, what was not tested, limits, and the gate's conditions. */
import { groupBy, unique } from '../../collections';
import { linesFrom } from '../../documents/from-markdown';
import { worstOf } from '../../gates/gate';
import { VERDICTS } from '../../gates/result';
import { partsOf } from '../../text/blocks';
import { plainText, scanLines } from '../../text/markdown';
import { LEFT_OUT } from '../inner-contour';
import type { TrialStanding } from '../standing';
import { doubtsAbout } from './clauses';
import { outcomeOf, tableOf, toned, type Context, type Sheet } from './context';
import { VERDICT_TONES } from './frame';

export function defectsOf({ words, defects, trialOf, day }: Context): Sheet {
  return {
    name: words.defects,
    ...tableOf(
      [
        [words.defectClass, 19],
        [words.clause, 20],
        [words.trial, 12],
        [words.description, 35],
        [words.date, 14],
      ],
      defects.map((defect) => [
        [{ text: defect.class ? words.classes[defect.class] : words.unclassed, style: 'bold' }],
        defect.clauses.join('\n'),
        defect.trial ?? '',
        defect.summary ?? words.trialFailed(trialOf(defect.key)?.title ?? ''),
        day(defect.date),
      ]),
    ),
  };
}

/** Such as "2 (Major: 1, Minor: 1)". */
export function defectCountOf({ words, defects }: Context): string {
  const byClass = groupBy(defects, (defect) =>
    defect.class ? words.classes[defect.class] : words.unclassed,
  );
  const counts = Array.from(byClass, ([name, { length }]) => `${name.toLowerCase()}: ${length}`);
  return defects.length > 0 ? `${defects.length} (${counts.join(', ')})` : '0';
}

export function closedDefectsOf({ words, closedDefects, day }: Context): Sheet {
  const rows = closedDefects.map(({ clauses, summary = '', closedBecause = '', by, date }) => [
    clauses.join('\n'),
    summary,
    closedBecause,
    by,
    day(date),
  ]);
  return {
    name: words.closedDefects,
    ...tableOf(
      [
        [words.clause, 20],
        [words.description, 27],
        [words.reason, 23],
        [words.recordedBy, 16],
        [words.date, 14],
      ],
      rows,
    ),
  };
}

export function untestedOf(context: Context): Sheet {
  const { words, clauses, standing, cautions } = context;
  const rows = [
    ...clauses.flatMap((clause) => {
      const doubts = doubtsAbout(context, clause);
      return doubts.length > 0 ? [[clause.id, outcomeOf(context, clause.outcome), doubts.join('\n')]] : [];
    }),
    ...standing.documents.flatMap(({ id, clauses: own }) =>
      own
        .flatMap(({ after }) => headingsIn(after))
        .map((title) => [`${id}: ${title}`, outcomeOf(context, 'untested'), words.notAClause]),
    ),
    ...cautions.caveats
      .filter(({ kind }) => kind === 'notTested')
      .map(({ id, text }) => [id, '', linesFrom(text)]),
  ];
  return {
    name: words.notTested,
    ...tableOf(
      [
        [words.clause, 24],
        [words.result, 18],
        [words.reason, 58],
      ],
      rows,
    ),
  };
}

/** Of the topmost sections that have words in them. */
function headingsIn(markdown: string): string[] {
  const parts = partsOf(scanLines(markdown)).filter(({ lines }) =>
    lines.some(({ text, heading }) => text && !heading),
  );
  const top = Math.min(...parts.map(({ level }) => level));
  return parts.filter(({ level }) => level === top).map(({ title }) => plainText(title));
}

export function exemptOf({ words, clauses, day }: Context): Sheet {
  const rows = clauses.flatMap(({ id, exemption }) =>
    exemption ? [[id, exemption.reason, exemption.by, day(exemption.at)]] : [],
  );
  return {
    name: words.exempt,
    ...tableOf(
      [
        [words.clause, 24],
        [words.reason, 42],
        [words.recordedBy, 20],
        [words.date, 14],
      ],
      rows,
    ),
  };
}

export function limitsOf(context: Context): string[] {
  const { words, standing, cautions, repositories, settings, inner, sheets, defects } = context;
  const { limit } = words;
  const counting = (say: (count: number) => string, count: number) => count > 0 && say(count);
  const trials = (fits: (trial: TrialStanding) => unknown) => standing.trials.filter(fits).length;
  const mappers = standing.trials.flatMap(({ mappedBy }) => mappedBy ?? []);
  return [
    ...settings.knownLimits,
    ...cautions.caveats
      .filter(({ kind }) => kind === 'limitations')
      .map(({ id, text }) => `${id}: ${linesFrom(text)}`),
    ...standing.documents.filter(({ unsigned }) => unsigned).map(({ id }) => words.unsigned(id)),
    limit.scope,
    repositories.some(({ clean }) => !clean) && limit.uncommitted,
    cautions.withoutAcceptanceTests && limit.withoutAcceptanceTests,
    mappers.length > 0 && limit.mapped(unique(mappers).join(', '), mappers.length),
    counting(
      limit.witnessed,
      trials(({ outcome, mappedBy }) => outcome === 'witnessed' && !mappedBy),
    ),
    counting(
      limit.signedOff,
      trials(({ outcome, mappedBy }) => outcome === 'witnessed' && mappedBy),
    ),
    counting(
      limit.unproved,
      trials(({ outcome, proved }) => outcome === 'passed' && !proved),
    ),
    counting(
      limit.declared,
      trials(({ basis }) => basis === 'declared'),
    ),
    counting(
      limit.suiteLevel,
      trials(({ suiteLevel }) => suiteLevel),
    ),
    counting(limit.voided, cautions.voided),
    counting(limit.auditErrors, cautions.auditErrors),
    counting(limit.unreadableFiles, cautions.unreadableFiles),
    cautions.setAside.length > 0 && limit.setAside(cautions.setAside.join(', ')),
    cautions.acceptsReplays && limit.acceptsReplays,
    !inner &&
      JSON.stringify([
        standing.documents,
        standing.trials.map(({ title }) => title),
        sheets,
        defects,
      ]).includes(LEFT_OUT) &&
      limit.leftOut,
  ].filter((line) => line !== false);
}

const STATUSES = { pass: 'met', fail: 'failed', unknown: 'unknown' } as const;

export function conditionsOf({ words, conditions }: Context): Sheet {
  const known: Partial<Record<string, string>> = words.conditionText;
  const rows = Array.from(
    groupBy(conditions, ({ id }) => known[id] ?? words.conditionText.method),
    ([text, alike]) => {
      const verdict = worstOf(alike.map(({ status }) => VERDICTS[status]));
      return [text, toned(words.status[STATUSES[verdict]], VERDICT_TONES[verdict])];
    },
  );
  return {
    name: words.conditions,
    ...tableOf(
      [
        [words.condition, 78],
        [words.result, 22],
      ],
      rows,
    ),
  };
}
