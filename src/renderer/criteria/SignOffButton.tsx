import { useState } from 'react';
import { useAction } from '../engine/useAction';
import { RadioField, TextField } from '../ui/Fields';
import { Markdown } from '../ui/Markdown';
import { SignedDialog } from '../ui/SignedDialog';
import { WriteButton } from '../ui/WriteButton';

interface Props {
  check: { key: string; id: string };
  /** What the person is to judge, as Markdown. */
  task: string;
}

export const HOLDS = [
  ['pass', 'It holds'],
  ['fail', 'It does not hold'],
] as const;

export function SignOffButton(props: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <WriteButton onClick={() => setOpen(true)}>Sign off…</WriteButton>
      {open && <SignOffDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

export function SignOffDialog({ check, task, onClose }: Props & { onClose: () => void }) {
  const action = useAction();
  const [result, setResult] = useState<'pass' | 'fail'>('pass');
  const [note, setNote] = useState('');
  async function sign(by: string) {
    if (
      (await action.call('check.sign-off', { id: check.key, result, by, note: note.trim() || undefined })).ok
    )
      onClose();
  }
  return (
    <SignedDialog
      title={`Sign off ${check.id}`}
      verb="Sign off"
      action={action}
      onSign={sign}
      onDismiss={onClose}
    >
      <div className="quote">
        <Markdown>{task}</Markdown>
      </div>
      <RadioField label="Result" options={HOLDS} value={result} onChange={setResult} />
      <TextField
        label="What you saw"
        rows={2}
        value={note}
        onChange={setNote}
        hint="It is recorded with today’s date and this commit, and goes stale when the code changes."
      />
    </SignedDialog>
  );
}
