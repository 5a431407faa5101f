import { ClipboardList } from 'lucide-react';
import { useState } from 'react';
import type { RoundsView } from '../../main/api/operations/acceptance';
import { useQuery } from '../engine/useQuery';
import { Empty, Loaded } from '../ui/Notice';
import { Split } from '../ui/Split';
import { VirtualList } from '../ui/VirtualList';
import { WriteButton } from '../ui/WriteButton';
import { NewRoundDialog } from './NewRoundDialog';
import { RoundPage } from './RoundPage';

export function TrialsTab() {
  return <Loaded query={useQuery('rounds.get', {})}>{(view) => <Rounds view={view} />}</Loaded>;
}

function Rounds({ view }: { view: RoundsView }) {
  const { rounds, closed } = view;
  const [id, setId] = useState<string>();
  const [starting, setStarting] = useState(false);
  const chosen = rounds.find((round) => round.id === id) ?? rounds.at(-1);
  const start = (
    <WriteButton primary={!chosen} onClick={() => setStarting(true)}>
      New round…
    </WriteButton>
  );
  const list = (
    <>
      <div className="toolbar">{start}</div>
      <VirtualList
        label="Rounds"
        items={rounds.toReversed()}
        isChosen={(round) => round === chosen}
        onChoose={(round) => setId(round.id)}
        rowHeight={50}
      >
        {({ name, at, build }) => (
          <span className="lines">
            <span className="truncate">{name}</span>
            <span className="hint truncate">
              {at.slice(0, 10)} · build {build}
            </span>
          </span>
        )}
      </VirtualList>
    </>
  );
  return (
    <>
      {chosen ? (
        <Split side={list} narrow>
          <RoundPage
            key={chosen.id}
            round={chosen}
            earlier={rounds.slice(0, rounds.indexOf(chosen))}
            closed={chosen === rounds.at(-1) ? closed : 'A later round has begun.'}
          />
        </Split>
      ) : (
        <Empty icon={ClipboardList} title="No trials yet">
          <p>A round tries one build against the acceptance tests, by machine and by hand.</p>
          {start}
        </Empty>
      )}
      {starting && <NewRoundDialog view={view} onStarted={setId} onClose={() => setStarting(false)} />}
    </>
  );
}
