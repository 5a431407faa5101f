import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { Failure } from '../../core/failure';
import { unreadable, type Finding } from '../../core/model/finding';
import { DEFAULT_SETTINGS, readSettings, SETTINGS_FILE, type Settings } from '../../core/settings';
import { DiskFile } from '../files/disk-file';
import { draftsAmong, UNFINISHED, unfinishedFolder } from '../files/drafts';
import { unlessAbsent } from '../files/errors';
import { isInside, relativePath } from '../files/paths';
import { findRepository, listPlainFolder, type Repository } from '../git';
import { RECORDS } from '../records/folder';

export const TESTING_FILE = 'TESTING.md';

/** One repository of a workspace, or its folder where there is no git. */
export interface Place {
  /** Relative to the workspace; `.` for its own. */
  path: string;
  /** The real path of the part that the user opened. Only here are files read. */
  folder: string;
  repository?: Repository;
  /** Every file that is not ignored. In a monorepo that is more than `folder` holds: a suite may depend on any. */
  files: string[];
  /** Files that some Tracebench is writing, or was when it was killed. They are not among `files`. */
  drafts: string[];
  /** The path in the workspace of a path in the repository. */
  locate: (path: string) => string;
}

export interface Layout {
  root: string;
  /** The workspace's own comes first. */
  places: Place[];
  settings: Settings;
  findings: Finding[];
}

/** Finds the repositories that make up the workspace at `root`, and their files. */
export async function readLayout(root: string): Promise<Layout> {
  const findings: Finding[] = [];
  const settings = settingsAt(root, findings);
  const places: Place[] = [];
  if (existsSync(join(root, UNFINISHED))) findings.push(unreadable(unfinishedFolder(root), UNFINISHED));

  const add = async (folder: string): Promise<void> => {
    if (places.some((place) => place.folder === folder)) return;
    const { place, nested } = await readPlace(root, folder);
    places.push(place);
    // A clone of the requirements is read before any submodule that pins the same ones.
    for (const inner of [
      ...nested.filter(isRequirements),
      ...nested.filter((inner) => !isRequirements(inner)),
    ])
      if (isRepository(inner) && !(isPin(inner) && places.some((known) => isRequirements(known.folder))))
        await add(inner);
      else if (isPin(inner) && !isRepository(inner)) findings.push(emptySubmodule(relativePath(root, inner)));
  };

  await add(root);
  for (const { path, line } of settings.repositories) {
    const folder = unlessAbsent(() => realpathSync(resolve(root, path)));
    if (folder && isRepository(folder)) await add(folder);
    else findings.push(notARepository(path, line));
  }
  const sibling = siblingOf(root);
  if (sibling && !places.some((place) => isPin(place.folder) && place.path !== '.')) await add(sibling);
  return { root, places, settings, findings };
}

/**
 * The nearest folder at or above `folder`, within its repository, that is set up as a project. A TESTING.md below
 * a folder with settings is only one of that project's suites.
 */
export function enclosingProject(folder: string): string {
  let withTesting: string | undefined;
  for (let candidate = folder; ; candidate = dirname(candidate)) {
    const holds = (name: string) => existsSync(join(candidate, name));
    if (holds(SETTINGS_FILE)) return candidate;
    if (holds(RECORDS)) return withTesting ?? candidate;
    if (holds(TESTING_FILE)) withTesting ??= candidate;
    if (isRepository(candidate)) return withTesting ?? candidate;
    if (dirname(candidate) === candidate) return withTesting ?? folder;
  }
}

export function realFolder(path: string): string {
  const folder = unlessAbsent(() => realpathSync(path));
  if (!folder) throw new Failure('not-found', `There is no folder ${path}.`, 'Check the path.');
  if (!statSync(folder).isDirectory())
    throw new Failure('invalid-input', `${path} is a file.`, 'Open the folder that holds the project.');
  return folder;
}

async function readPlace(root: string, folder: string): Promise<{ place: Place; nested: string[] }> {
  const { repository, files, nested } = await listingOf(folder);
  const drafts = await draftsAmong([...files, ...nested], () => repository?.committedPaths());
  const top = repository?.root ?? folder;
  const locate =
    top === root ? (path: string) => path : (path: string) => relativePath(root, join(top, path));
  return {
    place: {
      path: relativePath(root, folder),
      folder,
      repository,
      files: files.filter((path) => !drafts.has(path)).map(locate),
      drafts: files.filter((path) => drafts.has(path)).map(locate),
      locate,
    },
    nested: nested
      .filter((path) => !drafts.has(path))
      .map((path) => join(top, path))
      .filter((inner) => isInside(folder, inner)),
  };
}

async function listingOf(
  folder: string,
): Promise<{ repository?: Repository; files: string[]; nested: string[] }> {
  const repository = await findRepository(folder);
  if (repository) {
    const listing = await repository.listFiles();
    // A folder that the repository around it ignores is not part of that repository.
    const prefix = `${relativePath(repository.root, folder)}/`;
    if (prefix === './' || listing.files.some((file) => file.startsWith(prefix)))
      return { repository, ...listing };
  }
  return listPlainFolder(folder);
}

function settingsAt(root: string, findings: Finding[]): Settings {
  try {
    const file = DiskFile.at(SETTINGS_FILE, join(root, SETTINGS_FILE));
    return file ? readSettings(file.source()) : DEFAULT_SETTINGS;
  } catch (error) {
    findings.push(unreadable(error, SETTINGS_FILE));
    return DEFAULT_SETTINGS;
  }
}

const isRepository = (folder: string) => existsSync(join(folder, '.git'));
const isRequirements = (folder: string) => folder.endsWith('.req');
const isPin = (folder: string) => basename(folder) === 'requirements';

/** By RENAR's convention, `shop.req` and `shop.src` side by side are one project. */
function siblingOf(root: string): string | undefined {
  const sibling = root.replace(/\.(req|src)$/, (suffix) => (suffix === '.req' ? '.src' : '.req'));
  return sibling !== root && isRepository(sibling) ? realpathSync(sibling) : undefined;
}

function notARepository(path: string, line: number): Finding {
  const next = 'Clone it there, or correct the path. It must be the top of a git repository.';
  return unreadable(
    new Failure('not-found', `There is no git repository at ${path}.`, next, { line }),
    SETTINGS_FILE,
  );
}

const emptySubmodule = (path: string): Finding => ({
  rule: 'empty-submodule',
  severity: 'warning',
  message: `The submodule ${path} is not checked out, so its artifacts are not read.`,
  fix: 'Run "git submodule update --init".',
  artifact: '',
  file: `${dirname(path)}/.gitmodules`.replace(/^\.\//, ''),
  line: 1,
});

/** The name under which this user commits to the workspace. */
export async function userName({ places }: Layout): Promise<string | undefined> {
  return (await places.find(({ repository }) => repository)?.repository?.identity())?.name;
}
