import type { Assessment } from '../assessment';
import { concatenated } from '../collections';
import type { MethodFacts } from '../criteria/method-facts';
import type { SourceFile } from '../formats/format';
import { sectionsOf, type Section } from '../formats/renar/sections';
import type { LinkStandings } from '../impact/links';
import { memoise, memoiseWeakly } from '../memoise';
import type { Finding } from '../model/finding';
import type { Graph } from '../model/graph';
import type { Check, TraceNode } from '../model/node';
import type { NormSignal } from '../norm/signal';
import type { Settings } from '../settings';
import type { TestCode } from '../testing/types';
import { textAt } from '../text/fields';
import { scanLines } from '../text/markdown';
import { fieldLocator } from '../text/yaml';
import type { Waiver } from './waiver';

/** A draft of the standard is checked as 1.0. */
export type Edition = '1.0' | '1.1';
export type Level = 1 | 2 | 3 | 4 | 5;

const DEFAULT_LEVEL = 3;

/** What the adapters know, so that a rule never has to read a disk or a clock. */
export interface SubjectFacts {
  assessment: Assessment;
  editions: readonly string[];
  settings: Settings;
  /** What reading the project found. */
  findings: readonly Finding[];
  /** By `waiverId`, expired ones included. */
  waivers: ReadonlyMap<string, Waiver>;
  /** Whether each link's target still says what it did when the link was confirmed. */
  links: LinkStandings;
  /** As `2026-05-14`. */
  today: string;
  /** The artifacts' files that could not be read. */
  unreadableFiles: readonly SourceFile[];
  /** Every file that a format was given. */
  sources: readonly SourceFile[];
  methods?: MethodFacts;
  /** COVERAGE.md and the like. */
  generatedFiles: readonly SourceFile[];
  /** Absent when its location names no file of the workspace. */
  testCodeOf: (check: Check) => TestCode | undefined;
  /** The weakened-norm signals that have fired, and whose edits are still there. */
  normSignals?: readonly NormSignal[];
}

/** The project, as rules and gates see it. */
export interface Subject extends SubjectFacts {
  graph: Graph;
  edition: Edition;
  level: Level;
  manifest?: TraceNode;
  /** The nodes in force of these kinds. `SPEC` stands for every type of specification. */
  all: (...kinds: string[]) => TraceNode[];
  /** The line of a field, or of the nearest of its parents that is there; the node's own line if none is. */
  lineOf: (node: TraceNode, ...path: (string | number)[]) => number;
  sectionsOf: (node: TraceNode) => Section[];
}

export function subjectOf(facts: SubjectFacts): Subject {
  const { graph } = facts.assessment;
  const ofKind = memoise((kind: string) =>
    graph.nodes.filter(
      (node) => node.live && (kind === 'SPEC' ? node.role === 'specification' : node.kind === kind),
    ),
  );
  const locatorOf = memoise(({ source }: TraceNode) => source && fieldLocator(source.yaml, source.yamlLine));
  const manifest = currentManifest(graph);
  const level = Number(/[1-5]$/.exec(textAt(manifest?.fields, 'level') ?? '')?.[0] ?? DEFAULT_LEVEL) as Level;
  return {
    ...facts,
    graph,
    edition: facts.editions.includes('RENAR 1.1') ? '1.1' : '1.0',
    level,
    manifest,
    all: (...kinds) => concatenated(kinds.map(ofKind)),
    lineOf: (node, ...path) => locatorOf(node)?.(path) ?? node.line,
    sectionsOf: ({ source }) => (source ? sectionsIn(source) : []),
  };
}

const sectionsIn = memoiseWeakly(({ body, bodyLine }: NonNullable<TraceNode['source']>) =>
  sectionsOf(scanLines(body, bodyLine)),
);

/** The one nearest the top of the workspace, among those that nothing replaces. */
function currentManifest(graph: Graph): TraceNode | undefined {
  const depth = ({ file }: TraceNode) => file.split('/').length;
  return graph.nodes
    .filter(({ kind, fields }) => kind === 'manifest' && textAt(fields, 'replaced-by') === undefined)
    .sort((a, b) => depth(a) - depth(b))[0];
}

/** Works something out once for a project, however many rules and gates ask. */
export const perSubject = <T>(compute: (subject: Subject) => T): ((subject: Subject) => T) =>
  memoiseWeakly(compute);

/** A project in which nothing was recognised is taken for one of RENAR's. */
export const usesRenar = ({ editions }: Pick<Subject, 'editions'>): boolean =>
  editions.length === 0 || editions.some((edition) => edition.startsWith('RENAR'));
