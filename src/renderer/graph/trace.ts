import type { GraphView, LinkView, NodeView } from '../../main/api/views';
import { isDrawn } from './lanes';

/** The drawable part of a graph, with its trace links indexed both ways. */
export interface Trace {
  /** In reading order. */
  nodes: Map<string, NodeView>;
  up: Map<string, LinkView[]>;
  down: Map<string, LinkView[]>;
}

export function traceOf(graph: GraphView): Trace {
  const nodes = new Map(graph.nodes.filter(isDrawn).map((node) => [node.key, node]));
  const noLinks = () => new Map([...nodes.keys()].map((key): [string, LinkView[]] => [key, []]));
  const trace = { nodes, up: noLinks(), down: noLinks() };
  for (const link of graph.links) {
    if (
      !link.trace ||
      !link.resolved ||
      link.from === link.to ||
      !nodes.has(link.from) ||
      !nodes.has(link.to)
    )
      continue;
    trace.up.get(link.from)?.push(link);
    trace.down.get(link.to)?.push(link);
  }
  return trace;
}

/** Only these nodes, and the links among them. */
export const within = ({ nodes, up }: Trace, keys: ReadonlySet<string>): Trace =>
  traceOf({
    nodes: [...nodes.values()].filter(({ key }) => keys.has(key)),
    links: [...keys].flatMap((key) => up.get(key) ?? []),
  });

/** What a node rests on and what rests on it. Each set starts with the node, and goes on nearest first. */
export interface Path {
  above: Set<string>;
  below: Set<string>;
}

export function pathThrough(trace: Trace, key: string): Path {
  const above = new Set([key]);
  const below = new Set([key]);
  for (const lower of above) for (const { to } of trace.up.get(lower) ?? []) above.add(to);
  for (const upper of below) for (const { from } of trace.down.get(upper) ?? []) below.add(from);
  return { above, below };
}

/** A link from below the node straight to above it bypasses the node, so it is not on its path. */
export const joinsOnPath = ({ above, below }: Path, a: string, b: string) =>
  (above.has(a) && above.has(b)) || (below.has(a) && below.has(b));

/** The clauses that a node reaches in the fewest steps, leaving aside those of a goal that it merely shares. */
export function nearestClauses(trace: Trace, key: string): NodeView[] {
  const seen = new Set([key]);
  let level = [key];
  while (level.length > 0) {
    const next = level.flatMap((lower) => trace.up.get(lower) ?? []).map(({ to }) => to);
    level = [...new Set(next)].filter((upper) => !seen.has(upper));
    for (const upper of level) seen.add(upper);
    const clauses = level
      .flatMap((upper) => trace.nodes.get(upper) ?? [])
      .filter(({ role }) => role === 'clause');
    if (clauses.length > 0) return clauses;
  }
  return [];
}
