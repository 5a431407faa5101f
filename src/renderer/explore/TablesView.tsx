import { useQuery } from '../engine/useQuery';
import { Loaded } from '../ui/Notice';
import { TabbedView } from '../ui/TabbedView';
import { ArtifactTable } from './ArtifactTable';
import { Console } from './Console';
import { MatrixTab } from './MatrixTab';
import { showTable, useTables } from './store';
import './explore.css';

const TABS = [
  { id: 'artifacts', label: 'Artifacts' },
  { id: 'matrix', label: 'Matrix' },
  { id: 'sql', label: 'SQL' },
] as const;

export function TablesView() {
  const tab = useTables((state) => state.tab);
  const query = useQuery('graph.get', tab === 'sql' ? null : {});
  return (
    <TabbedView label="Tables" tabs={[...TABS]} current={tab} onChange={showTable}>
      {tab === 'sql' ? (
        <Console />
      ) : (
        <Loaded query={query}>
          {(graph) =>
            tab === 'matrix' ? <MatrixTab graph={graph} /> : <ArtifactTable nodes={graph.nodes} />
          }
        </Loaded>
      )}
    </TabbedView>
  );
}
