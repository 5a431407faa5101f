import { holding, shownTitle, startingWithin } from '../../testing/declared-tests';
import { WILDCARD } from '../../testing/names';
import { outlineOf } from '../../testing/outline/outline';
import { inFolder } from '../../testing/suites';
import { findTestSpan } from '../../testing/test-code';
import { planIn } from '../../testing/test-files';
import { folderOf, perFile } from '../criteria';
import type { SourceFile } from '../format';
import { placeOf, testingFile } from './paths';
import { speltInTest } from './spelling';

/** An underscore is a boundary, which `\b` would miss. */
const ID = /(?<![A-Za-z0-9])AC\d+(?![A-Za-z0-9])/g;
const REMARK = /^\s*(?:\/\/|\/?\*|#|@|\[)/;

/** A wide glob does not make the spec a test of itself. */
export function testFilesOf(root: string, files: readonly SourceFile[]): (path: string) => boolean {
  const testing = files.find(({ path }) => path === testingFile(root));
  const globs = (testing && planIn(testing)?.testFiles) ?? [];
  const matches = globs.length > 0 ? inFolder(folderOf(root), globs) : () => false;
  return (path) =>
    matches(path) && !placeOf(path) && path !== testing?.path && !path.includes('.tracebench/');
}

export interface Citation {
  id: string;
  line: number;
  /** Of the test that holds it or follows it; else of the whole file. */
  location: string;
  title?: string;
}

export const citationsIn = perFile((file): Citation[] => {
  const { path, text } = file;
  const meant = speltInTest(file).text;
  if (!/AC\d/.test(meant)) return [];
  const lines = meant.split('\n');
  return lines.flatMap((own, at) =>
    Array.from(own.matchAll(ID), ([id]) => ({ id, line: at + 1, ...testAt(path, text, lines, at + 1) })),
  );
});

function testAt(path: string, text: string, lines: string[], line: number) {
  const { declarations } = outlineOf(text);
  let code = line;
  while (REMARK.test(lines[code - 1] ?? '')) code++;
  const test = startingWithin(declarations, line, code) ?? holding(declarations, line);
  if (!test) return { location: path };
  const name = test.path.join('::');
  const isNamed = !name.includes(WILDCARD) && findTestSpan(text, name)?.line === test.line;
  return {
    location: isNamed ? `${path}::${name}` : `${path}:${test.line}`,
    title: shownTitle(test.path.at(-1) ?? ''),
  };
}
