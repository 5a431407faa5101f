import type { Blob } from '../workspace/past';
import type { Project } from '../workspace/project';
import type { Workspace } from '../workspace/workspace';

/** Every version of every file that the project's history has seen. */
export async function pastFiles({ past }: Workspace, { layout, source }: Project): Promise<Blob[]> {
  const histories = await Promise.all(
    layout.places.map(async (place) => {
      const { repository } = place;
      const head = source.commitOf(place);
      if (!repository || !head) return [];
      const changes = (await past.history(repository, head)).flatMap((commit) => commit.changes);
      return changes.flatMap(({ path, after }) => (after ? { repository, path, oid: after } : []));
    }),
  );
  return histories.flat();
}

/** An id is never used twice, so the files that history has seen count as taken. */
export async function takenNames(workspace: Workspace, project: Project): Promise<string[]> {
  const { source, graph, findings } = project;
  return [
    ...graph.nodes.map(({ id }) => id),
    ...findings.map(({ artifact }) => artifact),
    ...source.paths,
    ...(await pastFiles(workspace, project)).map(({ path }) => path),
  ];
}
