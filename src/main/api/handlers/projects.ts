import { hasConsent } from '../../adapters/home/consent';
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { typedPath } from '../../adapters/files/paths';
import { freeDemoFolder, projectsFolder } from '../../adapters/home/home';
import { forgetProject, recentProjects, rememberProject } from '../../adapters/home/recent';
import { enclosingProject, realFolder, userName } from '../../adapters/workspace/layout';
import type { Session } from '../session';
import type { WorkspaceView } from '../views';
import type { Handlers } from './handler';
import { Failure } from '../../core/failure';

export const projectHandlers = {
  'reads.cancel'() {
    throw new Failure(
      'unsupported',
      'This engine has no thread of its own to end.',
      'Stop the program instead.',
    );
  },

  'welcome.get': () => ({
    recent: recentProjects().map((recent) => ({
      ...recent,
      name: basename(recent.path),
      missing: !existsSync(recent.path),
    })),
    projectsFolder: projectsFolder(),
    demoFolder: freeDemoFolder(),
  }),

  async 'recent.forget'({ path }) {
    await forgetProject(path);
    return null;
  },

  async 'demo.create'({ path }) {
    const { createDemo } = await import('../../adapters/demo/create-demo');
    await createDemo(typedPath(path));
    return { path: typedPath(path) };
  },

  async 'task.cancel'({ task }, { tasks }) {
    await tasks.cancel(task);
    return null;
  },

  async 'workspace.open'({ path, remember, enclosing }, { open, session }) {
    await open(folderOf(path, enclosing));
    // A list that cannot be written, on a full disk or because a newer release made it, is no reason to stay out.
    if (remember) await rememberProject(session().workspace.root).catch(() => undefined);
    return describe(session());
  },

  async 'workspace.enter'({ path, enclosing }, { open }) {
    await open(folderOf(path, enclosing));
    return null;
  },

  async 'workspace.close'(_, { open }) {
    await open(undefined);
    return null;
  },

  // As a switch, it neither starts under a run nor lets one start.
  'workspace.travel': ({ revision, repository }, { session, tasks }) =>
    tasks.start('switch', async () => {
      const open = session();
      await open.travel(revision === undefined ? undefined : await open.findRevision(revision, repository));
      return describe(open);
    }),

  'workspace.get': (_, { isOpen, session }) => (isOpen() ? describe(session()) : null),
} satisfies Partial<Handlers>;

function folderOf(path: string, enclosing: boolean): string {
  const folder = realFolder(typedPath(path));
  return enclosing ? enclosingProject(folder) : folder;
}

export async function describe(session: Session): Promise<WorkspaceView> {
  const { revision } = session;
  const { layout, tree, snapshot } = await session.scanAt(revision);
  const { editions, artifactFiles, testing } = await snapshot();
  const repositories = layout.places
    .filter(({ repository }) => repository)
    .map(async (place) => ({
      path: place.path,
      name: basename(place.folder),
      ...tree.heads.get(place),
      remote: await place.repository?.remoteUrl(),
    }));
  return {
    path: layout.root,
    name: basename(layout.root),
    editions,
    artifacts: artifactFiles.size,
    repositories: await Promise.all(repositories),
    untrusted: testing.suites !== undefined && !hasConsent(testing.consent),
    user: await userName(layout),
    revision,
  };
}
