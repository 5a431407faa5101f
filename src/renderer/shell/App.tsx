import { Unplug } from 'lucide-react';
import { RevisionContext } from '../compare/travel';
import { useEngineStatus } from '../engine/status';
import { useQuery } from '../engine/useQuery';
import { Loaded } from '../ui/Notice';
import { Welcome } from '../welcome/Welcome';
import { ErrorBoundary } from './ErrorBoundary';
import { Workbench } from './Workbench';
import './shell.css';

export function App() {
  const workspace = useQuery('workspace.get', {});
  return (
    <ErrorBoundary>
      <EngineLostBanner />
      <Loaded query={workspace}>
        {(open) =>
          open ? (
            <RevisionContext key={open.path} value={open.revision}>
              <Workbench workspace={open} />
            </RevisionContext>
          ) : (
            <Welcome />
          )
        }
      </Loaded>
    </ErrorBoundary>
  );
}

function EngineLostBanner() {
  const lost = useEngineStatus((status) => status.lost);
  if (lost === undefined) return <EngineRestartedBanner />;
  return (
    <div className="lost-banner" role="alert">
      <Unplug size={15} aria-hidden />
      <p className="grow">
        <strong>{lost}</strong> Until it is back, what you see may be out of date.
      </p>
      <button type="button" className="button small" onClick={() => location.reload()}>
        Reload
      </button>
    </div>
  );
}

function EngineRestartedBanner() {
  const wasRestarted = useEngineStatus((status) => status.wasRestarted);
  if (!wasRestarted) return null;
  return (
    <div className="lost-banner restarted" role="alert">
      <Unplug size={15} aria-hidden />
      <p className="grow">
        <strong>The engine stopped and was started again.</strong> If a run or a change was under way, it was
        interrupted.
      </p>
      <button
        type="button"
        className="button small"
        onClick={() => useEngineStatus.setState({ wasRestarted: false })}
      >
        Dismiss
      </button>
    </div>
  );
}
