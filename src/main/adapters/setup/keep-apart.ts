import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { Failure } from '../../core/failure';
import { readSettings, SETTINGS_FILE } from '../../core/settings';
import { setField } from '../../core/text/edit-yaml';
import { DiskFile } from '../files/disk-file';
import { applyEdits } from '../files/edit';
import { explainFileError } from '../files/errors';
import { isInside, relativePath } from '../files/paths';
import type { Layout } from '../workspace/layout';

/** Makes `path` a project that looks at this one's repository. Returns its real path. */
export async function keepApart({ places, root }: Layout, path: string): Promise<string> {
  const repository = places[0]?.repository?.root;
  const refuse = (message: string, next: string) => new Failure('invalid-input', message, next);
  if (!repository)
    throw refuse(`${root} is not in a git repository.`, 'A separate folder can only look at one that is.');
  const folder = realPlaceOf(path);
  const seen = relativePath(folder, repository);
  if (isInside(repository, folder) || isInside(folder, repository) || isAbsolute(seen))
    throw refuse(
      `${path} is not apart from the repository, or is on another drive.`,
      'Choose a folder beside it.',
    );
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw refuse(`${path} is a file.`, 'Choose a folder.');

  const settings = DiskFile.at(SETTINGS_FILE, join(folder, SETTINGS_FILE))?.source();
  if (settings && readSettings(settings).repositories.some((one) => one.path === seen)) return folder;
  if (
    existsSync(folder) &&
    readdirSync(folder).some((name) => [SETTINGS_FILE, '.git', '.tracebench'].includes(name))
  )
    throw new Failure('already-exists', `${path} holds another project.`, 'Choose a new folder.');
  try {
    await mkdir(folder, { recursive: true });
  } catch (error) {
    throw explainFileError(error);
  }
  await applyEdits(folder, [
    { path: SETTINGS_FILE, before: undefined, after: setField('', ['repositories'], [seen], SETTINGS_FILE) },
  ]);
  return folder;
}

/** Of a path that need not exist yet. */
const realPlaceOf = (path: string): string =>
  existsSync(path) || dirname(path) === path
    ? realpathSync(path)
    : join(realPlaceOf(dirname(path)), basename(path));
