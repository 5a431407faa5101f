import type { Assessment } from '../assessment';
import { TRACE_LINKS } from '../model/link';
import { isCheck, type TraceNode } from '../model/node';
import { gistOf } from '../queue/cause';

/** How a node's state comes from one cause below it: the nodes between, and what the test said. */
export function becauseOf(node: TraceNode, cause: TraceNode, assessment: Assessment) {
  const cameFrom = new Map<TraceNode, TraceNode | undefined>([[cause, undefined]]);
  for (const lower of cameFrom.keys()) {
    if (cameFrom.has(node)) break;
    for (const upper of assessment.graph.targets(lower, ...TRACE_LINKS))
      if (!cameFrom.has(upper)) cameFrom.set(upper, lower);
  }
  const through: string[] = [];
  for (let at = cameFrom.get(node); at && at !== cause; at = cameFrom.get(at)) through.push(at.id);
  return { through, said: gistOf(isCheck(cause) ? assessment.evidenceOf(cause).message : undefined) };
}
