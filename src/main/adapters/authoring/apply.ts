import type { Change } from '../../core/authoring/changes';
import { originOf, type Generation, type GenerationRecord } from '../../core/authoring/generation';
import { packOf } from '../../core/authoring/pack';
import { reviewOf, type Review } from '../../core/authoring/review';
import { Failure } from '../../core/failure';
import { sha256 } from '../files/hash';
import { editWorkspace, undoEdits } from '../workspace/coverage-file';
import type { Project } from '../workspace/project';
import type { Workspace } from '../workspace/workspace';
import { generations } from './generations';
import { dropPending } from './pending';
import { takenAtIds } from './taken-ids';

/** `fingerprint` stands for every byte that applying it would read and write. */
export async function review(workspace: Workspace, project: Project, pending: Generation) {
  const reviewed = reviewOf(project.conformance().subject, pending, await takenAtIds(workspace, project));
  return { ...reviewed, fingerprint: sha256(JSON.stringify([pending.at, reviewed.changes])) };
}

/** Writes the changes that were `shown`, and their record, or nothing. */
export async function applyGeneration(
  workspace: Workspace,
  project: Project,
  pending: Generation,
  shown: string | undefined,
) {
  const reviewed = await review(workspace, project, pending);
  const fault = reviewed.problems.find(({ severity }) => severity === 'error');
  if (fault) throw new Failure('invalid-file', `Nothing was written. ${fault.message}`, fault.fix, fault);
  if (reviewed.fingerprint !== shown)
    throw new Failure(
      'conflict',
      'The project has changed since these changes were shown, so nothing was written.',
      'Review them again, in the window or with "tracebench at review".',
    );

  const record = recordOf(pending, reviewed, packOf(project.conformance().subject).version);
  const edits = reviewed.changes.map(({ file, before, after }) => ({
    path: file,
    before: before ?? undefined,
    after,
  }));
  await editWorkspace(project.layout, edits);
  const file = await generations.store(workspace.records, record).catch(async (error: unknown) => {
    await undoEdits(project.layout, edits);
    throw error;
  });
  await dropPending(workspace.root);
  return { ...record, file };
}

function recordOf(
  pending: Generation,
  { changes, retired, evaded }: Review,
  tzVersion: string,
): GenerationRecord {
  const named = (wanted: Change['fate']) =>
    changes.flatMap(({ fate, id, file }) => (fate === wanted ? { id, file } : []));
  return {
    ...originOf(pending),
    tzVersion,
    returned: pending.files.map(({ name, text }) => ({ name, sha256: sha256(text) })),
    added: named('added'),
    restamped: named('restamped'),
    retired: retired.map((test) => ({
      id: test.id,
      file: test.file,
      key: test.key,
      evaded: evaded.includes(test),
    })),
  };
}
