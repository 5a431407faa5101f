/** The contract, clause by clause, in its own words. */
import { blocksFrom, linesFrom } from '../../documents/from-markdown';
import type { Block, Table, Text } from '../../documents/model';
import { isGreen } from '../../evidence/types';
import type { ClauseStanding, TrialStanding } from '../standing';
import { heading, muted, outcomeOf, paragraph, tableOf, toned, type Context, type Sheet } from './context';

const quoted = (markdown: string): Block[] =>
  markdown ? [{ kind: 'quote', blocks: blocksFrom(markdown) }] : [];

/** `under` gives what a report says below the words of each clause. */
export function contractOf(
  context: Context,
  under: (clause: ClauseStanding) => Block[],
  { badges }: { badges: boolean },
): Block[] {
  const { words, day, standing, clauseOf } = context;
  const clauseBlocks = (clause: ClauseStanding): Block[] => {
    const { number, title, depth, outcome, exemption } = clause;
    const amended = clause.amends.map((key) => clauseOf(key)?.id ?? key).join(', ');
    return [
      {
        kind: 'heading',
        level: depth > 1 ? 3 : 2,
        text: `${number} ${title}`.trim(),
        badge: badges && outcome ? { text: words.outcome[outcome], tone: outcome } : undefined,
      },
      ...quoted(clause.text),
      ...(amended ? [paragraph(muted(words.amends(amended)))] : []),
      ...clause.amendments
        .flatMap((key) => clauseOf(key) ?? [])
        .flatMap(({ id, text }) => [paragraph(muted(words.amendedBy(id)), true), ...quoted(text)]),
      ...(exemption
        ? [paragraph(words.nothingToTest(exemption.reason, exemption.by, day(exemption.at)))]
        : []),
      ...under(clause),
      ...(clause.after ? [paragraph(muted(words.notAClause), true), ...quoted(clause.after)] : []),
    ];
  };
  return standing.documents.flatMap(({ id, title, signedAt, preamble, clauses }) => [
    heading(1, title === id ? id : `${id}: ${title}`),
    ...(signedAt ? [paragraph(muted(words.signedOn(day(signedAt))), true)] : []),
    ...quoted(preamble),
    ...clauses.flatMap(clauseBlocks),
  ]);
}

export function resultOf({ words }: Context, { outcome, state, result }: TrialStanding): Text {
  if (outcome === 'stale' && (result === 'fail' || result === 'flaky'))
    return toned(words.lastFailed, outcome);
  if (outcome !== 'untested' && state !== 'flaky') return toned(words.outcome[outcome], outcome);
  return toned(isGreen(state) || state === 'witnessed' ? words.notCounted : words.state[state], outcome);
}

export const titleOf = ({ words }: Context, { title, negative, mappedBy }: TrialStanding): Text => [
  { text: title },
  ...(negative ? muted(` (${words.negative})`) : []),
  ...(mappedBy ? muted(` (${words.mappedBy(mappedBy)})`) : []),
];

export function trialsTable(context: Context, trials: readonly TrialStanding[]): Table {
  const { words, day } = context;
  return tableOf(
    [
      [words.trial, 13],
      [words.name, 36],
      [words.result, 17],
      [words.date, 14],
      [words.basis, 20],
    ],
    trials.map((trial) => [
      trial.id,
      titleOf(context, trial),
      resultOf(context, trial),
      day(trial.date),
      trial.basis ? words.bases[trial.basis] : '',
    ]),
  );
}

/** Why a clause has no result that counts. */
export function doubtsAbout(context: Context, clause: ClauseStanding): string[] {
  const { words } = context;
  const whyOf = ({ bars, state, lacksTeeth, mappingOutdated }: TrialStanding) => {
    const own = isGreen(state) || state === 'witnessed' ? [] : [words.state[state].toLowerCase()];
    return (
      [
        ...own,
        ...bars.map((bar) => words.bar[bar]),
        ...(mappingOutdated ? [words.mappingOutdated] : []),
      ].join('; ') || (lacksTeeth ? words.neverFailed : words.passNotCounted)
    );
  };
  return [
    ...clause.gaps.map((gap) => words.gap[gap]),
    ...context
      .trialsOf(clause)
      .filter(({ outcome }) => outcome === 'untested' || outcome === 'stale')
      .map((trial) => `${trial.id}: ${whyOf(trial)}.`),
  ];
}

export function clauseSheets(context: Context): Sheet[] {
  const { words, clauseOf, standing } = context;
  const proseRow = (id: string, text: string) =>
    text ? [[id, '', linesFrom(text), '', '', words.notAClause]] : [];
  const clauseRow = (clause: ClauseStanding) => [
    clause.id,
    clause.title,
    linesFrom(clause.text),
    outcomeOf(context, clause.outcome),
    context
      .trialsOf(clause)
      .map(({ id }) => id)
      .join(', '),
    [
      ...clause.amendments
        .flatMap((key) => clauseOf(key) ?? [])
        .map(({ id, text }) => `${words.amendedBy(id)} ${linesFrom(text)}`),
      ...doubtsAbout(context, clause),
      ...(clause.exemption ? [clause.exemption.reason] : []),
    ].join('\n'),
  ];
  const trials = trialsTable(context, standing.trials);
  const citedBy = (trial?: TrialStanding) =>
    trial?.clauses.map((key) => clauseOf(key)?.id ?? key).join('\n') ?? '';
  return [
    {
      name: context.clausesWord,
      ...tableOf(
        [
          [words.clause, 14],
          [words.name, 16],
          [words.text, 40],
          [words.result, 11],
          [words.trials, 10],
          [words.remarks, 22],
        ],
        standing.documents.flatMap(({ id, preamble, clauses }) => [
          ...proseRow(id, preamble),
          ...clauses.flatMap((clause) => [clauseRow(clause), ...proseRow(id, clause.after)]),
        ]),
      ),
    },
    {
      name: words.trials,
      columns: [{ title: words.clause, width: 20 }, ...trials.columns],
      rows: trials.rows.map((row, at) => [citedBy(standing.trials[at]), ...row]),
    },
  ];
}
