import { unique } from '../../core/collections';
import { codeFingerprint, ownFingerprint, testCodeFingerprint } from '../../core/evidence/fingerprint';
import { isBesideProduct } from '../../core/evidence/red-run';
import type { SourceFile } from '../../core/formats/format';
import type { StoredMapping } from '../../core/mapping/record';
import { lazy, memoise } from '../../core/memoise';
import { UNREADABLE, type Finding } from '../../core/model/finding';
import type { Graph } from '../../core/model/graph';
import { isCited, type Check } from '../../core/model/node';
import { sharesFileWithCode } from '../../core/proving/test-side';
import { isGenerated } from '../../core/read-formats';
import { inFolder, suitesFor } from '../../core/testing/suites';
import type { Suite, TestCode } from '../../core/testing/types';
import { sha256 } from '../files/hash';
import { outputsFrom } from '../home/outputs';
import { findBaseline } from './baseline-file';
import type { FileSource } from './file-source';
import type { Layout } from './layout';
import { isRecord, readGraph } from './read-graph';
import { loadTestCode } from './test-code';
import { readTesting, type Testing } from './testing';
import { waysOut } from './ways-out';

/** What a workspace's files say at one moment, before any evidence is weighed. */
export interface Snapshot {
  layout: Layout;
  source: FileSource;
  graph: Graph;
  editions: string[];
  artifactFiles: ReadonlySet<string>;
  findings: Finding[];
  /** Every file that a format was given. */
  sources: SourceFile[];
  unreadableFiles: SourceFile[];
  generatedFiles: SourceFile[];
  testing: Testing;
  /** The last word on each link that a person made, withdrawn or not. */
  mappings: StoredMapping[];
  /** Records, generated files, saved reports and those of a run: they neither dirty the tree nor stale a result. */
  isBookkeeping: (path: string) => boolean;
  isCode: (path: string) => boolean;
  isTestFile: (path: string) => boolean;
  /** Path → content id. */
  code: () => ReadonlyMap<string, string>;
  codeFingerprint: () => string;
  productFingerprint: () => string;
  ownFingerprint: (check: Check) => string;
  testCodeOf: (check: Check) => TestCode | undefined;
  testCodeFingerprint: (check: Check) => string | undefined;
  /** The suites that are to report it: several when nothing tells which one does. */
  suitesOf: (check: Check) => Suite[];
  /** The file that its `baseline.artifact` names, if the workspace has it. */
  baselineOf: (check: Check) => string | undefined;
  /** For a check of an eval suite, this stands in for the code's fingerprint. */
  triggerFingerprint: (check: Check) => string | undefined;
}

export async function readSnapshot(layout: Layout, source: FileSource): Promise<Snapshot> {
  const { graph, artifactFiles, editions, findings, sources, isTestFile, mappings } = await readGraph(
    layout,
    source,
  );
  const testing = await readTesting(layout, source, graph.checks);

  const unreadable = new Set(
    graph.findings.filter(({ rule }) => rule === UNREADABLE).map(({ file }) => file),
  );
  const isReport = reportMatcher(layout, testing);
  const outputs = outputsFrom(layout.root);
  const isOutput = (path: string) =>
    outputs.has(path) && source.mayRead(path) && outputs.get(path) === source.contentId(path);
  // A person's own REQUIREMENTS.md has the name of a file that RENAR generates.
  const isGeneratedHere = (path: string) => isGenerated(path) && !holdsClaims().has(path);
  const holdsClaims = lazy(() => new Set(graph.nodes.filter(isCited).map(({ file }) => file)));
  const isBookkeeping = (path: string) =>
    isRecord(path) || isGeneratedHere(path) || isReport(path) || isOutput(path);
  const isCode = (path: string) => !artifactFiles.has(path) && !isBookkeeping(path);
  const code = lazy(() => new Map(source.paths.filter(isCode).map((path) => [path, source.contentId(path)])));
  const folders = codeFolders(layout, testing);
  const testCodeOf = await loadTestCode(graph.checks, folders, source);
  const suitesOf = memoise((check: Check) => suitesFor(check, testCodeOf(check)?.file, testing.suites ?? []));
  const baselineOf = memoise((check: Check) => findBaseline(check, source));
  const triggersOf = memoise(({ folder, file, evals }: Suite) => [
    file,
    ...[...code().keys()].filter(inFolder(folder, evals?.triggers ?? [])),
  ]);
  return {
    layout,
    source,
    graph,
    editions,
    artifactFiles,
    findings: [
      ...layout.findings,
      ...findings,
      ...waysOut({
        layout,
        source,
        artifactFiles,
        checks: graph.checks,
        folders,
        isTestFile,
        testCodeOf,
        baselineOf,
      }),
    ],
    sources,
    isTestFile,
    mappings,
    unreadableFiles: sources.filter(({ path }) => unreadable.has(path)),
    generatedFiles: (await source.load(source.paths.filter(isGeneratedHere))).files,
    testing,
    isBookkeeping,
    isCode,
    code,
    codeFingerprint: lazy(() => codeFingerprint(code(), sha256)),
    productFingerprint: lazy(() => {
      const tests = graph.checks.flatMap((check) => testCodeOf(check) ?? []);
      const testFiles = new Set(tests.filter((test) => !sharesFileWithCode(test)).map(({ file }) => file));
      return codeFingerprint(
        [...code()].filter(([path]) => !testFiles.has(path) && !isBesideProduct(path)),
        sha256,
      );
    }),
    ownFingerprint: memoise((check: Check) => ownFingerprint(graph, check, sha256)),
    testCodeOf,
    testCodeFingerprint: memoise((check: Check) => {
      const testCode = testCodeOf(check);
      return testCode && testCodeFingerprint(testCode, sha256);
    }),
    suitesOf,
    baselineOf,
    triggerFingerprint: memoise((check: Check) => {
      const suites = suitesOf(check).filter(({ evals }) => evals);
      if (suites.length === 0) return undefined;
      const files = [...suites.flatMap(triggersOf), baselineOf(check), testCodeOf(check)?.file];
      return codeFingerprint(
        unique(files.filter((file) => file !== undefined)).map((file) => [file, source.contentId(file)]),
        sha256,
      );
    }),
  };
}

/** Where an `automation.location` may start from, likeliest first. */
export function codeFolders({ places }: Layout, { suites = [] }: Testing): string[] {
  const [first, ...further] = suites.map(({ folder }) => folder);
  return unique([first ?? '.', ...places.map(({ path }) => path), ...further]);
}

function reportMatcher({ settings }: Layout, { suites = [] }: Testing): (path: string) => boolean {
  const writers = [...suites, ...(settings.mutation ? [settings.mutation] : [])];
  const matchers = writers.map(({ folder, reports }) => {
    const matches = inFolder(folder, reports);
    // However wide the globs are, source files are never taken for reports. Many a JSON file is a source.
    const namesJson = inFolder(
      folder,
      reports.filter((glob) => /(?:^|\/)[^*/]+\.json$|[^*]\/[^/]*\.json$/i.test(glob)),
    );
    return (path: string) => (/\.xml$/i.test(path) ? matches(path) : namesJson(path));
  });
  return (path) => /\.(?:xml|json)$/i.test(path) && matchers.some((matches) => matches(path));
}
