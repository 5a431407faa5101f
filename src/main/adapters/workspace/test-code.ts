import { posix } from 'node:path';
import { unique } from '../../core/collections';
import { memoise } from '../../core/memoise';
import type { Check } from '../../core/model/node';
import { parseLocation } from '../../core/testing/location';
import { findTestSpan } from '../../core/testing/test-code';
import type { TestCode } from '../../core/testing/types';
import type { FileSource } from './file-source';

/** Loads the files that these checks' locations name, and returns the look-up of each check's code. */
export async function loadTestCode(
  checks: readonly Check[],
  folders: readonly string[],
  source: FileSource,
): Promise<(check: Check) => TestCode | undefined> {
  const finderFrom = memoise((paired: string | undefined) =>
    memoise((path: string) =>
      [...(paired ? [paired] : []), ...folders]
        .map((folder) => posix.join(folder, path))
        .find((one) => source.mayRead(one)),
    ),
  );
  const fileOf = memoise((check: Check) => {
    if (check.check.location === undefined) return undefined;
    return finderFrom(pairedCodeFolder(check.file))(parseLocation(check.check.location).path);
  });
  const { files } = await source.load(unique(checks.flatMap((check) => fileOf(check) ?? [])));
  const texts = new Map(files.map(({ path, text }) => [path, text]));

  return memoise((check: Check) => {
    const file = fileOf(check);
    const text = file === undefined ? undefined : texts.get(file);
    if (file === undefined || text === undefined) return undefined;
    const { name } = parseLocation(check.check.location ?? '');
    return { file, text, name, span: name === undefined ? undefined : findTestSpan(text, name) };
  });
}

/** The code of a test case in `mail.req` is in `mail.src`, whatever other repositories have a file of that name. */
function pairedCodeFolder(artifactFile: string): string | undefined {
  const project = /^(.*)\.req\//.exec(artifactFile)?.[1];
  return project === undefined ? undefined : `${project}.src`;
}
