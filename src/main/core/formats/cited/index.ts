import { unique } from '../../collections';
import type { Graph } from '../../model/graph';
import { CITED_METHODS, type TraceNode } from '../../model/node';
import type { DeclaredTest } from '../../testing/declared-tests';
import { Gathering } from '../criteria';
import type { Reading, SourceFile } from '../format';
import { mentionFinder } from './citations';
import { Documents } from './documents';
import { passagesIn, type Passage } from './passages';
import { CITED_PROBLEMS, type Found } from './problems';
import { resolver } from './resolve';

/** The tests that cite the criteria of `claims`, as checks with their links. See docs/in-place.md. */
export function citedTests(claims: Graph, tests: readonly SourceFile[]): Reading {
  const nodes = claims.nodes.filter(({ method }) => CITED_METHODS.some((cited) => cited === method));
  const documents = new Documents(nodes);
  const mentionsIn = mentionFinder(
    claims,
    nodes.filter((node) => documents.of(node) !== node),
  );
  // Each check takes the method of what it cites.
  const found: Found = new Gathering('markdown', CITED_PROBLEMS);
  const resolve = resolver(claims, documents, found);

  for (const file of tests) {
    const citing = passagesIn(file).flatMap((passage) => {
      const mentions = mentionsIn(passage);
      return mentions.length > 0 ? { passage, mentions } : [];
    });
    const dividers = citing.flatMap(({ passage }) => (passage.divides ? passage : []));
    const byName = new Map<string, { test: DeclaredTest; cited: Map<TraceNode, number> }>();
    for (const { passage, mentions } of citing) {
      const cited = mentions.flatMap((mention) => resolve(mention, file.path, passage));
      const [first] = cited;
      if (!first) continue;
      const meant = testsOf(passage, dividers);
      if (meant.length === 0) {
        const message = `${first.claim.id} is cited outside any test, which links nothing.`;
        found.report('citation-unplaced', { file: file.path, line: first.line, id: first.claim.id }, message);
      }
      for (const test of meant) {
        const name = ['', ...test.titles].join('::');
        const entry = byName.get(name) ?? { test, cited: new Map<TraceNode, number>() };
        byName.set(name, entry);
        for (const { claim, line } of cited) entry.cited.set(claim, line);
      }
    }
    for (const { test, cited } of byName.values()) addCheck(file.path, test, cited, claims, found);
  }
  return found.reading();
}

function testsOf({ place, line, divides }: Passage, dividers: readonly Passage[]): DeclaredTest[] {
  if (!divides) return place.tests;
  const end = dividers.find((next) => next.place === place && next.line > line)?.line ?? Infinity;
  return place.members.filter((test) => line < test.line && test.line < end);
}

function addCheck(
  file: string,
  { location, titles, line }: DeclaredTest,
  cited: ReadonlyMap<TraceNode, number>,
  graph: Graph,
  found: Found,
): void {
  const isListed = (claim: TraceNode) =>
    graph.sources(claim, 'verifies').some(({ live, check }) => live && check?.location === location);
  const claims = [...cited.keys()].filter((claim) => !isListed(claim));
  if (claims.length === 0) return;
  const name = file.slice(file.lastIndexOf('/') + 1);
  const given = {
    // Lyceum's checks are keyed by their bare location.
    key: `test:${[file, ...titles].join('::')}`,
    id: [name, ...titles.slice(-1)].join('::'),
    title: titles.join(' › ') || `Every test in ${name}`,
    method: claims[0]?.method,
    file,
    line,
  };
  const pass = unique(claims.map(({ body, title }) => body || title)).join('\n\n');
  const check = found.check('test', given, { location, criteria: { pass } });
  for (const claim of claims) found.link(check, 'verifies', claim, cited.get(claim));
}
