import { useState } from 'react';
import { TextField } from './Fields';
import { FormDialog } from './FormDialog';

export function NameDialog({
  title,
  onName,
  onClose,
}: {
  title: string;
  onName: (name: string) => void;
  onClose: () => void;
}) {
  const [name, setName] = useState('');
  function save() {
    onName(name.trim().slice(0, 200));
    onClose();
  }
  return (
    <FormDialog title={title} verb="Save" disabled={!name.trim()} onSubmit={save} onDismiss={onClose}>
      <TextField
        required
        label="Name"
        value={name}
        onChange={setName}
        hint="It is kept for you on this machine, and replaces one of the same name."
      />
    </FormDialog>
  );
}
