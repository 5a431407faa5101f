import type { Assessment } from '../../assessment';
import { unique } from '../../collections';
import type { TraceNode } from '../../model/node';
import { triage } from '../../triage';
import type { Chain, Claim, InnerFacts } from './facts';

const idsOf = (nodes: TraceNode[]) => unique(nodes).map(({ id }) => id);

/** From each clause down to its test cases, with where a failure is routed. */
export function chainsOf(assessment: Assessment): Pick<InnerFacts, 'chains' | 'otherClaims'> {
  const { graph } = assessment;
  const claimOf = (claim: TraceNode): Claim => ({
    id: claim.id,
    title: claim.title,
    state: assessment.stateOf(claim),
    under: idsOf(graph.targets(claim, 'parent', 'implements', 'constrained-by')),
    tests: graph
      .sources(claim, 'verifies')
      .filter(({ live, role }) => live && role === 'test')
      .map((test) => ({ id: test.id, state: assessment.stateOf(test) })),
  });
  const all = new Set(graph.live('goal', 'requirement', 'specification'));
  const diagnoses = new Map(triage(assessment).map((diagnosis) => [diagnosis.clause, diagnosis]));
  const worded = assessment.clauses.filter(({ clause }) => diagnoses.get(clause)?.summarises === false);
  const chains = worded.map(({ clause, claims }): [string, Chain] => {
    const own = unique(claims).filter((claim) => all.has(claim));
    const { route = 'undetermined', suspects = [] } = diagnoses.get(clause) ?? {};
    const readings = idsOf(own.flatMap((claim) => graph.targets(claim, 'follows')));
    return [clause.key, { route, suspects: idsOf(suspects), readings, claims: own.map(claimOf) }];
  });
  const placed = new Set(worded.flatMap(({ claims }) => claims));
  return {
    chains: new Map(chains),
    otherClaims: [...all].filter((claim) => !placed.has(claim)).map(claimOf),
  };
}
