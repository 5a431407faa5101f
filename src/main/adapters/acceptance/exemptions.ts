import { trialsBehind } from '../../core/acceptance/exemption';
import { clauseFingerprint } from '../../core/evidence/fingerprint';
import { Failure } from '../../core/failure';
import type { TraceNode } from '../../core/model/node';
import { listed } from '../../core/phrases';
import { sha256 } from '../files/hash';
import { mappableClaim } from '../mapping/link';
import { exemptions } from '../records/acceptance';
import type { Project } from '../workspace/project';
import type { Workspace } from '../workspace/workspace';

interface Word {
  ids: string[];
  reason: string;
  withdraw: boolean;
  by: string;
}

/** If one of them is refused, none is marked. */
export async function markNothingToTest(
  { records }: Workspace,
  project: Project,
  { ids, reason, withdraw, by }: Word,
) {
  const { graph } = project;
  const clauses = [...new Set(ids.map((id) => mappableClaim(graph, id)))];
  for (const clause of clauses) refuseToMark(clause, project, withdraw);

  const [first, ...others] = clauses.map((clause) => ({
    key: clause.key,
    fingerprint: clauseFingerprint(graph, clause, sha256),
  }));
  if (!first) throw new Failure('invalid-input', 'No clause was named.', 'Name one.');
  const file = await exemptions.store(records, {
    ...{ ...first, reason, withdrawn: withdraw || undefined, by, at: new Date().toISOString() },
    others: others.length > 0 ? others : undefined,
  });
  return { clauses: clauses.map(({ id }) => id), file };
}

function refuseToMark(clause: TraceNode, { graph, assessment }: Project, withdraw: boolean): void {
  const refuse = (problem: string, next: string) =>
    new Failure('invalid-input', `${clause.id} ${problem}.`, next, clause);
  const tests = trialsBehind(graph, clause).map((test) => test.id);
  if (withdraw && !assessment.exemptionOf(clause))
    throw refuse('is not marked as having nothing to test', 'There is nothing to do.');
  if (tests.length > 0)
    throw refuse(`is tested by ${listed(tests)}`, 'A clause that has a test has something to test.');
}
