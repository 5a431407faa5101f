import type { SubmitEvent } from 'react';
import type { SpotCheckDraw } from '../../main/api/views';
import { useAction } from '../engine/useAction';
import { useQuery } from '../engine/useQuery';
import { FailureNote } from '../ui/Notice';
import { plural } from '../words/format';
import { finishedReview } from './review';
import { finishSpotCheck, useDrafts, useSpotCheck } from './store';

export function RecordForm({ draw: { seed, size, sample } }: { draw: SpotCheckDraw }) {
  const user = useQuery('workspace.get', {}).data?.user;
  const by = useSpotCheck((state) => state.reviewer) ?? user ?? '';
  const drafts = useDrafts(sample);
  const action = useAction();
  const reviews = sample.flatMap(({ key }) => finishedReview(key, drafts.get(key)) ?? []);
  const issues = reviews.filter(({ issue }) => issue).length;
  const finished = reviews.length === sample.length;

  async function record(event: SubmitEvent) {
    event.preventDefault();
    const reply = await action.call('spot-check.record', { seed, size, by, reviews });
    if (reply.ok) finishSpotCheck(reply.value.file);
  }

  return (
    <form className="spot-check-record stack tight" onSubmit={(event) => void record(event)}>
      <label className="inline">
        <span className="muted">Reviewer</span>
        <input
          className="grow"
          required
          placeholder="Your name"
          value={by}
          onChange={({ target }) => useSpotCheck.setState({ reviewer: target.value })}
        />
      </label>
      <p className="hint" role="status">
        {reviews.length} of {sample.length} reviewed, {plural(issues, 'issue')}.
        {!finished && ' Finish all to record.'}
      </p>
      <FailureNote failure={action.failure} />
      <button type="submit" className="button primary" disabled={!finished || action.busy}>
        Record spot-check
      </button>
    </form>
  );
}
