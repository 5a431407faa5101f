import { unique } from '../../core/collections';
import { isCited } from '../../core/model/node';
import { artifactMatcher, furtherFiles, readFormats, withCitedTests } from '../../core/read-formats';
import { testFileMatcher } from '../../core/testing/test-files';
import { sensorChoices } from '../records/dated';
import { RECORDS, RecordsFolder } from '../records/folder';
import type { FileSource } from './file-source';
import type { Layout } from './layout';

export const isRecord = (path: string): boolean => `/${path}`.includes(`/${RECORDS}/`);

/** The artifacts, then the tests that cite them. */
export async function readGraph({ root, settings }: Layout, source: FileSource) {
  const mayBeArtifact = artifactMatcher(settings);
  const loaded = await source.load(source.paths.filter((path) => mayBeArtifact(path) && !isRecord(path)));
  const choices = sensorChoices.read(new RecordsFolder(root));
  const further = await source.load(furtherFiles(loaded.files, source.paths));
  let read = readFormats(loaded.files, further.files, choices.records, settings);

  const isTestFile = testFileMatcher(loaded.files, settings.suites);
  const tests = await source.load(read.graph.nodes.some(isCited) ? source.paths.filter(isTestFile) : []);
  const sources = unique([...loaded.files, ...further.files, ...tests.files]);
  if (tests.files.length > 0) read = withCitedTests(read, sources, settings);
  return {
    ...read,
    sources,
    isTestFile,
    findings: [loaded, further, tests, choices, read.graph].flatMap(({ findings }) => findings),
  };
}
