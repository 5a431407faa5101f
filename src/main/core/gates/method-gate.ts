import { closure } from '../collections';
import type { Graph } from '../model/graph';
import type { Method, TraceNode } from '../model/node';
import type { Trial } from './gate';
import type { CriterionVerdict, MethodGateName, Precondition } from './types';

/** One method's gate of this name. Several methods may have one of the same name. */
export interface MethodGate {
  name: MethodGateName;
  method: Method;
  title: string;
  /** A release asks for it, on top of passing checks. */
  releases?: boolean;
  /** Judges one of the method's nodes, or without one all that the gate applies to. No precondition: nothing to judge. */
  judge(trial: Trial, node?: TraceNode): { preconditions: Precondition[]; criteria?: CriterionVerdict[] };
}

/** Whether a criterion is `top`, is in it, or is checked by it. Without `top`, each is. */
export const isAtOrUnder = (graph: Graph, criterion: TraceNode, top?: TraceNode): boolean =>
  !top ||
  graph.targets(top, 'verifies', 'claims').includes(criterion) ||
  closure([criterion], (node) => graph.targets(node, 'part-of')).includes(top);
