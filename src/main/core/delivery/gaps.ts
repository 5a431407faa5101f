import type { Assessment } from '../assessment';
import { acceptanceTestsCiting } from '../contract-clauses';
import { IN_WORKSHEET } from '../criteria/missing';
import type { TraceNode } from '../model/node';
import { about, type Obstacle } from './obstacle';

export function gapObstacles(assessment: Assessment): Obstacle[] {
  const { graph, clauses } = assessment;
  const claims = graph.live('goal', 'requirement', 'specification');
  const worded = clauses.filter(({ clause }) => assessment.needsTests(clause));
  const criteria = graph.live('criterion').filter((one) => assessment.needsTests(one));
  if (claims.length + worded.length + criteria.length === 0) {
    const next = 'Add the contract and the requirements that derive from it.';
    return [
      {
        id: 'empty',
        weight: 'unknown',
        title: 'There is nothing to prove yet',
        next,
        keys: [],
        findings: [],
      },
    ];
  }

  const untested = (nodes: TraceNode[]) =>
    nodes.filter(
      (node) => assessment.stateOf(node) === 'untested' && assessment.causesOf(node).includes(node),
    );
  const unpaired = worded.filter(
    ({ clause }) =>
      new Set(acceptanceTestsCiting(graph, clause).map(({ check }) => check?.negative)).size < 2,
  );
  const clauseGaps =
    graph.live('acceptance-test').length > 0
      ? about(
          unpaired.map(({ clause }) => clause),
          {
            id: 'clause-unpaired',
            weight: 'unknown',
            next: 'Give each a positive and a negative acceptance test, or record in Acceptance that it has nothing to test.',
          },
          [
            'contract clause lacks its pair of acceptance tests',
            'contract clauses lack their pair of acceptance tests',
          ],
        )
      : about(
          untested(worded.map(({ clause }) => clause)),
          {
            id: 'clause-untested',
            weight: 'unknown',
            next: claims.length > 0 ? 'Derive a requirement from each, and test that.' : IN_WORKSHEET,
          },
          ['contract clause has no test', 'contract clauses have no test'],
        );
  return [
    ...clauseGaps,
    ...about(
      untested(claims),
      { id: 'claim-untested', weight: 'unknown', next: 'Add a test case for each.' },
      ['requirement has no test', 'requirements have no test'],
    ),
    ...about(
      untested(criteria),
      { id: 'criterion-unchecked', weight: 'unknown', next: 'Criteria says what each one lacks.' },
      ['criterion has no check', 'criteria have no check'],
    ),
  ];
}
