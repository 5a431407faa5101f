import { join } from 'node:path';
import { z } from 'zod';
import { storedFormat } from '../files/stored-format';
import { homeFolder, readHomeFile, writeHomeFile } from './home';
import { updating } from './locks';

const MOST = 12;
const project = z.object({ path: z.string(), openedAt: z.string() });
const format = storedFormat('recent', z.object({ projects: z.array(project) }));
const file = () => join(homeFolder(), 'recent.json');

/** Newest first. */
export const recentProjects = (): z.infer<typeof project>[] => readHomeFile(file(), format)?.projects ?? [];

const replace = (path: string, first: z.infer<typeof project>[]) =>
  updating(file(), () => {
    const others = recentProjects().filter((recent) => recent.path !== path);
    return writeHomeFile(file(), format, { projects: [...first, ...others].slice(0, MOST) });
  });

export const rememberProject = (path: string): Promise<void> =>
  replace(path, [{ path, openedAt: new Date().toISOString() }]);

export const forgetProject = (path: string): Promise<void> => replace(path, []);
