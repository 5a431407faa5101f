import type { Project } from '../../adapters/workspace/project';
import type { Workspace } from '../../adapters/workspace/workspace';
import type { Session } from '../session';

/** Makes a change on what the disk holds this moment, and lets every view see it. */
export async function changing<T>(
  session: Session,
  change: (project: Project, workspace: Workspace) => Promise<T>,
): Promise<T> {
  const project = await (await session.refresh()).project();
  try {
    return await change(project, session.workspace);
  } finally {
    await session.refresh();
  }
}
