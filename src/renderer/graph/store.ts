import type { Viewport } from '@xyflow/react';
import type { GraphFilter, Lens, SavedView } from '../../main/api/views';
import { goTo, useNavigation, type Selection } from '../state/navigation';
import { keep, usePersonal, withNamed } from '../state/personal';
import { projectStore } from '../state/projectStore';
import type { Folds } from './folds';
import type { Scene } from './scene';

interface GraphState extends Pick<SavedView, 'filter' | 'lens' | 'grouping' | 'statementsOf'> {
  /** A filtered graph folds apart from the whole one, which is as it was once the filter is cleared. */
  folds: { whole?: Folds; filtered?: Folds };
  /** The selection whose path has been unfolded; after that the user may fold it again. */
  revealed?: Selection;
  /** The selection whose light was put out, by a click on the background or by a new filter. */
  unlit?: Selection;
  viewport?: Viewport;
  listsUntested?: boolean;
  /** What is on the canvas, to be saved or exported. */
  shown?: { scene: Scene; folds: Folds };
}

export const NO_FILTER: GraphFilter = {
  search: '',
  state: undefined,
  lane: undefined,
  keys: undefined,
  focus: undefined,
  between: undefined,
};

export const useGraph = projectStore<GraphState>({
  filter: NO_FILTER,
  folds: {},
  grouping: 'contract',
  statementsOf: [],
});

export const putOutLight = () => useGraph.setState({ unlit: useNavigation.getState().selection });

export const narrows = ({ search, state, lane, keys, focus, between }: GraphFilter) =>
  search.trim() !== '' || (state ?? lane ?? keys ?? focus ?? between) !== undefined;

export function setFilter(change: Partial<GraphFilter>) {
  const { filter: before, folds } = useGraph.getState();
  const filter = { ...before, ...change };
  useGraph.setState({ filter, folds: { whole: folds.whole }, revealed: undefined });
  // A light would dim the matches. Clearing leaves it on, to show what was found in its place.
  if (narrows(filter)) putOutLight();
}

export const saveFolds = (scope: keyof GraphState['folds'], next: Folds | undefined) =>
  useGraph.setState(({ folds }) => ({ folds: { ...folds, [scope]: next } }));

/** Deep enough for any trace. */
export const ALL_LEVELS = 99;

function showOnly(filter: Partial<GraphFilter>) {
  setFilter({ ...NO_FILTER, ...filter });
  goTo('graph');
}

export const focusOn = (key: string, up = ALL_LEVELS) => showOnly({ focus: { key, up, down: ALL_LEVELS } });
export const showPaths = (from: string, to: string) => showOnly({ between: [from, to] });
export const showKeys = (keys: string[]) => showOnly({ keys });

/** The filter is a new object, so that the camera starts at the top again. */
export function setGrouping(grouping: GraphState['grouping']) {
  useGraph.setState(({ filter }) => ({
    grouping,
    folds: {},
    filter: { ...filter },
    viewport: undefined,
    revealed: undefined,
  }));
  goTo('graph');
}

export function setLens(lens: Lens | undefined) {
  useGraph.setState({ lens });
  putOutLight();
  goTo('graph');
}

export function toggleStatements(key: string) {
  const { statementsOf } = useGraph.getState();
  const without = statementsOf.filter((other) => other !== key);
  useGraph.setState({ statementsOf: without.length < statementsOf.length ? without : [...without, key] });
  useNavigation.setState({ view: 'graph', selection: { key } });
}

export function saveView(name: string) {
  const { filter, lens, grouping, statementsOf, shown } = useGraph.getState();
  const folds = { open: [...(shown?.folds.open ?? [])], revealed: [...(shown?.folds.revealed ?? [])] };
  const view = { name, filter, lens, grouping, statementsOf, ...folds, selected: shown?.scene.lit?.key };
  keep({ views: withNamed(usePersonal.getState().views, view) });
}

export function openView({ filter, lens, grouping, statementsOf, open, revealed, selected }: SavedView) {
  const selection = selected === undefined ? undefined : { key: selected };
  const folds = {
    [narrows(filter) ? 'filtered' : 'whole']: { open: new Map(open), revealed: new Set(revealed) },
  };
  useGraph.setState({ filter: { ...filter }, lens, grouping, statementsOf, folds, revealed: selection });
  useNavigation.setState({ view: 'graph', selection });
}
