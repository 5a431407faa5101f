import type { Route } from '../../main/api/views';
import { goTo, select, useNavigation, type Selection } from '../state/navigation';
import { projectStore } from '../state/projectStore';

interface TriageState {
  tab: 'queue' | 'clauses';
  /** The key of the failure shown in the queue, and the owner last named there. */
  failure?: string;
  owner?: string;
  /** Typed, by the failure's key, and perhaps not yet recorded. */
  notes: Partial<Record<string, string>>;
  route?: Route;
  /** It decides the route, so it stays in sight when a new run moves it to another cell. */
  clause?: string;
  /** The selection at the time when a cell was chosen, which must not undo that choice. */
  overruled?: Selection;
}

export const useTriage = projectStore<TriageState>({ tab: 'queue', notes: {} });

export function showRoute(route: Route) {
  useTriage.setState({
    tab: 'clauses',
    route,
    clause: undefined,
    overruled: useNavigation.getState().selection,
  });
  goTo('triage');
}

export function showInTriage(clause: string) {
  useTriage.setState({ tab: 'clauses' });
  select(clause);
  goTo('triage');
}
