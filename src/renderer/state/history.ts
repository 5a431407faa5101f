import type { GraphFilter } from '../../main/api/views';
import { setFilter, useGraph } from '../graph/store';
import { useNavigation } from './navigation';
import { projectStore } from './projectStore';

interface Place extends Pick<ReturnType<typeof useNavigation.getState>, 'view' | 'selection'> {
  narrowing: Pick<GraphFilter, 'focus' | 'between' | 'keys'>;
}

const MOST_PLACES = 100;

export const useHistory = projectStore<{ back: Place[]; forward: Place[] }>({ back: [], forward: [] });

function here(): Place {
  const { view, selection } = useNavigation.getState();
  const { focus, between, keys } = useGraph.getState().filter;
  return { view, selection, narrowing: { focus, between, keys } };
}

const isNarrowedAlike = ({ narrowing: a }: Place, { narrowing: b }: Place) =>
  a.focus?.key === b.focus?.key && a.between === b.between && a.keys === b.keys;

let current = here();

function record() {
  const [left, now] = [current, here()];
  current = now;
  if (left.view === now.view && left.selection?.key === now.selection?.key && isNarrowedAlike(left, now))
    return;
  useHistory.setState(({ back }) => ({ back: [...back.slice(-MOST_PLACES), left], forward: [] }));
}

/** Each view, each node chosen and each focus of the graph is a place. Returns what stops the recording. */
export function recordHistory() {
  current = here();
  // One action may change several of them, and is one step.
  const soon = () => queueMicrotask(record);
  const stops = [useNavigation.subscribe(soon), useGraph.subscribe(soon)];
  return () => stops.forEach((stop) => stop());
}

export function travel(from: 'back' | 'forward') {
  const to = from === 'back' ? 'forward' : 'back';
  const history = useHistory.getState();
  const [left, place] = [here(), history[from].at(-1)];
  if (!place) return;
  useHistory.setState({ [from]: history[from].slice(0, -1), [to]: [...history[to], left] });
  if (!isNarrowedAlike(left, place)) setFilter(place.narrowing);
  // A new object, so that a view shows it again.
  useNavigation.setState({ view: place.view, selection: place.selection && { ...place.selection } });
  current = here();
}
