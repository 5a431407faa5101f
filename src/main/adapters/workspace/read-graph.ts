import { unique } from '../../core/collections';
import { mappedChecks } from '../../core/mapping/checks';
import { latestMappings } from '../../core/mapping/record';
import { isCited } from '../../core/model/node';
import { artifactMatcher, furtherFiles, joined, readFormats, withCitedTests } from '../../core/read-formats';
import { testFileMatcher } from '../../core/testing/test-files';
import { sha256 } from '../files/hash';
import { mappings, sensorChoices } from '../records/dated';
import { RECORDS, RecordsFolder } from '../records/folder';
import { refuseTooMany } from './artifact-limit';
import type { FileSource } from './file-source';
import type { Layout } from './layout';

export const isRecord = (path: string): boolean => `/${path}`.includes(`/${RECORDS}/`);

/** The artifacts, then the tests that cite them, then those that people mapped to them. */
export async function readGraph({ root, settings }: Layout, source: FileSource) {
  const mayBeArtifact = artifactMatcher(settings);
  const candidates = source.paths.filter((path) => mayBeArtifact(path) && !isRecord(path));
  refuseTooMany(root, candidates.length, 'files that may hold artifacts');
  const loaded = await source.load(candidates);
  const records = new RecordsFolder(root);
  const choices = sensorChoices.read(records);
  const further = await source.load(furtherFiles(loaded.files, source.paths));
  let read = readFormats(loaded.files, further.files, choices.records, settings);
  refuseTooMany(root, read.graph.nodes.length, 'artifacts');

  const isTestFile = testFileMatcher(loaded.files, settings.suites);
  const tests = await source.load(read.graph.nodes.some(isCited) ? source.paths.filter(isTestFile) : []);
  const sources = unique([...loaded.files, ...further.files, ...tests.files]);
  if (tests.files.length > 0) read = withCitedTests(read, sources, settings);

  const stored = mappings.readFiles(records);
  const mapped = latestMappings(stored.files);
  if (mapped.length > 0) read = joined([mappedChecks(read.graph, mapped, sha256)], read);
  return {
    ...read,
    mappings: mapped,
    sources,
    isTestFile,
    findings: [loaded, further, tests, choices, stored, read.graph].flatMap(({ findings }) => findings),
  };
}
