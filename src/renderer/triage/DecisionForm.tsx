import { useState, type SubmitEvent } from 'react';
import type { QueueEntry, TriageDecision } from '../../main/api/views';
import { editFile, setUnsaved, unsavedOf } from '../editor/store';
import { saveFile } from '../engine/save-file';
import { useAction } from '../engine/useAction';
import { useQuery } from '../engine/useQuery';
import { Dialog } from '../ui/Dialog';
import { RadioField } from '../ui/Fields';
import { FailureNote, Loaded } from '../ui/Notice';
import { WriteButton } from '../ui/WriteButton';
import { dateTime } from '../words/format';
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
  const [note, setNote] = useState(decided?.note ?? '');
  const [forAll, setForAll] = useState(true);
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
        <DraftDialog failure={failure} decision={decision} onClose={() => setDrafting(false)} />
      )}
    </>
  );
}

function DraftDialog({
  failure: { key, id },
  decision,
  onClose,
}: {
  failure: QueueEntry;
  decision: TriageDecision;
  onClose: () => void;
}) {
  const query = useQuery('queue.draft', { key, decision });
  const { file, edit, kind = 'draft', text = '' } = query.data ?? {};
  function open(path: string) {
    const at = edit ? edit.text.indexOf(text.trimEnd()) : 0;
    // Text that is already being typed there is not replaced.
    if (edit && !unsavedOf(path)) setUnsaved(path, edit.base, edit.text);
    editFile(path, edit?.text.slice(0, at).split('\n').length);
  }
  return (
    <Dialog title={`The ${kind} for ${id}`} onDismiss={onClose}>
      <Loaded query={query}>
        {() => (
          <>
            <label className="field">
              <span>A draft, in Markdown. It may quote the test’s output.</span>
              <textarea readOnly className="mono" rows={14} value={text} />
            </label>
            <div className="inline">
              <button
                type="button"
                className="button"
                onClick={() => void saveFile(`${id.replace(/[^\w.-]+/g, '-')}.md`, text)}
              >
                Save as a file…
              </button>
              {file !== undefined && (
                <WriteButton onClick={() => open(file)}>
                  {edit && !unsavedOf(file) ? 'Add it to the ADAPT, unsaved' : 'Edit the artifact'}
                </WriteButton>
              )}
            </div>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
