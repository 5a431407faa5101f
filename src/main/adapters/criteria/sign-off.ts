import type { SignOff } from '../../core/evidence/sign-off';
import { isGreen } from '../../core/evidence/types';
import { awaitedBy, waitingFor } from '../../core/evidence/waiting';
import { Failure } from '../../core/failure';
import { findNode } from '../../core/model/find-node';
import { isCheck, type Check } from '../../core/model/node';
import { listed } from '../../core/phrases';
import { signOffs } from '../records/dated';
import { repositoryStates } from '../workspace/cleanliness';
import type { Project } from '../workspace/project';
import type { Snapshot } from '../workspace/snapshot';
import type { Workspace } from '../workspace/workspace';

export async function signOff(
  workspace: Workspace,
  snapshot: Project,
  { id, ...word }: Pick<SignOff, 'id' | 'result' | 'by' | 'note'>,
) {
  const check = manualCheck(snapshot, id);
  const open = awaitedBy(snapshot.graph, check).filter(
    (first) => !isGreen(snapshot.assessment.stateOf(first)),
  );
  if (open.length > 0)
    throw new Failure('invalid-input', waitingFor(open), 'Run or sign off that first.', check);
  const record: SignOff = {
    key: check.key,
    id: check.id,
    ...word,
    at: new Date().toISOString(),
    repositories: await repositoryStates(snapshot, workspace.past),
    fingerprint: snapshot.ownFingerprint(check),
    codeFingerprint: snapshot.codeFingerprint(),
  };
  return { ...record, file: await signOffs.store(workspace.records, record) };
}

function manualCheck({ graph }: Snapshot, id: string): Check {
  const node = findNode(graph, id);
  const manual = [node, ...graph.sources(node, 'verifies')]
    .filter(isCheck)
    .filter(({ live, check }) => live && check.manual !== undefined);
  const [only, ...others] = manual;
  if (!only)
    throw new Failure('invalid-input', `${node.id} has no manual check.`, 'Run its check instead.', node);
  if (others.length === 0) return only;
  throw new Failure(
    'ambiguous',
    `${node.id} has the manual checks ${listed(
      manual.map(({ key }) => key),
      8,
    )}.`,
    'Give one of those.',
  );
}
