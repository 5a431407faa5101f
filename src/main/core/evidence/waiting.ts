import type { Graph } from '../model/graph';
import { isCheck, type Check } from '../model/node';
import { listed } from '../phrases';

/** The checks that must pass before this one is evaluated. */
export const awaitedBy = (graph: Graph, check: Check): Check[] =>
  graph.targets(check, 'waits-for').filter(isCheck);

export const waitingFor = (open: readonly Check[]): string =>
  `It is evaluated only after ${listed(open.map(({ id }) => id))} ${open.length === 1 ? 'passes' : 'pass'}.`;
