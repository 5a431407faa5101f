/** Installs, describes and removes the git hooks of each repository of a project. */
import { existsSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { isAbsolute, join, resolve } from 'node:path';
import { z } from 'zod';
import { unique } from '../../core/collections';
import { Failure } from '../../core/failure';
import {
  GUARD,
  guardScript,
  holderOf,
  HOOKS,
  linesToAdd,
  OUR_FOLDER,
  type Hook,
} from '../../core/hooks/scripts';
import type { RepositoryHooks } from '../../core/hooks/types';
import { isInside, relativePath } from '../files/paths';
import { storedFormat } from '../files/stored-format';
import { removeWhileEmpty, statOf, textOf } from '../git/disk';
import { locationAt } from '../git/location';
import { readHomeFile } from '../home/home';
import type { Layout } from '../workspace/layout';
import { chain, keptHooks, unchain, vetChain, writeIfChanged } from './chain';
import { hooksFolderOf, type HooksFolder } from './hooks-folder';

const installation = z.object({
  runtime: z.string(),
  cli: z.string(),
  /** A monorepo may hold several. */
  projects: z.array(z.string()),
  /** The hooks folders that were changed, and those of them that had to be made. */
  chained: z.array(z.string()),
  made: z.array(z.string()),
});
const format = storedFormat('hooks', installation);
const INSTALLATION = `${OUR_FOLDER}/installation.json`;

/** One repository, as a place for hooks. */
interface Site {
  path: string;
  commonDir: string;
  folder: HooksFolder;
  project: string;
  /** Whether an installed project is this one, perhaps opened from another of its repositories. */
  isThis: (project: string) => boolean;
}

async function sitesOf({ root, places }: Layout): Promise<Site[]> {
  const sites: Site[] = [];
  for (const { path, repository } of places) {
    const location = repository && locationAt(repository.root);
    if (!location) continue;
    // A relative path holds in every linked worktree, and after the clone is moved.
    const project = isInside(location.root, root) ? relativePath(location.root, root) : root;
    const isThis = (other: string) => places.some(({ folder }) => folder === resolve(location.root, other));
    sites.push({
      path,
      commonDir: location.commonDir,
      folder: await hooksFolderOf(location),
      project,
      isThis,
    });
  }
  return sites;
}

/** A project outside the repository holds all of it. */
const covers = ({ isThis }: Site, project: string) => isThis(project) || isAbsolute(project);

const installationAt = ({ commonDir }: Site) => readHomeFile(join(commonDir, INSTALLATION), format);

export const hooksStatus = async (layout: Layout): Promise<RepositoryHooks[]> =>
  (await sitesOf(layout)).map(statusOf);

function statusOf(site: Site): RepositoryHooks {
  const { path, folder, commonDir } = site;
  const status = { path, folder: folder.path, kept: keptHooks(folder.path), additions: [] };
  const installed = installationAt(site);
  if (!installed?.projects.some((project) => covers(site, project)) || !existsSync(join(commonDir, GUARD)))
    return { ...status, state: 'not-installed' };

  const missing = HOOKS.filter((hook) => !callsGuard(folder, hook));
  if (missing.length > 0 && folder.obstacle) {
    const files = statOf(folder.path)?.isDirectory() === false ? [] : missing;
    const additions = files.map((hook) => ({ file: join(folder.edited, hook), lines: linesToAdd(hook) }));
    return { ...status, state: 'manual', reason: folder.obstacle, additions };
  }
  if (missing.length > 0)
    return { ...status, state: 'broken', reason: `Git no longer runs our ${missing.join(' and ')} hook.` };
  if (!existsSync(holderOf(installed.cli)))
    return { ...status, state: 'broken', reason: `Tracebench is no longer at ${installed.cli}.` };
  return { ...status, state: 'installed' };
}

function callsGuard({ path, edited }: HooksFolder, hook: Hook): boolean {
  const file = join(path, hook);
  const isRun = existsSync(file) && (process.platform === 'win32' || isExecutable(file));
  return isRun && [file, join(edited, hook)].some((each) => textOf(each)?.includes(GUARD));
}

const isExecutable = (file: string) => (statSync(file).mode & 0o111) !== 0;

export async function installHooks(layout: Layout): Promise<void> {
  const sites = await sitesOf(layout);
  if (sites.length === 0)
    throw new Failure('unsupported', 'This project is not in a git repository.', 'Run "git init" first.');
  for (const { folder } of sites) if (!folder.obstacle) vetChain(folder.path);

  for (const site of sites) {
    const { commonDir, folder, project } = site;
    const { projects = [], chained = [], made = [] } = installationAt(site) ?? {};
    const changed = folder.obstacle ? [] : [folder.path];
    const portable = (path: string) => (isInside(commonDir, path) ? relativePath(commonDir, path) : path);
    await save(site, {
      runtime: process.execPath,
      // Every part of the build lies in one folder.
      cli: join(__dirname, 'cli.cjs'),
      projects: projects.some(site.isThis) ? projects : [...projects, project],
      chained: unique([...chained, ...changed.map(portable)]),
      made: unique([...made, ...changed.filter((path) => !existsSync(path)).map(portable)]),
    });
    for (const path of changed) await chain(path);
  }
}

export async function uninstallHooks(layout: Layout): Promise<void> {
  for (const site of await sitesOf(layout)) {
    const { commonDir, folder } = site;
    const installed = installationAt(site);
    const others = installed?.projects.filter((project) => !covers(site, project)) ?? [];
    if (installed && others.length > 0) {
      await save(site, { ...installed, projects: others });
      continue;
    }
    const folders = [...(installed?.chained ?? []), ...(folder.obstacle ? [] : [folder.path])];
    for (const path of folders) await unchain(resolve(commonDir, path));
    for (const path of installed?.made ?? []) removeWhileEmpty(resolve(commonDir, path), ['.']);
    await rm(join(commonDir, OUR_FOLDER), { recursive: true, force: true });
  }
}

async function save({ commonDir }: Site, installed: z.infer<typeof installation>): Promise<void> {
  await writeIfChanged(join(commonDir, INSTALLATION), format.write(installed));
  await writeIfChanged(join(commonDir, GUARD), guardScript(installed));
}
