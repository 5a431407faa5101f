/** The programme that the client sees before the trials. Printed, it is the trial sheets too. */
import { linesFrom } from '../../documents/from-markdown';
import { spansOf, type Block, type Document, type Span } from '../../documents/model';
import type { Gap } from '../outcome';
import type { ClauseStanding, TrialStanding } from '../standing';
import { contractOf, titleOf } from './clauses';
import { paragraph, tableOf, type Context } from './context';
import { frameOf, particularsOf, signaturesOf } from './frame';

export function programmeReport(context: Context): Document {
  const { words, clauses, standing } = context;
  const lacking = clauses.filter(({ gaps }) => gaps.some(isOfProgramme)).length;
  const procedureOf = ({ procedure }: TrialStanding): [string, string][] => [
    [words.preconditions, linesFrom(procedure.preconditions ?? '')],
    [words.steps, linesFrom(procedure.steps ?? '')],
    [words.expected, linesFrom(procedure.pass ?? '')],
    [words.failsIf, linesFrom(procedure.fail ?? '')],
  ];
  const trialBlocks = (trial: TrialStanding): Block[] => [
    paragraph(
      [{ text: `${trial.id} ` }, ...spansOf(titleOf(context, trial))].map((span): Span => ({
        style: 'bold',
        ...span,
      })),
      true,
    ),
    ...[procedureOf(trial).filter(([, text]) => text)].flatMap((rows) =>
      rows.length > 0 ? { kind: 'facts' as const, rows } : [],
    ),
    {
      kind: 'form',
      label: `${trial.id}: ${words.result.toLowerCase()}`,
      options: [words.outcome.passed, words.outcome.failed],
      lines: [words.observed, `${words.witness}, ${words.build.toLowerCase()}, ${words.date.toLowerCase()}`],
    },
  ];
  const gapsOf = ({ gaps }: ClauseStanding) => gaps.filter(isOfProgramme).map((gap) => words.gap[gap]);
  const rowsOf = (clause: ClauseStanding) => {
    const own = [clause.id, linesFrom(clause.text)];
    const notes = [
      ...gapsOf(clause),
      ...(clause.exemption ? [`${words.outcome.exempt}: ${clause.exemption.reason}`] : []),
    ];
    return [
      ...context
        .trialsOf(clause)
        .map((trial) => [
          ...own,
          trial.id,
          titleOf(context, trial),
          ...procedureOf(trial).map(([, text]) => text),
          '',
          '',
        ]),
      ...notes.map((note) => [...own, '', note, '', '', '', '', '', '']),
    ];
  };
  return {
    ...frameOf(context, 'programme'),
    warning: lacking > 0 ? { text: `${words.withoutTrials}: ${lacking}.`, tone: 'stale' } : undefined,
    cover: [
      paragraph(words.programmeText),
      particularsOf(
        context,
        [context.clausesWord, String(clauses.filter(({ outcome }) => outcome).length)],
        [words.trials, String(standing.trials.length)],
      ),
    ],
    body: [
      ...contractOf(
        context,
        (clause) => [
          ...context.trialsOf(clause).flatMap(trialBlocks),
          ...gapsOf(clause).map((gap) => paragraph(gap)),
        ],
        { badges: false },
      ),
      ...signaturesOf(context, words.programmeAgreed),
    ],
    sheets: [
      {
        name: words.trials,
        ...tableOf(
          [
            [words.clause, 12],
            [words.text, 30],
            [words.trial, 7],
            [words.name, 18],
            [words.preconditions, 20],
            [words.steps, 24],
            [words.expected, 20],
            [words.failsIf, 20],
            [words.observed, 20],
            [words.witness, 12],
          ],
          clauses.flatMap(rowsOf),
        ),
      },
    ],
  };
}

const isOfProgramme = (gap: Gap) => gap !== 'method' && gap !== 'rejected';
