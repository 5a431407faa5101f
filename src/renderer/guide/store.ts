import { create } from 'zustand';
import { NO_FILTER, setFilter, useGraph } from '../graph/store';
import { useRun } from '../run/store';
import { goTo } from '../state/navigation';

/** The project whose guide is open. It outlives that project, since the guide may move to a separate folder. */
export const useGuide = create<{ path?: string }>(() => ({}));

export const showGuide = (path: string) => useGuide.setState({ path });

export const closeGuide = () => useGuide.setState({ path: undefined });

export function endOnGraph() {
  useRun.setState(({ report, panelOpen }) => ({ panelOpen: panelOpen && report?.run.succeeded !== true }));
  setFilter(NO_FILTER);
  useGraph.setState({ listsUntested: true });
  goTo('graph');
}
