/** How the contract came to be what it is: each signed amendment makes a revision (RENAR §9.19.4). */
import { groupBy } from '../collections';
import { revisionOf } from '../formats/renar/facts/revision';
import type { Graph } from '../model/graph';
import type { TraceNode } from '../model/node';
import { revisionsInForce } from './effective-tz';

type Named = Pick<TraceNode, 'key' | 'id' | 'title'>;

export interface ContractRevisions {
  /** Oldest first. `clauses` are the keys of those that the document brought. */
  signed: (Named & {
    version: string;
    signedAt?: string;
    isAmendment: boolean;
    current: boolean;
    clauses: string[];
  })[];
  /** Unsigned, superseded and the like. */
  notInForce: (Named & { status?: string })[];
}

export function contractRevisions(graph: Graph): ContractRevisions {
  const clausesIn = groupBy(graph.live('clause'), ({ file }) => file);
  return {
    signed: revisionsInForce(graph).flatMap(({ documents: signed }) =>
      signed.map(({ node, signedAt, isAmendment }, at) => ({
        ...{ key: node.key, id: node.id, title: node.title, signedAt, isAmendment },
        version: revisionOf(signed.slice(0, at + 1)).version,
        current: at === signed.length - 1,
        clauses: (clausesIn.get(node.file) ?? []).map(({ key }) => key),
      })),
    ),
    notInForce: graph.nodes
      .filter(({ role, live }) => role === 'contract' && !live)
      .map(({ key, id, title, status }) => ({ key, id, title, status })),
  };
}
