import { useNavigation } from './navigation';
import { projectStore } from './projectStore';

type Place = Pick<ReturnType<typeof useNavigation.getState>, 'view' | 'selection'>;

const MOST_PLACES = 100;

export const useHistory = projectStore<{ back: Place[]; forward: Place[] }>({ back: [], forward: [] });

let travelling = false;

/** Each change of view, and each new node chosen, is a place. Returns what stops the recording. */
export const recordHistory = () =>
  useNavigation.subscribe((now, { view, selection }) => {
    if (travelling || (now.view === view && now.selection?.key === selection?.key)) return;
    useHistory.setState(({ back }) => ({
      back: [...back.slice(-MOST_PLACES), { view, selection }],
      forward: [],
    }));
  });

export function travel(from: 'back' | 'forward') {
  const to = from === 'back' ? 'forward' : 'back';
  const history = useHistory.getState();
  const place = history[from].at(-1);
  if (!place) return;
  const { view, selection } = useNavigation.getState();
  useHistory.setState({ [from]: history[from].slice(0, -1), [to]: [...history[to], { view, selection }] });
  travelling = true;
  // A new object, so that a view shows it again.
  useNavigation.setState({ view: place.view, selection: place.selection && { ...place.selection } });
  travelling = false;
}
