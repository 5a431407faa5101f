import type { Assessment } from '../../assessment';
import { unique } from '../../collections';
import { triage } from '../../triage';
import type { Chain } from './facts';

/** From each clause down to its test cases, with where a failure is routed. */
export function chainsOf(assessment: Assessment): Map<string, Chain> {
  const { graph } = assessment;
  const diagnoses = new Map(triage(assessment).map((diagnosis) => [diagnosis.clause, diagnosis]));
  return new Map(
    assessment.clauses.map(({ clause, claims }) => {
      const requirements = unique(claims).filter(({ role }) => role !== 'clause' && role !== 'task');
      const { route = 'undetermined', suspects = [] } = diagnoses.get(clause) ?? {};
      const chain: Chain = {
        route,
        suspects: suspects.map(({ id }) => id),
        readings: unique(requirements.flatMap((claim) => graph.targets(claim, 'follows'))).map(
          ({ id }) => id,
        ),
        claims: requirements.map((claim) => ({
          id: claim.id,
          title: claim.title,
          state: assessment.stateOf(claim),
          tests: graph
            .sources(claim, 'verifies')
            .filter(({ live, role }) => live && role === 'test')
            .map((test) => ({ id: test.id, state: assessment.stateOf(test) })),
        })),
      };
      return [clause.key, chain];
    }),
  );
}
