import type { QueryResult, Role } from '../../main/api/views';
import { goTo } from '../state/navigation';
import { projectStore } from '../state/projectStore';

type Tab = 'artifacts' | 'matrix' | 'sql';

interface Tables {
  tab: Tab;
  search: string;
  role?: Role;
  sort?: { column: string; descending: boolean };
  axes: number;
  gapsOnly: boolean;
  sql?: string;
  result?: QueryResult;
}

export const useTables = projectStore<Tables>({ tab: 'artifacts', search: '', axes: 0, gapsOnly: false });

export function showTable(tab: Tab) {
  useTables.setState({ tab });
  goTo('tables');
}
