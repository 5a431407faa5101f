import { useId, type ReactNode, type SubmitEvent } from 'react';
import type { FailureData } from '../../main/api/views';
import { setSigner, useSigner } from '../state/signer';
import { Dialog } from './Dialog';
import { FailureNote } from './Notice';

interface Props {
  title: string;
  /** The words on the button that does it. */
  verb: string;
  /** It cannot be undone. */
  destructive?: boolean;
  action: { busy: boolean; failure?: FailureData };
  onSign: (by: string) => Promise<void> | void;
  onDismiss: () => void;
  children: ReactNode;
}

/** Confirms a decision that goes on record under a person's name. */
export function SignedDialog({ title, verb, destructive, action, onSign, onDismiss, children }: Props) {
  const formId = useId();
  const by = useSigner();

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void onSign(by);
  }

  const confirm = (
    <button
      type="submit"
      form={formId}
      className={destructive ? 'button destructive' : 'button primary'}
      disabled={action.busy || !by.trim()}
    >
      {verb}
    </button>
  );
  return (
    <Dialog title={title} confirm={confirm} onDismiss={onDismiss}>
      <form id={formId} className="stack" onSubmit={submit}>
        {children}
        <label className="field">
          <span>Your name</span>
          <input
            required
            maxLength={200}
            value={by}
            onChange={({ target }) => setSigner(target.value)}
            onKeyDown={(event) => destructive && event.key === 'Enter' && event.preventDefault()}
          />
        </label>
        <FailureNote failure={action.failure} />
      </form>
    </Dialog>
  );
}
