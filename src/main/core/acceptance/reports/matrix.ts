import { spansOf, type Document, type Text } from '../../documents/model';
import { titleFrom } from '../../formats/renar/parse/title';
import type { ClauseStanding } from '../standing';
import { resultOf } from './clauses';
import { muted, outcomeOf, tableOf, tableOrNone, type Context } from './context';
import type { Chain } from './facts';
import { chartOf, frameOf, particularsOf, verdictOf, warningOf } from './frame';
import { lines, withState } from './internal';

/** A row for each clause. The internal edition has the requirements and test cases in between. */
export function matrixReport(context: Context): Document {
  const { words, clauses, inner } = context;
  const innerCells = ({ readings = [], claims = [] }: Partial<Chain> = {}): Text[] => {
    const tests = new Map(claims.flatMap((claim) => claim.tests).map((test) => [test.id, test]));
    return [
      readings.join('\n'),
      lines(claims.map((claim) => withState(context, claim))),
      lines(Array.from(tests.values(), (test) => withState(context, test))),
    ];
  };
  const trialsOf = (clause: ClauseStanding) =>
    lines([
      ...context
        .trialsOf(clause)
        .map((trial) => [
          { text: `${trial.id} ` },
          ...spansOf(resultOf(context, trial)),
          ...(inner ? [] : muted(` ${trial.title}`)),
          ...(trial.mappedBy ? muted(` (${words.mappedBy(trial.mappedBy)})`) : []),
        ]),
      ...clause.gaps.map((gap) => muted(words.gap[gap])),
      ...(clause.exemption ? [muted(clause.exemption.reason)] : []),
    ]);
  const innerColumns: [string, number][] = inner
    ? [
        [words.reading, 13],
        [words.requirement, 21],
        [words.testCases, 17],
      ]
    : [];
  const matrix = tableOf(
    [
      [words.clause, 17],
      [words.name, 22],
      ...innerColumns,
      [words.trials, inner ? 19 : 47],
      [words.result, 14],
    ],
    [
      ...clauses
        .filter(({ outcome }) => outcome)
        .map((clause) => [
          clause.id,
          clause.title || titleFrom(clause.text),
          ...(inner ? innerCells(inner.chains.get(clause.key)) : []),
          trialsOf(clause),
          outcomeOf(context, clause.outcome),
        ]),
      ...(inner?.otherClaims ?? []).map((claim) => [
        words.noClause,
        claim.title,
        ...innerCells({ claims: [claim] }),
        '',
        '',
      ]),
    ],
  );
  return {
    ...frameOf(context, 'matrix'),
    landscape: true,
    warning: warningOf(context),
    cover: [verdictOf(context), particularsOf(context), chartOf(context)],
    body: [tableOrNone(matrix, words.none)],
    sheets: [{ name: words.title.matrix, ...matrix }],
  };
}
