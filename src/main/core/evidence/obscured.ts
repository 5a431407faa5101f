import type { SourceFile } from '../formats/format';
import type { Graph } from '../model/graph';
import { mentions } from '../model/mentions';
import type { TraceNode } from '../model/node';

/**
 * The claims that may have a test which the graph does not show, each with the reason. Without this, a typo in
 * the one failing test would turn what it verifies green.
 */
export function obscuredClaims(graph: Graph, unreadableFiles: readonly SourceFile[]): Map<TraceNode, string> {
  const obscured = new Map<TraceNode, string>();
  for (const claim of graph.nodes)
    if (claim.live && claim.openBecause) obscured.set(claim, claim.openBecause);
  for (const { path, text } of unreadableFiles)
    for (const claim of graph.live('clause', 'goal', 'requirement', 'specification', 'criterion'))
      if (mentions(text, claim)) obscured.set(claim, `${path} names ${claim.id}, and could not be read.`);

  for (const { from, to, kind, resolved } of graph.links) {
    const stray = !resolved && kind === 'verifies' ? graph.node(from) : undefined;
    if (!stray?.live) continue;
    const partners = [...graph.targets(stray, 'paired-with'), ...graph.sources(stray, 'paired-with')];
    for (const claim of partners.flatMap((partner) => graph.targets(partner, 'verifies')))
      if (claim.live && !graph.targets(stray, 'verifies').includes(claim))
        obscured.set(
          claim,
          `${stray.id} may be meant for ${claim.id}, but names ${to}, which leads nowhere.`,
        );
  }
  return obscured;
}
