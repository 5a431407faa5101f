import { newArtifacts, type Wanted } from '../../core/editing/templates';
import { takenAtIds } from '../authoring/taken-ids';
import { editWorkspace } from '../workspace/coverage-file';
import type { Project } from '../workspace/project';
import type { Workspace } from '../workspace/workspace';
import { takenNames } from './taken-names';

export async function createArtifacts(workspace: Workspace, project: Project, wanted: Wanted) {
  const taken = await (wanted.kind === 'AT' ? takenAtIds : takenNames)(workspace, project);
  const made = newArtifacts(project.conformance().subject, wanted, taken);
  await editWorkspace(
    project.layout,
    made.map(({ path, text }) => ({ path, before: undefined, after: text })),
  );
  return made.map(({ id, path }) => ({ id, file: path }));
}
