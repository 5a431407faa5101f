import { FileCheck } from 'lucide-react';
import { useState } from 'react';
import type { AuthoringView, GenerationReview } from '../../main/api/operations/authoring';
import { useAction } from '../engine/useAction';
import { Dialog } from '../ui/Dialog';
import { Empty, FailureNote } from '../ui/Notice';
import { WriteButton } from '../ui/WriteButton';
import { dateTime, plural } from '../words/format';
import { Changes } from './Changes';
import { Problems, Remarks } from './Problems';
import { settle } from './store';
import { Ways } from './Ways';

/** What came back, before any of it is written. */
export function Review({
  review,
  generator,
}: { review: GenerationReview } & Pick<AuthoringView, 'generator'>) {
  const { valid, tests, model, at, attestedBy, changes, fingerprint } = review;
  const [discarding, setDiscarding] = useState(false);
  const action = useAction();

  async function apply() {
    const reply = await action.call('authoring.apply', { fingerprint });
    if (!reply.ok) return;
    const { added, restamped, retired } = reply.value;
    settle(
      `Added ${plural(added.length, 'AT')}, restamped ${restamped.length} and made ${retired.length} obsolete. Commit them with their record.`,
    );
  }

  async function discard() {
    setDiscarding(false);
    if ((await action.call('authoring.discard', {})).ok) settle();
  }

  return (
    <div className="authoring-review">
      <header className="stack tight">
        <div className="inline">
          <div className="grow">
            <h2>
              {plural(tests, 'test')} from {model}
            </h2>
            <p className="hint">
              {attestedBy
                ? `Imported ${dateTime(at)}, isolation attested by ${attestedBy}`
                : `Generated ${dateTime(at)}`}
              . Nothing has been written yet.
            </p>
          </div>
          <WriteButton disabled={action.busy} onClick={() => setDiscarding(true)}>
            Discard…
          </WriteButton>
          <WriteButton primary disabled={action.busy || !valid} onClick={() => void apply()}>
            {changes.length > 0 ? `Apply to ${plural(changes.length, 'file')}` : 'Apply'}
          </WriteButton>
        </div>
        <FailureNote failure={action.failure} />
        {valid && <Remarks review={review} />}
      </header>
      {!valid && (
        <Problems review={review}>
          <Ways generator={generator} />
        </Problems>
      )}
      {changes.length > 0 && <Changes changes={changes} />}
      {valid && changes.length === 0 && (
        <Empty icon={FileCheck} title="No test would change">
          <p>Each came back word for word, and carries this revision already. Applying only records that.</p>
        </Empty>
      )}
      {discarding && (
        <Dialog
          title={`Discard ${plural(tests, 'test')}?`}
          onDismiss={() => setDiscarding(false)}
          confirm={
            <button type="button" className="button destructive" onClick={() => void discard()}>
              Discard
            </button>
          }
        >
          <p>
            {review.folder
              ? 'What the generator wrote is deleted.'
              : 'The files that you imported stay where they are.'}{' '}
            The project does not change.
          </p>
        </Dialog>
      )}
    </div>
  );
}
