import { ArrowLeft, ArrowRight, Folder, PanelRight, Search, SquareTerminal, X } from 'lucide-react';
import type { WorkspaceView } from '../../main/api/views';
import { BranchMenu } from '../branches/BranchMenu';
import { useAction } from '../engine/useAction';
import { CommitSwitch } from '../run/CommitSwitch';
import { RunButton } from '../run/RunButton';
import { RunMenu } from '../run/RunMenu';
import { toggleRunPanel, useRun } from '../run/store';
import { toggleInspector, useNavigation } from '../state/navigation';
import { IconButton } from '../ui/IconButton';
import { FailureNote } from '../ui/Notice';
import { shortcutText } from '../commands/shortcuts';
import { travel, useHistory } from '../state/history';
import { openDialog } from './dialogs';
import { UntrustedButton } from './Notices';

export function TopBar({ workspace }: { workspace: WorkspaceView }) {
  const inspecting = useNavigation((navigation) => navigation.inspecting);
  const panelOpen = useRun((run) => run.panelOpen);
  const running = useRun((run) => run.startedAt !== undefined);
  const { back, forward } = useHistory();
  const closing = useAction();
  return (
    <header>
      <title>{`${workspace.name} – Tracebench`}</title>
      <div className="top-bar">
        <Folder size={16} className="muted" aria-hidden />
        <strong className="truncate" title={workspace.path}>
          {workspace.name}
        </strong>
        <IconButton
          icon={X}
          label="Close project"
          disabled={running || closing.busy}
          onClick={() => void closing.call('workspace.close', {})}
        />
        <span className="top-bar-rule" />
        <BranchMenu repositories={workspace.repositories} />
        <span className="top-bar-rule" />
        <IconButton
          icon={ArrowLeft}
          label="Go back"
          disabled={back.length === 0}
          onClick={() => travel('back')}
        />
        <IconButton
          icon={ArrowRight}
          label="Go forward"
          disabled={forward.length === 0}
          onClick={() => travel('forward')}
        />
        <button
          type="button"
          className="button top-bar-search"
          aria-label="Search, or type a command"
          onClick={() => openDialog('palette')}
        >
          <Search size={13} aria-hidden /> <span className="truncate grow">Search or command</span>{' '}
          <kbd>{shortcutText('Mod+K')}</kbd>
        </button>
        <span className="grow" />
        {workspace.untrusted && !workspace.revision && <UntrustedButton />}
        <IconButton icon={SquareTerminal} label="Run log" aria-pressed={panelOpen} onClick={toggleRunPanel} />
        <IconButton icon={PanelRight} label="Inspector" aria-pressed={inspecting} onClick={toggleInspector} />
        <span className="top-bar-rule" />
        {workspace.revision ? (
          <RunButton primary>Run tests</RunButton>
        ) : (
          <>
            <CommitSwitch />
            <RunMenu />
          </>
        )}
      </div>
      <FailureNote failure={closing.failure} />
    </header>
  );
}
