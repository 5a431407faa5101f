import { newArtifacts, type Wanted } from '../../core/editing/templates';
import { editWorkspace } from '../workspace/coverage-file';
import type { Project } from '../workspace/project';
import type { Workspace } from '../workspace/workspace';

/** An id is never used twice, so the files that history has seen count as taken. */
export async function createArtifacts({ past }: Workspace, project: Project, wanted: Wanted) {
  const { layout, source, graph, findings } = project;
  const histories = await Promise.all(
    layout.places.map(async (place) => {
      const head = source.commitOf(place);
      return place.repository && head ? past.history(place.repository, head) : [];
    }),
  );
  const taken = [
    ...graph.nodes.map(({ id }) => id),
    ...findings.map(({ artifact }) => artifact),
    ...source.paths,
    ...histories.flat().flatMap(({ changes }) => changes.map(({ path }) => path)),
  ];
  const made = newArtifacts(project.conformance().subject, wanted, taken);
  await editWorkspace(
    layout,
    made.map(({ path, text }) => ({ path, before: undefined, after: text })),
  );
  return made.map(({ id, path }) => ({ id, file: path }));
}
