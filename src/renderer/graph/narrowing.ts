import type { GraphFilter } from '../../main/api/views';
import { pathThrough, type Trace } from './trace';

const above = (trace: Trace, key: string) => trace.up.get(key)?.map(({ to }) => to) ?? [];
const below = (trace: Trace, key: string) => trace.down.get(key)?.map(({ from }) => from) ?? [];

/** How many steps each node is from the start, up to a limit. */
function distances(start: string, next: (key: string) => string[], most = Infinity): Map<string, number> {
  const steps = new Map([[start, 0]]);
  for (const [key, taken] of steps)
    if (taken < most) for (const other of next(key)) if (!steps.has(other)) steps.set(other, taken + 1);
  return steps;
}

/** Every chain from one up to the other. Where neither rests on the other, the shortest ways between them. */
function pathsBetween(trace: Trace, a: string, b: string): Set<string> {
  const [ofA, ofB] = [pathThrough(trace, a), pathThrough(trace, b)];
  if (ofA.above.has(b)) return new Set([...ofA.above].filter((key) => ofB.below.has(key)));
  if (ofA.below.has(b)) return new Set([...ofA.below].filter((key) => ofB.above.has(key)));
  const neighbours = (key: string) => [...above(trace, key), ...below(trace, key)];
  const [fromA, fromB] = [distances(a, neighbours), distances(b, neighbours)];
  const length = fromA.get(b);
  return new Set(
    [...fromA].flatMap(([key, steps]) => (steps + (fromB.get(key) ?? NaN) === length ? key : [])),
  );
}

/** The nodes in focus or on the paths, nearest first. Undefined when the filter asks for neither. */
export function keysInSight(
  trace: Trace,
  { focus, between }: Pick<GraphFilter, 'focus' | 'between'>,
): Set<string> | undefined {
  if (between)
    return between.every((key) => trace.nodes.has(key)) ? pathsBetween(trace, ...between) : new Set();
  if (!focus) return undefined;
  const { key, up, down } = focus;
  const reached = [
    ...distances(key, (at) => above(trace, at), up).keys(),
    ...distances(key, (at) => below(trace, at), down).keys(),
  ];
  return new Set(reached.filter((one) => trace.nodes.has(one)));
}
