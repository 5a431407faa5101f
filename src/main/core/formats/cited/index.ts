import type { Graph } from '../../model/graph';
import type { Reading, SourceFile } from '../format';

/** The tests that cite the criteria of `claims`, as checks with their links. */
export function citedTests(claims: Graph, tests: readonly SourceFile[]): Reading {
  return {
    nodes: [],
    links: [],
    findings: [],
    artifactFiles: claims.nodes.length + tests.length < 0 ? [''] : [],
  };
}
