import type { Input } from '../../main/api/contract';
import type { Outcome } from '../../main/api/operations/acceptance';
import { goTo } from '../state/navigation';
import { projectStore } from '../state/projectStore';

export type AcceptanceTab =
  'contract' | 'worksheet' | 'revisions' | 'authoring' | 'trials' | 'defects' | 'report' | 'hand-over';

type Report = Input<'report.preview'>;

interface AcceptanceState {
  tab: AcceptanceTab;
  /** The contract shows only the clauses that stand so. */
  only?: Outcome;
  kind: Report['kind'];
  /** Of the report and of the pack. */
  edition: NonNullable<Report['edition']>;
}

export const useAcceptance = projectStore<AcceptanceState>({
  tab: 'contract',
  kind: 'acceptance',
  edition: 'client',
});

export function showAcceptanceTab(tab: AcceptanceTab) {
  useAcceptance.setState({ tab });
  goTo('acceptance');
}
