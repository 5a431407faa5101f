import { useEffect } from 'react';
import type { WorkspaceView } from '../../main/api/views';
import { useQuery } from '../engine/useQuery';
import { ImportDialog } from '../exchange/ImportDialog';
import { FindingsContext } from '../findings/context';
import { useGraph } from '../graph/store';
import { Guide } from '../guide/Guide';
import { closeGuide, useGuide } from '../guide/store';
import { Untested } from '../guide/Untested';
import { DropZone } from '../ingest/DropZone';
import { Inspector } from '../inspector/Inspector';
import { ConsentDialog } from '../setup/ConsentDialog';
import { RunPanel } from '../run/RunPanel';
import { useNavigation } from '../state/navigation';
import { resetProjectStores } from '../state/projectStore';
import { setUser } from '../state/signer';
import { ResizablePane } from '../ui/ResizablePane';
import { EmptyRevision } from './EmptyRevision';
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
  const isGuided = useGuide(({ path }) => path === workspace.path);
  const listsUntested = useGraph((graph) => graph.listsUntested);
  const { View } = VIEWS[view];
  const { revision, artifacts } = workspace;
  const showsGuide = !revision && (artifacts === 0 || isGuided);

  usePersonalOf(workspace.path);
  useEffect(() => setUser(workspace.user), [workspace.user]);
  useEffect(() => {
    const stopRecording = recordHistory();
    const stopLeaving = useNavigation.subscribe(closeGuide);
    return () => {
      stopLeaving();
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
              {showsGuide ? (
                <Guide workspace={workspace} />
              ) : revision && artifacts === 0 ? (
                <EmptyRevision name={revision.name} />
              ) : (
                <View />
              )}
            </ErrorBoundary>
          </main>
          <RunPanel />
        </div>
        {listsUntested && view === 'graph' && !showsGuide && !inspecting && <Untested />}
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
      <ImportDialog />
      <DropZone />
    </FindingsContext>
  );
}
