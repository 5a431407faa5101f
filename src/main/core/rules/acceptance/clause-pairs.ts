import { isCheck, type Check, type TraceNode } from '../../model/node';
import { perSubject } from '../subject';

export interface ClausePair {
  clause: TraceNode;
  positive: Check[];
  negative: Check[];
}

/** Every clause in force that needs tests, and the live ATs that cite it directly. */
export const clausePairsOf = perSubject(({ graph, assessment }): ClausePair[] =>
  graph
    .live('clause')
    .filter((clause) => assessment.needsTests(clause))
    .map((clause) => {
      const tests = graph
        .sources(clause, 'verifies')
        .filter(isCheck)
        .filter(({ live, role }) => live && role === 'acceptance-test');
      return {
        clause,
        positive: tests.filter(({ check }) => !check.negative),
        negative: tests.filter(({ check }) => check.negative),
      };
    }),
);
