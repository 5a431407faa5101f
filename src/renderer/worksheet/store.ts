import type { WorksheetRow } from '../../main/api/operations/worksheet';
import { projectStore } from '../state/projectStore';

interface WorksheetState {
  current?: string;
  /** The keys of those that the next decision is for. With none, it is for the current one. */
  ticked: ReadonlySet<string>;
  only?: WorksheetRow['progress'];
  search: string;
  dialog?: 'mark' | 'trial' | 'find' | 'undo' | 'sign-off';
  /** The reason that was last given, since the next is often the same. */
  reason: string;
}

export const useWorksheet = projectStore<WorksheetState>({ ticked: new Set(), search: '', reason: '' });

export const moveTo = (row: WorksheetRow | undefined) => row && useWorksheet.setState({ current: row.key });

export const ask = (dialog?: WorksheetState['dialog']) => useWorksheet.setState({ dialog });

export function tick(rows: readonly WorksheetRow[], on: boolean) {
  const ticked = new Set(useWorksheet.getState().ticked);
  for (const { key } of rows) ticked[on ? 'add' : 'delete'](key);
  useWorksheet.setState({ ticked });
}

export const toggle = (rows: readonly WorksheetRow[]) =>
  tick(rows, !rows.every(({ key }) => useWorksheet.getState().ticked.has(key)));

export const untickAll = () => useWorksheet.setState({ ticked: new Set() });

export const needsDecision = ({ progress }: WorksheetRow) => progress === 'open' || progress === 'review';

/** The first after `from` that needs a decision, going round at the end. */
export function nextOpen(
  rows: readonly WorksheetRow[],
  from: readonly WorksheetRow[],
): WorksheetRow | undefined {
  const at = rows.findLastIndex((row) => from.includes(row));
  return [...rows.slice(at + 1), ...rows.slice(0, at + 1)].find(
    (row) => needsDecision(row) && !from.includes(row),
  );
}

export const nameOf = (rows: readonly WorksheetRow[]): string =>
  rows.length === 1 ? (rows[0]?.number ?? '') : `${rows.length} ticked`;
