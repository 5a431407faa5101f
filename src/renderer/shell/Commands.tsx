import type { WorkspaceView } from '../../main/api/views';
import { useCommands } from '../commands/commands';
import { Palette } from '../commands/Palette';
import { useShortcuts } from '../commands/shortcuts';
import { NewArtifactDialog } from '../editor/NewArtifactDialog';
import { ExportDialog } from '../exchange/ExportDialog';
import { saveView, showPaths } from '../graph/store';
import { inspect, useSelectedKey } from '../state/navigation';
import { NameDialog } from '../ui/NameDialog';
import { closeDialog, useDialog } from './dialogs';

/** The commands' keys and menus, and the dialogs that they open. */
export function Commands({ workspace }: { workspace: WorkspaceView }) {
  const commands = useCommands(workspace);
  const open = useDialog((dialog) => dialog.open);
  const selected = useSelectedKey();
  useShortcuts(commands);

  if (open === 'palette')
    return (
      <Palette
        key={open}
        label="Search, or type a command"
        commands={commands.slice(2)}
        onNode={inspect}
        onClose={closeDialog}
      />
    );
  if (open === 'paths' && selected !== undefined)
    return (
      <Palette
        key={open}
        label={`Paths from ${selected} to…`}
        onNode={(key) => showPaths(selected, key)}
        onClose={closeDialog}
      />
    );
  if (open === 'save-view')
    return <NameDialog title="Save this view" onName={saveView} onClose={closeDialog} />;
  if (open === 'export') return <ExportDialog name={workspace.name} />;
  return open === 'new-artifact' && <NewArtifactDialog onClose={closeDialog} />;
}
