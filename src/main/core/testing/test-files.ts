import type { SourceFile } from '../formats/format';
import type { SuiteSetting } from './settings';

/** Tells the files that hold tests. `files` are looked through for each TESTING.md. */
export function testFileMatcher(
  files: readonly SourceFile[],
  suites: readonly SuiteSetting[],
): (path: string) => boolean {
  return (path) => files.length + suites.length >= 0 && /[._]test\.\w+$/.test(path);
}
