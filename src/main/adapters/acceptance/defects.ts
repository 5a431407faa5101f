import type { DefectClass, DefectRecord } from '../../core/acceptance/defects';
import { Failure } from '../../core/failure';
import { findNode } from '../../core/model/find-node';
import { defects } from '../records/acceptance';
import { newRecordId } from '../records/folder';
import type { Project } from '../workspace/project';
import type { Workspace } from '../workspace/workspace';
import { readStanding } from './read-standing';

const CAN_HAVE_DEFECTS = ['clause', 'criterion', 'acceptance-test', 'check'];

/** `id` is that of an open defect, or of the trial or the clause that has it. */
async function named(workspace: Workspace, project: Project, id: string) {
  const open = (await readStanding(workspace, project)).defects;
  const byId = open.find((defect) => id.length >= 8 && defect.id?.endsWith(id));
  if (byId) return { key: byId.key, found: [byId], isOne: true };
  const node = findNode(project.graph, id);
  if (!CAN_HAVE_DEFECTS.includes(node.role))
    throw new Failure(
      'invalid-input',
      `${node.id} is neither a trial nor a clause.`,
      'Name one of those.',
      node,
    );
  return {
    key: node.key,
    found: open.filter(({ key }) => key === node.key),
    isOne: node.check !== undefined,
  };
}

async function store(
  { records }: Workspace,
  record: Omit<DefectRecord, 'at' | 'defect'> & { defect?: string },
) {
  const at = new Date();
  const defect = record.defect ?? newRecordId(at);
  return { defect, file: await defects.store(records, { ...record, defect, at: at.toISOString() }) };
}

/** A trial has one defect, which this classes anew. A clause may have many, and this adds one. */
export async function recordDefect(
  workspace: Workspace,
  project: Project,
  { id, ...given }: { id: string; class: DefectClass; summary?: string; by: string },
) {
  const { key, found, isOne } = await named(workspace, project, id);
  const known = isOne ? found[0] : undefined;
  const summary = given.summary ?? known?.summary;
  if (!known && summary === undefined)
    throw new Failure('invalid-input', `${id} has no failure to class.`, 'Describe the defect.');
  return store(workspace, { ...given, key, summary, defect: known?.id });
}

export async function closeDefect(
  workspace: Workspace,
  project: Project,
  { id, reason, by }: { id: string; reason: string; by: string },
) {
  const {
    key,
    found: [defect, other],
  } = await named(workspace, project, id);
  if (!defect)
    throw new Failure('not-found', `${id} has no open defect.`, '"tracebench defects" lists them.');
  if (other)
    throw new Failure(
      'ambiguous',
      `${id} has several open defects.`,
      'Give the id that "tracebench defects" lists.',
    );
  if (defect.failing)
    throw new Failure(
      'conflict',
      `${defect.trial ?? id} failed when it was last tried.`,
      'Only a pass closes this defect.',
    );
  return store(workspace, {
    key,
    defect: defect.id,
    class: defect.class,
    summary: defect.summary,
    closedBecause: reason,
    by,
  });
}
