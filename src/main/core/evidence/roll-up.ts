import { closure, groupBy } from '../collections';
import { acceptanceTestsCiting, mappedTo, withSubClauses, type ClauseTests } from '../contract-clauses';
import type { Graph } from '../model/graph';
import { TRACE_LINKS } from '../model/link';
import { isCheck, type Check, type TraceNode } from '../model/node';
import { STATES, type State } from './types';

export interface RollUp {
  stateOf(node: TraceNode): State;
  /** The nodes, itself included, whose own state is the one that `node` shows. */
  causesOf(node: TraceNode): TraceNode[];
}

const CLAIMS = ['clause', 'goal', 'requirement', 'specification', 'criterion'];

/** Gives every node in force the worst state found below it. */
export function rollUp(
  graph: Graph,
  clauses: readonly ClauseTests[],
  ownState: (check: Check) => State,
  obscured: Iterable<TraceNode>,
  needsTests: (claim: TraceNode) => boolean,
): RollUp {
  const isClaim = (node: TraceNode) => CLAIMS.includes(node.role) && needsTests(node);
  const supports = supportsIn(graph, clauses);
  const byBelow = groupBy(supports, ({ below }) => below);
  const byAbove = groupBy(supports, ({ above }) => above);
  const above = (node: TraceNode) => byBelow.get(node)?.map((support) => support.above) ?? [];
  const below = (node: TraceNode) => byAbove.get(node)?.map((support) => support.below) ?? [];

  const checks = graph.checks.filter((check) => check.live);
  const own = new Map<TraceNode, State>(checks.map((check) => [check, ownState(check)]));
  for (const claim of obscured) own.set(claim, 'unconfirmed');
  const tested = new Set(closure<TraceNode>(checks, above));
  for (const node of graph.nodes)
    if (node.live && isClaim(node) && !tested.has(node)) own.set(node, 'untested');
  for (const clause of lackingTrials(graph, clauses).filter(needsTests)) own.set(clause, 'untested');

  // Each state spreads upwards, worst first, and stops where a worse one has been. Cycles need no special care.
  const states = new Map<TraceNode, State>();
  const origins = groupBy(own.keys(), (node) => own.get(node));
  for (const state of STATES) {
    const unmarked = (nodes: TraceNode[]) => nodes.filter((node) => !states.has(node));
    for (const node of closure(unmarked(origins.get(state) ?? []), (from) => unmarked(above(from))))
      states.set(node, state);
  }

  return {
    stateOf: (node) => states.get(node) ?? 'none',
    causesOf: (node) =>
      closure([node], below).filter((cause) => own.has(cause) && own.get(cause) === states.get(node)),
  };
}

/**
 * Passing TCs show only that the interpretation holds. Where a project uses ATs, a clause needs its own. And what
 * was mapped to a sub-clause says nothing of the words above it.
 */
function lackingTrials(graph: Graph, clauses: readonly ClauseTests[]): TraceNode[] {
  const lacks =
    graph.live('acceptance-test').length > 0
      ? ({ clause }: ClauseTests) => acceptanceTestsCiting(graph, clause).length === 0
      : ({ clause, tests }: ClauseTests) =>
          tests.length + mappedTo(graph, clause).length === 0 && isMapped(clause);
  const isMapped = (clause: TraceNode) =>
    withSubClauses(graph, [clause]).some((part) => mappedTo(graph, part).length > 0);
  return clauses.filter(lacks).map(({ clause }) => clause);
}

function supportsIn(graph: Graph, clauses: readonly ClauseTests[]): { below: TraceNode; above: TraceNode }[] {
  const linked = graph.nodes.flatMap((below) =>
    graph
      .targets(below, ...TRACE_LINKS)
      .filter((above) => canSupport(below, above))
      .map((above) => ({ below, above })),
  );
  // An amendment is reached by no link from the tests of what it amends.
  const diagnosed = clauses.flatMap(({ clause, tests }) => tests.map((below) => ({ below, above: clause })));
  return [...linked, ...diagnosed];
}

function canSupport(below: TraceNode, above: TraceNode): boolean {
  if (!below.live || !above.live || isCheck(above)) return false;
  // A finished task never closes its requirement (RENAR §9.19.7), and an AT speaks for the contract alone.
  if (below.role === 'task') return false;
  return below.role !== 'acceptance-test' || above.role === 'clause' || above.role === 'contract';
}
