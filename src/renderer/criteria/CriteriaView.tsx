import { useQuery } from '../engine/useQuery';
import { BundlesTab } from '../flow/BundlesTab';
import { UnitsTab } from '../lyceum/UnitsTab';
import { TabbedView } from '../ui/TabbedView';
import { DocumentsTab } from '../yoke/DocumentsTab';
import { DraftTab } from '../yoke/DraftTab';
import { CriteriaTable } from './CriteriaTable';
import { showCriteriaTab, useCriteria } from './store';
import './criteria.css';

/** A method's tab is there when the project uses the method. */
const TABS = [
  { id: 'criteria', label: 'All criteria', Tab: CriteriaTable },
  { id: 'lyceum', label: 'Units of work', edition: 'Lyceum', Tab: UnitsTab },
  { id: 'flow', label: 'Evidence bundles', edition: 'flow', Tab: BundlesTab },
  { id: 'yoke', label: 'Ratification', edition: 'yoke', Tab: DocumentsTab },
  { id: 'yoke-draft', label: 'Write criteria', edition: 'yoke', Tab: DraftTab },
] as const;

export function CriteriaView() {
  const editions = useQuery('workspace.get', {}).data?.editions ?? [];
  const chosen = useCriteria((state) => state.tab);
  const tabs = TABS.filter((tab) => !('edition' in tab) || editions.includes(tab.edition));
  const { id, Tab } = tabs.find((tab) => tab.id === chosen) ?? TABS[0];
  return (
    <TabbedView label="Criteria" tabs={tabs} current={id} onChange={showCriteriaTab}>
      <Tab />
    </TabbedView>
  );
}
