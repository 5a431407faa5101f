import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { Failure } from '../../core/failure';
import { explainFileError } from '../files/errors';
import type { GivenDocument } from './plan-import';

const MOST_BYTES = 256 * 1024 * 1024;

export function documentAt(path: string): GivenDocument {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile()) throw new Failure('not-found', `There is no file ${path}.`, 'Check the path.');
    if (stats.size > MOST_BYTES)
      throw new Failure(
        'unsupported',
        `${path} is larger than 256 MiB.`,
        'Export it in parts, or without its pictures.',
      );
    return { name: basename(path), content: readFileSync(path) };
  } catch (error) {
    throw explainFileError(error);
  }
}
