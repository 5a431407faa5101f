import { TestFinder } from '../../core/mapping/suggest';
import type { SourceFile } from '../../core/formats/format';
import type { Snapshot } from '../workspace/snapshot';

let last: { files: SourceFile[]; finder: TestFinder } | undefined;

/** Every link makes a new snapshot, so the index is kept for as long as the test files are the same. */
export async function testFinderOf({ source, isTestFile, artifactFiles }: Snapshot): Promise<TestFinder> {
  const { files } = await source.load(
    source.paths.filter((path) => isTestFile(path) && !artifactFiles.has(path)),
  );
  const known = last;
  if (known?.files.length === files.length && files.every((file, at) => file === known.files[at]))
    return known.finder;
  last = { files, finder: new TestFinder(files) };
  return last.finder;
}
