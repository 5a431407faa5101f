import { ScanSearch } from 'lucide-react';
import { useEffect } from 'react';
import type { SpotCheckDraw, SpotCheckStatus } from '../../main/api/views';
import { useQuery } from '../engine/useQuery';
import { RunButton } from '../run/RunButton';
import { Empty, Loaded, Loading } from '../ui/Notice';
import { TabbedView } from '../ui/TabbedView';
import { History } from './History';
import { Questions } from './Questions';
import { RecordForm } from './RecordForm';
import { Sample } from './Sample';
import { setProgress, useProgress, useSpotCheck } from './store';
import { TestUnderReview } from './TestUnderReview';
import './spot-check.css';
import { usePersonal } from '../state/personal';
import { ResizablePane } from '../ui/ResizablePane';
import { counted } from '../words/format';
import { FollowUp } from './FollowUp';
import { useReviewKeys } from './keys';

export function SpotCheckView() {
  const tab = useSpotCheck((state) => state.tab);
  const status = useQuery('spot-check.status', {});
  // Drawing before the progress is read would replace the seed of a spot-check under way.
  const isRead = usePersonal(({ project, failure }) => (project ?? failure) !== undefined);
  const tabs = [
    { id: 'sample' as const, label: 'Sample' },
    {
      id: 'findings' as const,
      label: counted('Follow-up', status.data?.findings.filter(({ state }) => state !== 'fixed').length),
    },
    { id: 'history' as const, label: 'History' },
  ];
  return (
    <TabbedView
      label="Spot-check"
      tabs={tabs}
      current={tab}
      onChange={(id) => useSpotCheck.setState({ tab: id })}
    >
      {tab === 'sample' && (isRead ? <Draw status={status.data} /> : <Loading />)}
      {tab === 'findings' && <Loaded query={status}>{(own) => <FollowUp status={own} />}</Loaded>}
      {tab === 'history' && <History />}
    </TabbedView>
  );
}

function Draw({ status }: { status?: SpotCheckStatus }) {
  const { seed } = useProgress();
  const query = useQuery('spot-check.draw', { seed });
  const drawnSeed = query.pending ? undefined : query.data?.seed;

  // Asking with the same seed from now on is what keeps the sample still across refreshes.
  useEffect(() => {
    if (drawnSeed !== undefined) setProgress({ seed: usePersonal.getState().spotCheck.seed ?? drawnSeed });
  }, [drawnSeed]);

  return <Loaded query={query}>{(draw) => <Review draw={draw} status={status} />}</Loaded>;
}

function Review({ draw, status }: { draw: SpotCheckDraw; status?: SpotCheckStatus }) {
  const { current } = useProgress();
  const pick = draw.sample.find(({ key }) => key === current) ?? draw.sample[0];
  useReviewKeys(draw, pick);
  if (!pick) {
    return (
      <Empty icon={ScanSearch} title="No passing tests to check">
        <p>
          A spot-check asks whether passing tests are worth anything, so it needs some. Run the tests first.
        </p>
        <RunButton>Run the suite</RunButton>
      </Empty>
    );
  }
  return (
    <div className="spot-check-review">
      <ResizablePane label="The sample" dock="left" initial={300} min={240}>
        <div className="spot-check-side">
          <Sample draw={draw} current={pick} status={status} />
          <RecordForm draw={draw} />
        </div>
      </ResizablePane>
      <article className="spot-check-test" aria-label={`Review of ${pick.id}`}>
        <TestUnderReview key={pick.key} pick={pick} />
        <Questions draw={draw} pick={pick} />
      </article>
    </div>
  );
}
