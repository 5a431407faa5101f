import { Failure } from '../failure';
import { folderOf, isForeign, perFile } from '../formats/criteria';
import type { SourceFile } from '../formats/format';
import { readTestingPlan } from './plan';
import type { SuiteSetting } from './settings';
import { inFolder } from './suites';
import { withinItsRepository } from './location';

const OUTLINED = /\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|cs|rb|php)$/;
const OTHER_CODE =
  /\.(?:feature|robot|bats|(?:ba|z)?sh|ps1|c|cc|cpp|cxx|mm?|swift|dart|exs|erl|scala|groovy|clj|fs|vb|hs|lua|pl|t|r|jl|zig|sql)$/i;

const CONVENTIONS = [
  /(?:[._-](?:test|spec|cy|e2e)|(?:^|\/)test-[^/]+)\.[cm]?[jt]sx?$/,
  /(?:^|\/)(?:tests?|__tests__|spec|e2e)\/.*\.(?:[cm]?[jt]sx?|py|java|kt|cs|rb|php)$/i,
  /(?:^|\/)(?:test_[^/]*|tests)\.(?:py|rb)$|_test\.(?:py|go|rb)$|_spec\.rb$/,
  /(?:Tests?|IT|Spec|TestCase)\.(?:java|kt|cs|php)$|(?:^|\/)Test[A-Z][^/]*\.(?:java|kt)$/,
  /(?:^|\/)src\/\w+Test\/.*\.(?:java|kt)$|Tests?\/.*\.cs$/,
  // Rust keeps unit tests in the file that they test.
  /\.(?:rs|feature)$/,
];

const INSTALLED = /(?:^|\/)(?:vendor|site-packages|\.venv)\//;
const NOT_RUN = /(?:^|\/)(?:_*fixtures_*|testdata|third_party)\/|^(?:dist|target)\/|\.d\.ts$/;

/** Someone else's files, or a test's data: what they hold is not said of this project. */
export const isBorrowed = (path: string): boolean =>
  isForeign(path) || INSTALLED.test(withinItsRepository(path)) || NOT_RUN.test(withinItsRepository(path));

/** If such a file declares no test, it holds none. In another language it may hold some that cannot be told apart. */
export const hasOutline = (path: string): boolean => OUTLINED.test(path);

/** Undefined when the file is faulty. Whatever runs it says why. */
export const planIn = perFile((file) => {
  try {
    return readTestingPlan(file);
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
});

/** Tells the files that hold tests. `files` are looked through for each TESTING.md. */
export function testFileMatcher(
  files: readonly SourceFile[],
  suites: readonly SuiteSetting[],
): (path: string) => boolean {
  const written = files.flatMap((file) => {
    const root = /^(.*\/|)TESTING\.md$/.exec(file.path)?.[1];
    return root === undefined ? [] : { folder: folderOf(root), plan: planIn(file) };
  });
  const listings = [...written, ...suites].flatMap(({ folder, plan }) =>
    plan?.testFiles.length ? inFolder(folder, plan.testFiles) : [],
  );
  // A glob such as `test/**` takes in pictures and data too.
  const isCode = (path: string) => hasOutline(path) || OTHER_CODE.test(path);
  return (path) =>
    isCode(path) &&
    !isForeign(path) &&
    !INSTALLED.test(withinItsRepository(path)) &&
    ((!NOT_RUN.test(withinItsRepository(path)) && CONVENTIONS.some((convention) => convention.test(path))) ||
      listings.some((lists) => lists(path)));
}
