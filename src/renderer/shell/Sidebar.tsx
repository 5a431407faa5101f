import type { WorkspaceView } from '../../main/api/views';
import { useFindings } from '../findings/context';
import { goTo, useNavigation } from '../state/navigation';
import { Explained } from '../ui/Explained';
import { number, plural } from '../words/format';
import { VIEWS, type ViewId } from './views';
import './sidebar.css';
import { viewsOf } from '../commands/commands';

const IDS = Object.keys(VIEWS) as ViewId[];
const GROUPS = [...new Set(IDS.map((id) => VIEWS[id].group))];

export function Sidebar({ workspace }: { workspace: WorkspaceView }) {
  const shown = viewsOf(workspace);
  return (
    <nav className="sidebar" aria-label="Views">
      {GROUPS.map((group) => (
        <div key={group} className="sidebar-group" role="group" aria-label={group}>
          <span className="sidebar-heading" aria-hidden>
            {group}
          </span>
          {shown
            .filter((id) => VIEWS[id].group === group)
            .map((id) => (
              <ViewButton key={id} id={id} />
            ))}
        </div>
      ))}
      <p className="hint">
        <Explained>{[...workspace.editions, plural(workspace.artifacts, 'artifact')].join(' · ')}</Explained>
      </p>
    </nav>
  );
}

function ViewButton({ id }: { id: ViewId }) {
  const current = useNavigation(({ view }) => view === id);
  const { label, icon: Icon } = VIEWS[id];
  return (
    <button type="button" aria-current={current && 'page'} onClick={() => goTo(id)}>
      <Icon size={16} aria-hidden />
      {label}
      {id === 'findings' && <ErrorCount />}
    </button>
  );
}

function ErrorCount() {
  const errors = useFindings().data?.findings.filter(({ severity }) => severity === 'error').length;
  if (!errors) return null;
  return (
    <span
      className="sidebar-count"
      role="img"
      aria-label={plural(errors, 'error')}
      title={plural(errors, 'error')}
    >
      {errors > 999 ? '999+' : number(errors)}
    </span>
  );
}
