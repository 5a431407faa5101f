import type { GraphView, LinkView, NodeView, StatementView } from '../../main/api/views';
import { worstOf } from '../words/states';

export const STATEMENT = 'statement';

const keyOf = ({ of, number }: StatementView) => `${of}#${number}`;

/** The graph with these statements as nodes, each between its requirement and its tests. */
export function withStatements(graph: GraphView, statements: StatementView[]): GraphView {
  if (statements.length === 0) return graph;
  const byKey = new Map(graph.nodes.map((node) => [node.key, node]));
  const nodes = statements.flatMap((statement): NodeView | [] => {
    const { of, number, text, line, paired, tests } = statement;
    const claim = byKey.get(of);
    const states = tests.flatMap((key) => byKey.get(key)?.state ?? []);
    const state = worstOf(paired ? states : [...states, 'untested']);
    return claim
      ? {
          ...claim,
          key: keyOf(statement),
          id: `Statement ${number}`,
          kind: STATEMENT,
          title: text,
          line,
          state,
        }
      : [];
  });
  const link = (from: string, kind: LinkView['kind'], to: string): LinkView => ({
    from,
    kind,
    to,
    resolved: true,
    trace: true,
  });
  const moved = new Set(statements.flatMap(({ of, tests }) => tests.map((test) => `${test}\n${of}`)));
  return {
    nodes: [...graph.nodes, ...nodes],
    links: [
      ...graph.links.filter(({ from, kind, to }) => kind !== 'verifies' || !moved.has(`${from}\n${to}`)),
      ...statements.flatMap((one) => [
        link(keyOf(one), 'part-of', one.of),
        ...one.tests.map((test) => link(test, 'verifies', keyOf(one))),
      ]),
    ],
  };
}
