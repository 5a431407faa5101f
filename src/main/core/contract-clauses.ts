import { closure, unique } from './collections';
import type { Graph } from './model/graph';
import type { Role, TraceNode } from './model/node';

/** The tests on both sides of one clause (RENAR §9.19.5). */
export interface ClauseTests {
  clause: TraceNode;
  acceptanceTests: TraceNode[];
  tests: TraceNode[];
  /** What those tests could verify: the clause, its parts, and all that derives from them. */
  claims: TraceNode[];
}

const isLive = (node: TraceNode) => node.live;
const isClause = (node: TraceNode) => node.role === 'clause';

export const hasOwnText = (clause: TraceNode): boolean => clause.body.trim() !== '';

export const withSubClauses = (graph: Graph, clauses: TraceNode[]): TraceNode[] =>
  closure(clauses, (clause) => graph.sources(clause, 'part-of').filter(isClause));

/** The signed amendments that touch a clause: those of itself, of its parts, and of a section that holds it. */
export function amendmentsOf(graph: Graph, clause: TraceNode): TraceNode[] {
  const holders = closure([clause], (part) => graph.targets(part, 'part-of').filter(isClause));
  const touched = [...holders, ...withSubClauses(graph, [clause])];
  const amendmentsTo = (node: TraceNode) => graph.sources(node, 'amends').filter(isLive);
  return closure(touched.flatMap(amendmentsTo), amendmentsTo);
}

/** Those that speak for the clause's own words, which the tests of its sub-clauses do not. */
export const acceptanceTestsCiting = (graph: Graph, clause: TraceNode): TraceNode[] =>
  verifiers(graph, [clause], 'acceptance-test');

/** The tests and manual trials that a person linked to the clause's own words. */
export const mappedTo = (graph: Graph, clause: TraceNode): TraceNode[] => verifiers(graph, [clause], 'check');

/** All that tries a claim's own words at acceptance. */
export const trialsCiting = (graph: Graph, claim: TraceNode): TraceNode[] => [
  ...acceptanceTestsCiting(graph, claim),
  ...mappedTo(graph, claim),
];

export const mappedToClauses = (graph: Graph): TraceNode[] =>
  graph.live('clause').flatMap((clause) => mappedTo(graph, clause));

export function testsOfClause(graph: Graph, clause: TraceNode): ClauseTests {
  const own = withSubClauses(graph, [clause]);
  const subjects = withSubClauses(graph, [clause, ...own.flatMap((part) => clausesSettledBy(graph, part))]);
  const claims = [...subjects, ...derivedFrom(graph, subjects)];
  return {
    clause,
    claims,
    acceptanceTests: verifiers(graph, own, 'acceptance-test'),
    tests: verifiers(graph, claims, 'test'),
  };
}

/** An amendment has no requirements of its own: it acts through what it changes and what it decides. */
function clausesSettledBy(graph: Graph, amendment: TraceNode): TraceNode[] {
  const decided = graph
    .sources(amendment, 'decided-in')
    .flatMap((finding) => graph.targets(finding, 'concerns'));
  return [...graph.targets(amendment, 'amends'), ...decided].filter(isClause);
}

/**
 * A requirement that names its own clause belongs to that clause; one that names none follows its parent.
 * Otherwise one broad goal would drag every test of the project into the diagnosis of its clause.
 */
function derivedFrom(graph: Graph, clauses: TraceNode[]): TraceNode[] {
  const followsParent = (child: TraceNode) =>
    child.live && !graph.targets(child, 'derives-from').some(isClause);
  return closure(
    clauses.flatMap((clause) => graph.sources(clause, 'derives-from')).filter(isLive),
    (parent) => graph.sources(parent, 'parent', 'implements').filter(followsParent),
  );
}

function verifiers(graph: Graph, claims: TraceNode[], role: Role): TraceNode[] {
  const checks = unique(claims.flatMap((claim) => graph.sources(claim, 'verifies')));
  return checks.filter((check) => check.live && check.role === role);
}
