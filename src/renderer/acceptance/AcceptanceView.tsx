import { AuthoringTab } from '../authoring/AuthoringTab';
import { useQuery } from '../engine/useQuery';
import { TabbedView } from '../ui/TabbedView';
import { counted } from '../words/format';
import { WorksheetTab } from '../worksheet/WorksheetTab';
import { ContractTab } from './ContractTab';
import { DefectsTab } from './DefectsTab';
import { HandOverTab } from './HandOverTab';
import { ReportTab } from './ReportTab';
import { RevisionsTab } from './RevisionsTab';
import { showAcceptanceTab, useAcceptance } from './store';
import { TrialsTab } from './TrialsTab';
import './acceptance.css';

/** A project of criteria alone has no contract to revise, and no acceptance tests. */
const TABS = [
  { id: 'contract', label: 'Contract', Tab: ContractTab },
  { id: 'worksheet', label: 'Worksheet', Tab: WorksheetTab },
  { id: 'revisions', label: 'Revisions', Tab: RevisionsTab, needsContract: true },
  { id: 'authoring', label: 'Authoring', Tab: AuthoringTab, needsContract: true },
  { id: 'trials', label: 'Trials', Tab: TrialsTab, needsContract: true },
  { id: 'defects', label: 'Defects', Tab: DefectsTab },
  { id: 'report', label: 'Report', Tab: ReportTab },
  { id: 'hand-over', label: 'Hand-over', Tab: HandOverTab },
] as const;

export function AcceptanceView() {
  const { data } = useQuery('acceptance.get', {});
  const chosen = useAcceptance((state) => state.tab);
  const tabs = TABS.filter((tab) => !('needsContract' in tab) || data?.revisions.length !== 0).map((tab) =>
    tab.id === 'defects' ? { ...tab, label: counted(tab.label, data?.defects.length) } : tab,
  );
  const { id, Tab } = tabs.find((tab) => tab.id === chosen) ?? TABS[0];
  return (
    <TabbedView label="Acceptance" tabs={tabs} current={id} onChange={showAcceptanceTab}>
      <Tab />
    </TabbedView>
  );
}
