import { realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Failure } from '../../core/failure';
import { unlessAbsent } from '../files/errors';
import { isInside, relativePath } from '../files/paths';
import { RECORDS } from '../records/folder';
import type { Snapshot } from './snapshot';

/** Where in the workspace a report would lie, if it would. It may not replace an artifact, a setting or a record. */
export function outputPath(
  { layout: { root }, artifactFiles, testing }: Snapshot,
  file: string,
): string | undefined {
  const real = join(unlessAbsent(() => realpathSync(dirname(file))) ?? dirname(file), basename(file));
  if (!isInside(root, real)) return undefined;
  const path = relativePath(root, real);
  const isSetting = path === testing.file || (testing.suites !== undefined && testing.files.includes(path));
  if (!artifactFiles.has(path) && !isSetting && !path.startsWith(`${RECORDS}/`)) return path;
  throw new Failure(
    'already-exists',
    `${path} is a part of the project, and a report would replace it.`,
    'Choose another file.',
  );
}
