import type { Output } from '../../api/contract';
import type {
  AcceptanceView,
  Defect,
  Outcome,
  Round,
  RoundsView,
  Tally,
} from '../../api/operations/acceptance';
import type { Verdict } from '../../api/views';
import { VERDICT_COLOURS } from './gates';
import { oneLine } from './run';
import { style } from './style';

const MARKS: Record<Outcome, [mark: string, words: string, colour: (text: string) => string]> = {
  passed: ['✓', 'passed', style.green],
  witnessed: ['◉', 'witnessed', style.blue],
  failed: ['✗', 'failed', style.red],
  stale: ['~', 'stale', style.yellow],
  untested: ['○', 'not tested', style.yellow],
  exempt: ['-', 'nothing to test', style.dim],
};
const WIDTH = 17;

function outcomeText(outcome: Outcome | undefined): string {
  if (!outcome) return ' '.repeat(WIDTH);
  const [mark, words, colour] = MARKS[outcome];
  return colour(`${mark} ${words}`.padEnd(WIDTH));
}

export const tallyText = (tally: Tally): string =>
  Object.entries(MARKS)
    .flatMap(([outcome, [, words]]) =>
      tally[outcome as Outcome] > 0 ? `${tally[outcome as Outcome]} ${words}` : [],
    )
    .join(', ') || 'none';

export const verdictLine = (verdict: Verdict): string =>
  `Release gate: ${VERDICT_COLOURS[verdict](verdict)}.`;

export function acceptanceText({
  documents,
  trials,
  tally,
  history,
  verdict,
  defects,
}: AcceptanceView): string[] {
  if (documents.length === 0) return ['This project has neither a contract nor criteria.'];
  const idOf = new Map(
    [...trials, ...documents.flatMap(({ clauses }) => clauses)].map(({ key, id }) => [key, id]),
  );
  const ids = (keys: string[]) => keys.map((key) => idOf.get(key) ?? key).join(', ');
  return [
    ...documents.flatMap(({ id, title, clauses }) => [
      style.bold(oneLine(`${id}  ${title}`)),
      ...clauses.map((clause) => {
        const notes = [
          ids(clause.trials),
          clause.amendments.length > 0 && `amended by ${ids(clause.amendments)}`,
          clause.exemption?.reason,
        ];
        const note = notes.filter(Boolean).join('; ');
        return `  ${outcomeText(clause.outcome)}  ${oneLine(`${clause.number} ${clause.title}`)}${note && style.dim(`  (${oneLine(note)})`)}`;
      }),
    ]),
    '',
    ...history.signed.map(({ version, id, current }) =>
      oneLine(`Revision ${version}: ${id}${current ? ' (current)' : ''}`),
    ),
    `Clauses: ${tallyText(tally)}. Open defects: ${defects.length}. ${verdictLine(verdict)}`,
  ];
}

export const defectsText = (defects: Defect[]): string[] =>
  defects.length === 0
    ? ['No defect is open.']
    : defects.map(({ id, class: name = 'unclassed', trial, clauses, summary = 'Its trial failed.' }) => {
        const about = [...clauses, trial].filter(Boolean).join(', ');
        return `${name.padEnd(9)}  ${style.dim((id?.slice(-8) ?? '').padEnd(8))}  ${style.bold(oneLine(about))}  ${oneLine(summary)}`;
      });

const roundLine = ({ name, at, build, tally }: Round) =>
  `${style.bold(oneLine(name))}  ${at.slice(0, 10)}  build ${oneLine(build)}  ${tallyText(tally)}`;

export function roundsText({ rounds, closed }: RoundsView): string[] {
  if (rounds.length === 0)
    return ['No round has been started. Start one with "tracebench trials start NAME".'];
  return [...rounds.map(roundLine), ...(closed ? [style.yellow(oneLine(closed))] : [])];
}

export const roundText = (round: Round): string[] => [
  roundLine(round),
  ...round.tests.flatMap(({ id, title, outcome, sheets }) => [
    `  ${outcomeText(outcome)}  ${style.bold(oneLine(id))}  ${oneLine(title)}`,
    ...sheets.map(({ sheet, result, witness, note, voided }) =>
      style.dim(
        `${' '.repeat(WIDTH + 4)}${oneLine(`sheet ${sheet.slice(-8)}, ${voided ? 'voided' : result}, ${witness}: ${note}`)}`,
      ),
    ),
  ]),
];

export function comparisonText({ before, after, clauses }: Output<'rounds.compare'>): string[] {
  const changed = clauses.filter(({ change }) => change !== 'same');
  return [
    style.bold(oneLine(`${before} → ${after}`)),
    ...changed.map(
      (one) =>
        `  ${one.change.padEnd(7)}  ${outcomeText(one.before)} → ${outcomeText(one.after)}  ${oneLine(`${one.id} ${one.title}`)}`,
    ),
    `Clauses: ${changed.length} changed, ${clauses.length - changed.length} as before.`,
  ];
}
