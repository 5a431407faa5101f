import { acceptanceTestsCiting, hasOwnText } from '../../core/contract-clauses';
import { clauseFingerprint } from '../../core/evidence/fingerprint';
import { Failure } from '../../core/failure';
import { findNode } from '../../core/model/find-node';
import { listed } from '../../core/phrases';
import { sha256 } from '../files/hash';
import { exemptions } from '../records/acceptance';
import type { Project } from '../workspace/project';
import type { Workspace } from '../workspace/workspace';

interface Word {
  id: string;
  reason: string;
  withdraw: boolean;
  by: string;
}

export async function markNothingToTest(
  { records }: Workspace,
  project: Project,
  { id, reason, withdraw, by }: Word,
) {
  const { graph, assessment } = project;
  const clause = findNode(graph, id);
  const refuse = (problem: string, next: string) =>
    new Failure('invalid-input', `${clause.id} ${problem}.`, next, clause);
  if (clause.role !== 'clause' || !clause.live)
    throw refuse('is not a clause of the contract in force', 'Name one that is.');
  if (!hasOwnText(clause))
    throw refuse('is only a heading', 'It needs no test and no mark. Mark the clauses under it.');
  const tests = acceptanceTestsCiting(graph, clause).map((test) => test.id);
  if (withdraw && !assessment.exemptionOf(clause))
    throw refuse('is not marked as having nothing to test', 'There is nothing to do.');
  if (tests.length > 0)
    throw refuse(`is tested by ${listed(tests)}`, 'A clause that has a test has something to test.');

  const file = await exemptions.store(records, {
    key: clause.key,
    fingerprint: clauseFingerprint(graph, clause, sha256),
    reason,
    withdrawn: withdraw || undefined,
    by,
    at: new Date().toISOString(),
  });
  return { clause: clause.id, file };
}
