import { useEffect } from 'react';
import type { WorkspaceView } from '../../main/api/views';
import { useQuery } from '../engine/useQuery';
import { FindingsContext } from '../findings/context';
import { DropZone } from '../ingest/DropZone';
import { Inspector } from '../inspector/Inspector';
import { ConsentDialog } from '../setup/ConsentDialog';
import { RunPanel } from '../run/RunPanel';
import { useNavigation } from '../state/navigation';
import { resetProjectStores } from '../state/projectStore';
import { ResizablePane } from '../ui/ResizablePane';
import { EmptyProject } from './EmptyProject';
import { ErrorBoundary } from './ErrorBoundary';
import { RevisionBanner } from './RevisionBanner';
import { Sidebar } from './Sidebar';
import { TopBar } from './TopBar';
import { VIEWS } from './views';
import { recordHistory } from '../state/history';
import { usePersonalOf } from '../state/personal';
import { Commands } from './Commands';
import { StorageNotices } from './Notices';

export function Workbench({ workspace }: { workspace: WorkspaceView }) {
  const view = useNavigation((navigation) => navigation.view);
  const inspecting = useNavigation((navigation) => navigation.inspecting);
  const findings = useQuery('findings.get', {});
  const { View } = VIEWS[view];

  usePersonalOf(workspace.path);
  useEffect(() => {
    const stopRecording = recordHistory();
    return () => {
      stopRecording();
      resetProjectStores();
    };
  }, []);

  return (
    <FindingsContext value={findings}>
      <TopBar workspace={workspace} />
      <RevisionBanner workspace={workspace} />
      <StorageNotices />
      <div className="workbench">
        <Sidebar workspace={workspace} />
        <div className="workbench-centre">
          <main>
            <ErrorBoundary key={view}>
              {workspace.artifacts === 0 ? <EmptyProject workspace={workspace} /> : <View />}
            </ErrorBoundary>
          </main>
          <RunPanel />
        </div>
        {inspecting && (
          <ResizablePane label="Inspector" dock="right" initial={innerWidth > 1500 ? 480 : 380} min={340}>
            <ErrorBoundary>
              <Inspector />
            </ErrorBoundary>
          </ResizablePane>
        )}
      </div>
      <Commands workspace={workspace} />
      <ConsentDialog />
      <DropZone />
    </FindingsContext>
  );
}
