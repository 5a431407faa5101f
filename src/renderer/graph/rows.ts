import type { NodeView, State } from '../../main/api/views';
import { worstOf } from '../words/states';
import { childrenOf, type Folds } from './folds';
import { laneOf } from './lanes';
import { ROOTS, UNTRACED, type Tree } from './tree';

/** A place on the grid of lanes and rows. */
export interface Cell {
  id: string;
  /** The key of the node or root that it hangs from. */
  parent: string;
  lane: number;
  row: number;
  /** How deep it is in its lane's outline. */
  indent: number;
  /** Absent on the stub that stands for a parent's remaining children. */
  node?: NodeView;
  /** How many nodes are out of sight behind it. */
  hidden: number;
  unfolded: boolean;
  /** On a stub: the worst state among the children that it stands for. */
  worst?: State;
}

export interface Rows {
  /** Depth first, which is also the keyboard's order. */
  cells: Cell[];
  /** The empty row above whatever reaches no contract. */
  untracedRow?: number;
}

/**
 * A child in a lane further right starts on its parent's row; a child in the same lane goes below it, indented.
 * Every other child opens a row of its own, so the way from its parent's lane to it is always clear.
 */
export function arrange(tree: Tree, folds: Folds): Rows {
  const cells: Cell[] = [];
  let nextRow = 0;
  let untracedRow: number | undefined;
  const sizeOf = (nodes: NodeView[]) => nodes.reduce((sum, { key }) => sum + (tree.sizes.get(key) ?? 0), 0);

  /** `above` is the cell of `parent`, which a root does not have. */
  function placeChildren(parent: string, above?: Cell) {
    function place(id: string, lane: number, facts: Pick<Cell, 'node' | 'hidden' | 'worst'>) {
      const row = above && above === cells.at(-1) && lane > above.lane ? above.row : nextRow++;
      const indent = lane === above?.lane ? above.indent + 1 : 0;
      const cell: Cell = { id, parent, lane, row, indent, unfolded: false, ...facts };
      cells.push(cell);
      return cell;
    }

    const { shown, hidden } = childrenOf(tree, folds, parent);
    if (above && shown.length === 0) {
      above.hidden = sizeOf(hidden);
      return;
    }
    if (above) above.unfolded = true;
    for (const node of shown) placeChildren(node.key, place(node.key, laneOf(node), { node, hidden: 0 }));
    if (hidden[0])
      place(` more ${parent}`, laneOf(hidden[0]), {
        hidden: sizeOf(hidden),
        worst: worstOf(hidden.map(({ state }) => state)),
      });
  }

  for (const root of ROOTS) {
    if (root === UNTRACED && tree.children.get(root)?.length) untracedRow = nextRow++;
    placeChildren(root);
  }
  return { cells, untracedRow };
}
