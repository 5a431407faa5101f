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

  const at = new Date().toISOString();
  const marked = [];
  for (const clause of clauses) {
    const fingerprint = clauseFingerprint(graph, clause, sha256);
    const record = { key: clause.key, fingerprint, reason, withdrawn: withdraw || undefined, by, at };
    marked.push({ clause: clause.id, file: await exemptions.store(records, record) });
  }
  return marked;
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
