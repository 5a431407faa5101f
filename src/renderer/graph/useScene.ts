import { useEffect, useMemo } from 'react';
import type { GraphView, NodeView } from '../../main/api/views';
import { useQuery } from '../engine/useQuery';
import { useNavigation } from '../state/navigation';
import { fold, foldsShowing, revealPath, startingFolds, unfold } from './folds';
import { laneOf } from './lanes';
import { marksOf } from './lenses';
import { keysInSight } from './narrowing';
import { arrange } from './rows';
import { withStatements } from './statements';
import { saveFolds, useGraph } from './store';
import { treeBySubsystem } from './subsystems';
import { pathThrough, traceOf, within, type Trace } from './trace';
import { narrowTo, treeOf, type Tree } from './tree';

export type TraceScene = ReturnType<typeof useScene>;

const wholes = new WeakMap<GraphView, { trace: Trace; tree: Tree }>();

/** It outlives the view, so that coming back to the graph lays nothing out again. */
function wholeOf(graph: GraphView) {
  let whole = wholes.get(graph);
  if (!whole) {
    const trace = traceOf(graph);
    wholes.set(graph, (whole = { trace, tree: treeOf(trace, false) }));
  }
  return whole;
}

/** The graph with the statements asked for, cut down to the focus or the paths, and hung in its tree. */
function useTree(graph: GraphView) {
  const { focus, between, keys: listed } = useGraph((store) => store.filter);
  // A list may hold clauses, which belong to no subsystem.
  const grouping = useGraph((store) => (listed ? 'contract' : store.grouping));
  const keys = useGraph((store) => store.statementsOf);
  const statements = useQuery('statements.get', keys.length > 0 ? { keys } : null).data;
  const all = useMemo(
    () => (statements?.length ? traceOf(withStatements(graph, statements)) : wholeOf(graph).trace),
    [graph, statements],
  );
  return useMemo(() => {
    const inSight = keysInSight(all, { focus, between });
    const trace = inSight ? within(all, inSight) : all;
    const whole =
      grouping === 'subsystem' && !inSight
        ? treeBySubsystem(trace)
        : trace === wholeOf(graph).trace
          ? wholeOf(graph).tree
          : treeOf(trace, inSight !== undefined);
    const lanes = [...new Set([...whole.nodes.values()].map(laneOf))].sort((a, b) => a - b);
    return { trace, whole, lanes, inSight, statements };
  }, [graph, all, focus, between, grouping, statements]);
}

/** What is drawn: the graph, narrowed by the filter, folded, and lit by the selection. `found` is the search's answer. */
export function useScene(graph: GraphView, found: NodeView[] | undefined) {
  const filter = useGraph((store) => store.filter);
  const { state, lane, keys } = filter;
  const selection = useNavigation((navigation) => navigation.selection);
  const unlit = useGraph((store) => store.unlit);
  const revealed = useGraph((store) => store.revealed);
  const lens = useGraph((store) => store.lens);
  const { trace, whole, lanes, inSight, statements } = useTree(graph);

  const seen = useQuery('lens.get', lens ? { lens } : null).data;
  const marks = useMemo(() => seen && marksOf(seen.lens, seen.hits, trace, whole), [seen, trace, whole]);

  const lit =
    selection !== unlit && selection?.key !== undefined && whole.nodes.has(selection.key)
      ? selection
      : undefined;
  const path = useMemo(() => lit && pathThrough(trace, lit.key), [trace, lit]);

  const matches = useMemo(() => {
    if (!found && (state ?? lane ?? keys) === undefined) return undefined;
    const listed = keys && new Set(keys);
    const fits = (node: NodeView) =>
      whole.nodes.has(node.key) &&
      (listed?.has(node.key) ?? true) &&
      (state ?? node.state) === node.state &&
      (lane ?? laneOf(node)) === laneOf(node);
    return new Set((found ?? graph.nodes).filter(fits).map(({ key }) => key));
  }, [graph, whole, found, state, lane, keys]);

  const tree = useMemo(
    () => (matches ? narrowTo(whole, [...matches, ...(path?.above ?? []), ...(path?.below ?? [])]) : whole),
    [whole, matches, path],
  );

  const wanted = matches ?? inSight;
  const scope = wanted ? 'filtered' : 'whole';
  const saved = useGraph((store) => store.folds[scope]);
  const folds = useMemo(() => {
    const base = saved ?? (wanted ? foldsShowing(tree, wanted) : startingFolds(tree));
    return path && lit !== revealed ? revealPath(tree, base, path) : base;
  }, [saved, tree, wanted, path, lit, revealed]);

  // The start is kept once chosen, or every new result would fold the graph differently.
  useEffect(() => {
    const revealing = lit !== undefined && lit !== revealed;
    if (revealing || (scope === 'whole' && !saved)) saveFolds(scope, folds);
    if (revealing) useGraph.setState({ revealed: lit });
  }, [scope, saved, folds, lit, revealed]);

  // Statements arrive after the selection that asked for them was revealed.
  useEffect(() => {
    if (statements) useGraph.setState({ revealed: undefined });
  }, [statements?.length]); // eslint-disable-line react-hooks/exhaustive-deps -- a refresh must not unfold anything

  const scene = useMemo(
    () => ({
      ...arrange(tree, folds),
      ...{ trace, lanes, filter, matches, lit, path, marks },
      total: whole.nodes.size,
      hits: seen?.hits,
      fold: (key: string) => saveFolds(scope, fold(tree, folds, key)),
      unfold: (key: string) => saveFolds(scope, unfold(tree, folds, key)),
      refold: () => saveFolds(scope, undefined),
    }),
    [tree, folds, scope, trace, whole, lanes, filter, matches, lit, path, marks, seen],
  );
  useEffect(() => useGraph.setState({ shown: { scene, folds } }), [scene, folds]);
  return scene;
}
