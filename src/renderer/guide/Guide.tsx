import { CircleCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { WorkspaceView } from '../../main/api/views';
import { useQuery } from '../engine/useQuery';
import { FindingButtons } from '../ui/FindingButtons';
import { Loaded } from '../ui/Notice';
import { FromNothing } from './FromNothing';
import { Home, type Place } from './Home';
import { Requirements } from './Requirements';
import { Run } from './Run';
import { showGuide } from './store';
import { Tests } from './Tests';
import './guide.css';

export function Guide({ workspace }: { workspace: WorkspaceView }) {
  const query = useQuery('guide.get', {});
  const testing = useQuery('testing.get', {}).data;
  const findings = useQuery('overview.get', workspace.artifacts === 0 ? {} : null).data?.findings ?? [];
  const [place, setPlace] = useState<Place>('here');
  // Until the separate folder is open, the later steps would write to the repository.
  const isMoving = place === 'apart' && query.data?.apart !== undefined;
  const hasSuite = (testing?.suites.length ?? 0) > 0;
  // Once it is used, it stays until it is left, though the project is no longer empty.
  const stay = () => showGuide(workspace.path);
  return (
    <Loaded query={query}>
      {(survey) => (
        <div className="guide" onPointerDown={stay} onKeyDown={stay} onChange={stay}>
          <div className="page stack">
            <header className="stack tight">
              <h1>{survey.found.length > 0 ? 'See what the tests prove' : 'No requirements here yet'}</h1>
              <p className="muted">
                Bring in what you have, run the tests, and see what they prove. There is no method to adopt.
              </p>
            </header>
            <FindingButtons findings={findings} />
            <ol className="stack">
              <Step
                number={1}
                title="Where to keep this work"
                done={survey.looksAt.length > 0 || survey.apart === undefined}
              >
                <Home survey={survey} workspace={workspace} place={place} onChange={setPlace} />
              </Step>
              <Step number={2} waits={isMoving} title="What was promised" done={survey.found.length > 0}>
                <Requirements survey={survey} />
              </Step>
              <Step number={3} waits={isMoving} title="How the tests run" done={hasSuite}>
                <Tests survey={survey} suites={testing?.suites} />
              </Step>
              <Step number={4} waits={isMoving} title="What they prove" done={survey.hasRun}>
                <Run survey={survey} hasSuite={hasSuite} />
              </Step>
            </ol>
            {survey.found.length === 0 && <FromNothing />}
          </div>
        </div>
      )}
    </Loaded>
  );
}

const Step = ({
  number,
  title,
  done,
  waits,
  children,
}: {
  number: number;
  title: string;
  done: boolean;
  waits?: boolean;
  children: ReactNode;
}) => (
  <li className="guide-step card" aria-label={title}>
    {done ? (
      <CircleCheck size={22} role="img" aria-label="Done" />
    ) : (
      <span className="guide-number">{number}</span>
    )}
    <fieldset className="stack tight" disabled={waits}>
      <h2>{title}</h2>
      {children}
    </fieldset>
  </li>
);
