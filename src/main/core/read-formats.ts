import { concatenated } from './collections';
import { citedTests } from './formats/cited';
import { corpus } from './formats/corpus';
import { flow } from './formats/flow';
import type { Format, Reading, SourceFile } from './formats/format';
import { imported } from './formats/imported';
import { kiro } from './formats/kiro';
import { lyceum } from './formats/lyceum';
import { markdownIds } from './formats/markdown-ids';
import { openSpec } from './formats/openspec';
import { renar } from './formats/renar';
import { specKit } from './formats/spec-kit';
import { yoke } from './formats/yoke';
import { Graph } from './model/graph';
import { DEFAULT_SETTINGS, type Settings } from './settings';
import { testFileMatcher } from './testing/test-files';
import type { SensorChoice } from './yoke/records';

/** A file belongs to the first that takes it. RENAR takes Markdown anywhere, so only a mere pattern of ids follows it. */
const FORMATS = [lyceum, corpus, flow, yoke, specKit, kiro, openSpec, imported, renar];

const formatsUnder = ({ requirements }: Settings): Format[] =>
  requirements.length > 0 ? [...FORMATS, markdownIds(requirements)] : FORMATS;

export function artifactMatcher(settings: Settings): (path: string) => boolean {
  const formats = formatsUnder(settings);
  return (path) => formats.some((format) => format.accepts(path));
}

export const mayBeArtifact = artifactMatcher(DEFAULT_SETTINGS);

export const isGenerated = (path: string): boolean => FORMATS.some((format) => format.generates(path));

const acceptedBy = (format: Format, files: readonly SourceFile[]) =>
  files.filter(({ path }) => format.accepts(path));

/** The further files, among `paths`, that the formats need in order to read these. */
export function furtherFiles(files: readonly SourceFile[], paths: readonly string[]): string[] {
  const wanted = FORMATS.flatMap((format) => format.leadsTo?.(acceptedBy(format, files)) ?? []);
  return wanted.length === 0 ? [] : paths.filter((path) => wanted.some((matches) => matches(path)));
}

export interface Read {
  graph: Graph;
  artifactFiles: ReadonlySet<string>;
  editions: string[];
}

/** Reads files of any mix of formats into one graph. */
export function readFormats(
  files: readonly SourceFile[],
  further: readonly SourceFile[] = [],
  choices: readonly SensorChoice[] = [],
  settings = DEFAULT_SETTINGS,
): Read {
  const taken = new Set<string>();
  const readings = formatsUnder(settings).map((format) => {
    const own = acceptedBy(format, files).filter(({ path }) => !taken.has(path));
    const reading = format.read(own, further, choices);
    for (const path of reading.artifactFiles) taken.add(path);
    return { format, reading };
  });
  // The contract comes first wherever nodes are listed.
  readings.sort((a, b) => Number(b.format === renar) - Number(a.format === renar));
  return joined(readings.map(({ reading }) => reading));
}

/** `read`, with the tests among `files` that cite its criteria. */
export function withCitedTests(read: Read, files: readonly SourceFile[], settings: Settings): Read {
  const isTest = testFileMatcher(files, settings.suites);
  const tests = files.filter(({ path }) => isTest(path) && !read.artifactFiles.has(path));
  return joined([citedTests(read.graph, tests)], read);
}

export function joined(readings: readonly Reading[], before?: Read): Read {
  const parts = [...(before ? [before.graph] : []), ...readings];
  return {
    graph: new Graph({
      nodes: concatenated(parts.map(({ nodes }) => nodes)),
      links: concatenated(parts.map(({ links }) => links)),
      findings: parts.flatMap(({ findings }) => findings),
    }),
    artifactFiles: new Set(
      concatenated([[...(before?.artifactFiles ?? [])], ...readings.map((one) => one.artifactFiles)]),
    ),
    editions: [...(before?.editions ?? []), ...readings.flatMap(({ edition }) => edition ?? [])],
  };
}
