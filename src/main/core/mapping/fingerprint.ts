import { closure } from '../collections';
import { amendmentsOf } from '../contract-clauses';
import type { Hash } from '../evidence/fingerprint';
import type { Graph } from '../model/graph';
import type { TraceNode } from '../model/node';
import { oneLine } from '../text/blocks';

/** The sections that a claim lies in, innermost first, without the document itself. */
export const sectionsAround = (graph: Graph, claim: TraceNode): TraceNode[] =>
  closure([claim], (part) => graph.targets(part, 'part-of')).slice(1, -1);

/** A clause with no words has its number for a title. */
export const unnumberedWords = ({ id, title, body }: TraceNode): string =>
  oneLine(`${id.endsWith(` ${title}`) ? '' : title} ${body}`);

/**
 * Covers all that a person read when she linked a test: the claim, the headings and lead-ins above it, and its
 * amendments. It leaves out their numbers, which mean nothing.
 */
export function mappingFingerprint(graph: Graph, claim: TraceNode, hash: Hash): string {
  const read = [claim, ...sectionsAround(graph, claim), ...amendmentsOf(graph, claim)];
  return hash(JSON.stringify(read.map(unnumberedWords)));
}
