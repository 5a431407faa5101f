import { CircleCheck, Dices, Flag } from 'lucide-react';
import type { SubmitEvent } from 'react';
import type { SpotCheckDraw, SpotCheckPick, SpotCheckStatus } from '../../main/api/views';
import { Explained, Id } from '../ui/Explained';
import { StateIcon } from '../ui/Status';
import { VirtualList } from '../ui/VirtualList';
import { number, plural } from '../words/format';
import { finishedReview } from './review';
import { review, setProgress, useDrafts } from './store';

const LARGEST_SEED = 0xffffffff;

function drawWithTypedSeed(event: SubmitEvent<HTMLFormElement>) {
  event.preventDefault();
  setProgress({ seed: Number(new FormData(event.currentTarget).get('seed')) });
}

export function Sample({
  draw: { seed, pool, sample },
  current,
  status,
}: {
  draw: SpotCheckDraw;
  current: SpotCheckPick;
  status?: SpotCheckStatus;
}) {
  const drafts = useDrafts(sample);
  return (
    <>
      <form className="spot-check-draw stack tight" onSubmit={drawWithTypedSeed}>
        <p>
          <strong>
            {number(sample.length)} of {plural(pool, 'passing test')}
          </strong>
          , suspects first
        </p>
        {status && (
          <p className="hint">
            {status.unlinked === 0
              ? 'No test in the code is unlinked.'
              : `${plural(status.unlinked, 'unlinked test')} in the code cannot be drawn.`}{' '}
            {status.due === undefined
              ? 'This is the first spot-check.'
              : `The next ${status.isDue ? 'has been due since' : 'is due on'} ${status.due}.`}
          </p>
        )}
        <div className="inline">
          <label className="inline grow" title="The same seed draws the same sample. Press Enter to use it.">
            <span className="muted">Seed</span>
            <input
              key={seed}
              className="grow"
              name="seed"
              type="number"
              required
              min={0}
              max={LARGEST_SEED}
              defaultValue={seed}
              onBlur={({ target }) => target.validity.valid && target.form?.requestSubmit()}
            />
          </label>
          <button type="button" className="button" onClick={() => setProgress({ seed: undefined })}>
            <Dices size={14} aria-hidden /> Redraw
          </button>
        </div>
      </form>
      <VirtualList
        label="Sample"
        items={sample}
        isChosen={(pick) => pick === current}
        onChoose={({ key }) => review(key)}
      >
        {({ key, id, node, reason }) => {
          const done = finishedReview(key, drafts.get(key));
          return (
            <span className="spot-check-pick grow">
              <span className="inline">
                <StateIcon state={node.state} />
                <Id>{id}</Id>
                <span className="truncate grow" title={node.title}>
                  {node.title}
                </span>
                {done?.issue && (
                  <Flag className="glyph" data-tone="red" size={14} role="img" aria-label="Has an issue" />
                )}
                {done && !done.issue && (
                  <CircleCheck className="spot-check-done" size={14} role="img" aria-label="Reviewed" />
                )}
              </span>
              <span className="hint">
                <Explained>{reason}</Explained>
              </span>
            </span>
          );
        }}
      </VirtualList>
    </>
  );
}
