import type { NodeView } from '../../main/api/views';
import { laneOf } from './lanes';
import type { Path } from './trace';
import { lineage, ROOTS, withAncestors, type Tree } from './tree';

/** The most nodes that are drawn without being asked for. */
export const BUDGET = 120;
/** A project of up to this many nodes starts whole. */
const SMALL = 40;
/** How many children one unfolding adds. */
export const PAGE = 25;

export interface Folds {
  /** How many of each node's children are shown. A node that is not here is folded. */
  open: ReadonlyMap<string, number>;
  /** Shown whatever `open` says, because a path or a match runs through them. */
  revealed: ReadonlySet<string>;
}

export function childrenOf(tree: Tree, { open, revealed }: Folds, key: string) {
  const shown: NodeView[] = [];
  const hidden: NodeView[] = [];
  const limit = open.get(key) ?? 0;
  tree.children
    .get(key)
    ?.forEach((child, index) => (index < limit || revealed.has(child.key) ? shown : hidden).push(child));
  return { shown, hidden };
}

/** What the start unfolds, most wanted first, and how many nodes may be drawn for the sake of each. */
const WANTED: { applies: (node: NodeView, children: NodeView[]) => boolean; budget: number }[] = [
  { applies: (_, children) => children.some(({ state }) => state === 'failed'), budget: BUDGET },
  { applies: (_, children) => children.some((child) => laneOf(child) === 0), budget: BUDGET },
  { applies: (node) => laneOf(node) === 0 || node.role === 'group', budget: BUDGET },
  { applies: () => true, budget: SMALL },
];

/**
 * Unfolds the way to each failure, then the contract's outline, then what hangs from each clause, while the
 * budget lasts. A small project therefore starts whole, and a large one as its table of contents.
 */
export function startingFolds(tree: Tree): Folds {
  const open = new Map<string, number>();
  const queues = WANTED.map(({ budget }) => ({ budget, keys: [] as string[] }));
  let drawn = 0;

  function unfoldWithin(budget: number, key: string) {
    const page = tree.children.get(key)?.slice(0, PAGE) ?? [];
    // A leaf costs nothing to leave open, and shows its first child when it gets one.
    if (page.length > 0 && drawn + page.length > budget) return;
    drawn += page.length;
    open.set(key, PAGE);
    for (const node of page) {
      const children = tree.children.get(node.key) ?? [];
      queues[WANTED.findIndex(({ applies }) => applies(node, children))]?.keys.push(node.key);
    }
  }

  for (const root of ROOTS) unfoldWithin(BUDGET, root);
  for (;;) {
    const queue = queues.find(({ keys }) => keys.length > 0);
    const key = queue?.keys.shift();
    if (!queue || key === undefined) return { open, revealed: new Set() };
    unfoldWithin(queue.budget, key);
  }
}

/** Shows the first matches of a filter, as many as the budget allows with their paths. */
export function foldsShowing(tree: Tree, matches: Iterable<string>): Folds {
  const revealed = new Set<string>();
  for (const key of matches) {
    const added = [...lineage(tree.parents, key)].filter((at) => !revealed.has(at));
    if (revealed.size > 0 && revealed.size + added.length > BUDGET) break;
    for (const at of added) revealed.add(at);
  }
  return { open: new Map(), revealed };
}

export function revealPath(tree: Tree, folds: Folds, { above, below }: Path): Folds {
  const downwards = foldsShowing(tree, below).revealed;
  return { ...folds, revealed: new Set([...folds.revealed, ...withAncestors(tree, above), ...downwards]) };
}

export function unfold(tree: Tree, folds: Folds, key: string): Folds {
  const last = childrenOf(tree, folds, key).hidden.slice(0, PAGE).at(-1);
  if (!last) return folds;
  const limit = (tree.children.get(key)?.indexOf(last) ?? 0) + 1;
  // A whole page at least, so that a child added later appears by itself.
  return { ...folds, open: new Map(folds.open).set(key, Math.max(PAGE, limit)) };
}

export function fold(tree: Tree, { open, revealed }: Folds, key: string): Folds {
  const inside = (other: string) => other !== key && [...lineage(tree.parents, other)].includes(key);
  return {
    open: new Map(open).set(key, 0),
    revealed: new Set([...revealed].filter((other) => !inside(other))),
  };
}
