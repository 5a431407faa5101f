import { corpus } from './formats/corpus';
import { flow } from './formats/flow';
import type { Format, SourceFile } from './formats/format';
import { lyceum } from './formats/lyceum';
import { renar } from './formats/renar';
import { yoke } from './formats/yoke';
import { Graph } from './model/graph';
import type { SensorChoice } from './yoke/records';

const METHODS: readonly Format[] = [lyceum, corpus, flow, yoke];
const FORMATS = [renar, ...METHODS];

export const mayBeArtifact = (path: string): boolean => FORMATS.some((format) => format.accepts(path));

export const isGenerated = (path: string): boolean => FORMATS.some((format) => format.generates(path));

const acceptedBy = (format: Format, files: readonly SourceFile[]) =>
  files.filter(({ path }) => format.accepts(path));

/** The further files, among `paths`, that the formats need in order to read these. */
export function furtherFiles(files: readonly SourceFile[], paths: readonly string[]): string[] {
  const wanted = FORMATS.flatMap((format) => format.leadsTo?.(acceptedBy(format, files)) ?? []);
  return wanted.length === 0 ? [] : paths.filter((path) => wanted.some((matches) => matches(path)));
}

/** Reads files of any mix of formats into one graph. */
export function readFormats(
  files: readonly SourceFile[],
  further: readonly SourceFile[] = [],
  choices: readonly SensorChoice[] = [],
) {
  const byMethods = METHODS.map((format) => format.read(acceptedBy(format, files), further, choices));
  // RENAR takes Markdown anywhere, and would mistake a corpus spec for one of its own.
  const taken = new Set(byMethods.flatMap(({ artifactFiles }) => artifactFiles));
  const readings = [
    renar.read(acceptedBy(renar, files).filter(({ path }) => !taken.has(path))),
    ...byMethods,
  ];
  return {
    graph: new Graph({
      nodes: readings.flatMap(({ nodes }) => nodes),
      links: readings.flatMap(({ links }) => links),
      findings: readings.flatMap(({ findings }) => findings),
    }),
    artifactFiles: new Set(readings.flatMap(({ artifactFiles }) => artifactFiles)),
    editions: readings.flatMap(({ edition }) => edition ?? []),
  };
}
