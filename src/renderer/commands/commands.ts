/** Each command is declared once. The palette, the menus and the shortcuts all follow from here. */
import { useMemo } from 'react';
import type { MenuEntry } from '../../main/api/contract';
import type { WorkspaceView } from '../../main/api/views';
import { hasCriteria } from '../criteria/store';
import { editNode, saveOpenFile, showChanges, useEditor } from '../editor/store';
import { engine } from '../engine/connection';
import { openImport } from '../exchange/store';
import { showTable } from '../explore/store';
import { EXPORTS, exportView } from '../graph/export';
import { LENSES } from '../graph/lenses';
import { focusOn, openView, setGrouping, setLens } from '../graph/store';
import { showGuide } from '../guide/store';
import { cancelRun, requestRun, toggleRunPanel, useRun } from '../run/store';
import { openDialog } from '../shell/dialogs';
import { VIEWS, type ViewId } from '../shell/views';
import { travel, useHistory } from '../state/history';
import { goTo, showInGraph, toggleInspector, useNavigation } from '../state/navigation';
import { usePersonal } from '../state/personal';
import { prefer } from '../state/preferences';
import { showAcceptanceTab } from '../acceptance/store';

export interface Command extends MenuEntry {
  run: () => unknown;
}

const command = (
  menu: Command['menu'],
  label: string,
  run: Command['run'],
  shortcut?: string,
  enabled = true,
): Command => ({
  id: `${menu}: ${label}`,
  ...{ menu, label, run, shortcut, enabled },
});

export const viewsOf = ({ editions }: WorkspaceView) =>
  (Object.keys(VIEWS) as ViewId[]).filter((id) => id !== 'criteria' || hasCriteria(editions));

const VIEW_KEYS: Partial<Record<ViewId, string>> = {
  overview: 'Mod+1',
  graph: 'Mod+2',
  tables: 'Mod+3',
  findings: 'Mod+4',
  triage: 'Mod+5',
  'spot-check': 'Mod+6',
  editor: 'Mod+7',
  acceptance: 'Mod+8',
};

const withSelected = (act: (key: string) => unknown) => () => {
  const key = useNavigation.getState().selection?.key;
  return key !== undefined && act(key);
};

export function useCommands(workspace: WorkspaceView): Command[] {
  const view = useNavigation((navigation) => navigation.view);
  const selected = useNavigation(({ selection }) => selection?.key !== undefined);
  const canGoBack = useHistory(({ back }) => back.length > 0);
  const canGoForward = useHistory(({ forward }) => forward.length > 0);
  const running = useRun(({ startedAt }) => startedAt !== undefined);
  const file = useEditor((editor) => editor.file);
  const isUnsaved = usePersonal(({ unsaved }) => unsaved.some((one) => one.file === file));
  const views = usePersonal((personal) => personal.views);

  return useMemo(() => {
    const [writable, inGraph] = [!workspace.revision, view === 'graph'];
    const regroup = (grouping: 'contract' | 'subsystem') => () => setGrouping(grouping);
    return [
      command('Go', 'Command palette', () => openDialog('palette'), 'Mod+K'),
      command('Go', 'Search everything', () => openDialog('palette'), 'Mod+P'),
      command('Go', 'Back', () => travel('back'), 'Mod+[', canGoBack),
      command('Go', 'Forward', () => travel('forward'), 'Mod+]', canGoForward),
      ...viewsOf(workspace).map((id) => command('Go', VIEWS[id].label, () => goTo(id), VIEW_KEYS[id])),
      command('Go', 'Traceability matrix', () => showTable('matrix')),
      command('Go', 'Acceptance report', () => showAcceptanceTab('report')),
      command('Go', 'Clause worksheet', () => showAcceptanceTab('worksheet')),
      command('Go', 'First-run guide', () => showGuide(workspace.path), undefined, writable),
      command('Go', 'SQL console', () => showTable('sql')),

      command('File', 'New artifact…', () => openDialog('new-artifact'), 'Mod+Alt+N', writable),
      command('File', 'Edit the selected artifact', withSelected(editNode), 'Mod+E', selected && writable),
      command('File', 'Save', saveOpenFile, 'Mod+S', view === 'editor' && isUnsaved && writable),
      command('File', 'Review and commit changes', showChanges, 'Mod+Shift+G', writable),
      command('File', 'Import a contract or requirements…', openImport, undefined, writable),
      command('File', 'Export requirements…', () => openDialog('export')),
      command('File', 'Close project', () => engine.call('workspace.close', {}), undefined, !running),

      command('Graph', 'Show the selection in the graph', withSelected(showInGraph), 'Mod+G', selected),
      command('Graph', 'Focus on the selection', withSelected(focusOn), 'Mod+.', selected),
      command('Graph', 'Paths from the selection to…', () => openDialog('paths'), undefined, selected),
      ...LENSES.map(({ lens, label }) => command('Graph', `Lens: ${label}`, () => setLens(lens))),
      command('Graph', 'Group by contract section', regroup('contract')),
      command('Graph', 'Group by subsystem', regroup('subsystem')),
      command('Graph', 'Save this view…', () => openDialog('save-view'), undefined, inGraph),
      ...views.map((saved) => command('Graph', `Open view: ${saved.name}`, () => openView(saved))),
      ...EXPORTS.map((format) =>
        command('Graph', `Export as ${format}`, () => exportView(format), undefined, inGraph),
      ),

      command('Run', 'Run all tests', () => requestRun(), 'Mod+Shift+Enter', writable && !running),
      command(
        'Run',
        'Run the selected test',
        withSelected((test) => requestRun({ test })),
        undefined,
        selected && writable && !running,
      ),
      command('Run', 'Cancel the run', cancelRun, undefined, running),

      command('View', 'Show or hide the inspector', toggleInspector, 'Mod+I'),
      command('View', 'Show or hide the run log', toggleRunPanel, 'Mod+J'),
      command('View', 'Theme: light', () => prefer({ theme: 'light' })),
      command('View', 'Theme: dark', () => prefer({ theme: 'dark' })),
      command('View', 'Theme: as the system', () => prefer({ theme: 'system' })),
    ];
  }, [workspace, view, selected, canGoBack, canGoForward, running, isUnsaved, views]);
}
