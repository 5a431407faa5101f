import { typedPath } from '../../adapters/files/paths';
import { rememberProject } from '../../adapters/home/recent';
import { keepApart } from '../../adapters/setup/keep-apart';
import { readIds } from '../../adapters/setup/read-ids';
import { survey } from '../../adapters/setup/survey';
import { changing } from './changing';
import type { Handlers } from './handler';
import { describe } from './projects';

export const guideHandlers = {
  'guide.get': async (_, { session }) => survey(session().workspace, await session().project()),

  async 'guide.read-ids'(setting, { session }) {
    await changing(session(), (project) => readIds(project, setting));
    return null;
  },

  async 'guide.keep-apart'({ path, remember }, { session, open }) {
    const folder = await keepApart((await session().refresh()).layout, typedPath(path));
    await open(folder);
    if (remember) await rememberProject(folder);
    return describe(session());
  },
} satisfies Partial<Handlers>;
