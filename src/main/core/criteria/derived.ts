import { closure } from '../collections';
import type { Graph } from '../model/graph';
import type { TraceNode } from '../model/node';

const isImported = ({ role, method, live }: TraceNode) =>
  live && role === 'criterion' && method === 'imported';

/** An imported requirement may be met through those that derive from it. This is the claim, and then all of them. */
export const withDerived = (graph: Graph, claim: TraceNode): TraceNode[] =>
  closure([claim], (above) => graph.sources(above, ...DERIVING).filter(isImported));

/** The claim, and then all that it derives from. */
export const withOrigins = (graph: Graph, claim: TraceNode): TraceNode[] =>
  isImported(claim) ? closure([claim], (below) => graph.targets(below, ...DERIVING)) : [claim];

const DERIVING = ['parent', 'derives-from', 'implements', 'verifies'] as const;
