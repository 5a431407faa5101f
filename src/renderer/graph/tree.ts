import type { LinkKind, NodeView } from '../../main/api/views';
import { laneOf } from './lanes';
import type { Trace } from './trace';

/** The two roots. No key of a node begins with a space. */
export const TRACED = ' traced';
export const UNTRACED = ' untraced';
export const ROOTS = [TRACED, UNTRACED];

/** The trace with one primary parent for each node, which is what makes it foldable and tidy. */
export interface Tree {
  nodes: Map<string, NodeView>;
  parents: Map<string, string>;
  /** Children in lanes further right come first, since they start on their parent's row. */
  children: Map<string, NodeView[]>;
  /** How many nodes hang from each, itself included. */
  sizes: Map<string, number>;
}

/** The most telling place for a node is beside the clause that it is about. */
const PREFERRED: LinkKind[] = [
  'concerns',
  'part-of',
  'derives-from',
  'verifies',
  'parent',
  'implements',
  'verifies-task',
  'interprets',
  'decided-in',
  'follows',
  'amends',
];

function candidateParents(trace: Trace, node: NodeView): string[] {
  const ranked = (trace.up.get(node.key) ?? []).flatMap(({ kind, to }) => {
    const parent = trace.nodes.get(to);
    if (!parent || laneOf(parent) > laneOf(node)) return [];
    // Deriving from a whole document says less than having a parent does.
    const vague = kind === 'derives-from' && parent.role === 'contract';
    const rank = vague ? PREFERRED.indexOf('interprets') : PREFERRED.indexOf(kind);
    return { to, rank: parent.live ? rank : rank + PREFERRED.length };
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ to }) => to);
}

/** A node's key, then its parent's, and so on up to its root. */
export function* lineage(parents: Tree['parents'], key: string) {
  for (let at: string | undefined = key; at !== undefined; at = parents.get(at)) yield at;
}

export function assemble(nodes: Tree['nodes'], parents: Tree['parents']): Tree {
  const children = new Map([...ROOTS, ...nodes.keys()].map((key): [string, NodeView[]] => [key, []]));
  for (const node of nodes.values()) children.get(parents.get(node.key) ?? UNTRACED)?.push(node);
  for (const [key, siblings] of children) {
    const parent = nodes.get(key);
    const order = (child: NodeView) =>
      parent && laneOf(child) === laneOf(parent) ? Number.MAX_SAFE_INTEGER : laneOf(child);
    siblings.sort((a, b) => order(a) - order(b));
  }

  const topDown = [...ROOTS];
  for (const key of topDown) for (const child of children.get(key) ?? []) topDown.push(child.key);
  const sizes = new Map<string, number>();
  for (const key of topDown.reverse())
    sizes.set(
      key,
      (children.get(key) ?? []).reduce((sum, child) => sum + (sizes.get(child.key) ?? 0), 1),
    );
  return { nodes, parents, children, sizes };
}

/** In a trace that `isExcerpt`, a node without a parent is not thereby untraced. */
export function treeOf(trace: Trace, isExcerpt = false): Tree {
  const parents = new Map<string, string>();
  for (const node of trace.nodes.values()) {
    const closesNoCycle = (parent: string) => ![...lineage(parents, parent)].includes(node.key);
    const root = isExcerpt || laneOf(node) === 0 || node.role === 'group' ? TRACED : UNTRACED;
    parents.set(node.key, candidateParents(trace, node).find(closesNoCycle) ?? root);
  }
  return assemble(trace.nodes, parents);
}

export const withAncestors = (tree: Tree, keys: Iterable<string>) =>
  new Set([...keys].flatMap((key) => [...lineage(tree.parents, key)]));

/** Only these nodes, each with its path to the contract. */
export function narrowTo(tree: Tree, keys: Iterable<string>): Tree {
  const kept = withAncestors(tree, keys);
  return assemble(new Map([...tree.nodes].filter(([key]) => kept.has(key))), tree.parents);
}
