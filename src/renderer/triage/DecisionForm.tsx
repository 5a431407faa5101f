import { useState, type SubmitEvent } from 'react';
import type { QueueEntry } from '../../main/api/views';
import { useAction } from '../engine/useAction';
import { useQuery } from '../engine/useQuery';
import { RadioField } from '../ui/Fields';
import { FailureNote } from '../ui/Notice';
import { WriteButton } from '../ui/WriteButton';
import { dateTime } from '../words/format';
import { DraftDialog } from './DraftDialog';
import { useTriage } from './store';

export function DecisionForm({
  failure,
  group,
  onNext,
}: {
  failure: QueueEntry;
  group: QueueEntry[];
  onNext?: () => void;
}) {
  const { key, options, suggested, decided } = failure;
  const user = useQuery('workspace.get', {}).data?.user;
  const [decision, setDecision] = useState(decided?.decision ?? suggested);
  const [typedOwner, setOwner] = useState(decided?.owner ?? useTriage.getState().owner);
  const note = useTriage(({ notes }) => notes[key]) ?? decided?.note ?? '';
  const setNote = (text: string) => useTriage.setState(({ notes }) => ({ notes: { ...notes, [key]: text } }));
  // Unlinked tests may have nothing in common but their file.
  const [forAll, setForAll] = useState(failure.route !== 'unlinked');
  const [drafting, setDrafting] = useState(false);
  const action = useAction();
  const owner = typedOwner ?? user ?? '';
  const chosen = options.find((option) => option.decision === decision);
  const others = group.filter(
    (one) =>
      one !== failure &&
      !one.decided &&
      one.options.some((option) => option.decision === (decision ?? 'code')),
  );

  async function record(event: SubmitEvent) {
    event.preventDefault();
    if (!decision) return;
    // It stays in sight, though the decided move down the queue.
    useTriage.setState({ failure: key, owner });
    const keys = [key, ...(forAll ? others.map((one) => one.key) : [])];
    await action.call('queue.decide', {
      keys,
      decision,
      owner,
      note: note.trim() || undefined,
      by: user ?? owner,
    });
  }

  return (
    <>
      <form
        className="failure-decision stack tight"
        aria-label="Decision"
        onSubmit={(event) => void record(event)}
      >
        <RadioField
          label="What is wrong"
          options={options.map((option) => [option.decision, option.label] as const)}
          value={decision}
          onChange={setDecision}
        />
        <div className="inline wrap">
          <input
            required
            aria-label="Owner"
            placeholder="Owner"
            maxLength={200}
            value={owner}
            onChange={({ target }) => setOwner(target.value)}
          />
          <input
            className="grow"
            aria-label="Note"
            placeholder="Why, in a few words"
            maxLength={4096}
            value={note}
            onChange={({ target }) => setNote(target.value)}
          />
          {others.length > 0 && (
            <label className="inline">
              <input type="checkbox" checked={forAll} onChange={({ target }) => setForAll(target.checked)} />{' '}
              For all {others.length + 1} of this cause
            </label>
          )}
          <WriteButton primary disabled={!chosen || action.busy}>
            Record the decision
          </WriteButton>
        </div>
        <FailureNote failure={action.failure} />
        <div className="inline wrap">
          <p className="hint grow" role="status">
            {decided
              ? `Decided by ${decided.by}, ${dateTime(decided.at)}. ${decided.owner} owns it. It stays red until it passes.`
              : 'Not decided yet.'}
          </p>
          {chosen && (
            <button type="button" className="button small" onClick={() => setDrafting(true)}>
              Draft the {chosen.draft}…
            </button>
          )}
          {onNext && (
            <button type="button" className="button small" onClick={onNext}>
              Next cause
            </button>
          )}
        </div>
      </form>
      {drafting && decision && (
        <DraftDialog
          failure={failure}
          decision={decision}
          note={note.trim() || undefined}
          onClose={() => setDrafting(false)}
        />
      )}
    </>
  );
}
