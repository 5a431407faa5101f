import { useEffect, useId, useRef, type ReactNode } from 'react';
import { Dialog } from './Dialog';

interface Props {
  title: string;
  verb: string;
  disabled?: boolean;
  onSubmit: () => unknown;
  onDismiss: () => void;
  children: ReactNode;
}

/** A dialog that is filled in, and starts in its first field. */
export function FormDialog({ title, verb, disabled, onSubmit, onDismiss, children }: Props) {
  const formId = useId();
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.querySelector<HTMLElement>('input, select')?.focus(), []);
  const confirm = (
    <button type="submit" form={formId} className="button primary" disabled={disabled}>
      {verb}
    </button>
  );
  return (
    <Dialog title={title} confirm={confirm} onDismiss={onDismiss}>
      <form
        ref={form}
        id={formId}
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
      >
        {children}
      </form>
    </Dialog>
  );
}
