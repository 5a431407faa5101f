import { useState } from 'react';
import type { Input } from '../../main/api/contract';
import { useAction } from '../engine/useAction';
import { ReasonField } from '../ui/Fields';
import { SignedDialog } from '../ui/SignedDialog';

interface Props<N extends 'clause.nothing-to-test' | 'trial.void' | 'defect.close'> {
  title: string;
  verb: string;
  destructive?: boolean;
  operation: N;
  about: Omit<Input<N>, 'reason' | 'by'>;
  onClose: () => void;
  /** What will come of it. */
  children: string;
}

/** A decision that goes on record with a reason and a name. */
export function ReasonDialog<N extends 'clause.nothing-to-test' | 'trial.void' | 'defect.close'>(
  props: Props<N>,
) {
  const { operation, about, onClose, children, ...dialog } = props;
  const action = useAction();
  const [reason, setReason] = useState('');
  async function sign(by: string) {
    if ((await action.call(operation, { ...about, reason, by } as Input<N>)).ok) onClose();
  }
  return (
    <SignedDialog {...dialog} action={action} onSign={sign} onDismiss={onClose}>
      <p>{children}</p>
      <ReasonField value={reason} onChange={setReason} />
    </SignedDialog>
  );
}
