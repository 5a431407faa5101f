import { useState } from 'react';
import type { AuthoringView } from '../../main/api/operations/authoring';
import { useAction } from '../engine/useAction';
import { CheckboxesField } from '../ui/Fields';
import { FormDialog } from '../ui/FormDialog';
import { FailureNote, Note } from '../ui/Notice';
import { Select } from '../ui/Select';
import { WriteButton } from '../ui/WriteButton';
import { plural } from '../words/format';
import { settle } from './store';

export function BindButton({ view }: { view: AuthoringView }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <WriteButton onClick={() => setOpen(true)}>Bind bench…</WriteButton>
      {open && <BindDialog view={view} onClose={() => setOpen(false)} />}
    </>
  );
}

/** It starts with the ATs that have no bench. */
function BindDialog({
  view: { benches, tests, remaining },
  onClose,
}: {
  view: AuthoringView;
  onClose: () => void;
}) {
  const [bench, setBench] = useState(benches[0]?.key);
  const [chosen, setChosen] = useState(remaining.bind);
  const action = useAction();

  async function bind() {
    if (!bench) return;
    const reply = await action.call('authoring.bind', {
      bench,
      tests: chosen,
    });
    if (!reply.ok) return;
    onClose();
    settle(`Bound ${plural(reply.value.bound.length, 'AT')} to ${reply.value.bench}.`);
  }

  return (
    <FormDialog
      title="Bind to a bench"
      verb={`Bind ${plural(chosen.length, 'AT')}`}
      disabled={action.busy || !bench || chosen.length === 0}
      onSubmit={bind}
      onDismiss={onClose}
    >
      {bench ? (
        <div className="field">
          <span>Bench</span>
          <Select
            label="Bench"
            options={benches.map(({ key, title }) => [key, `${key}: ${title}`] as const)}
            value={bench}
            onChange={setBench}
          />
        </div>
      ) : (
        <Note tone="amber">This project has no SPEC-TEST in force. Describe the bench in one first.</Note>
      )}
      <CheckboxesField label="Acceptance tests" options={tests} value={chosen} onChange={setChosen} />
      <FailureNote failure={action.failure} />
    </FormDialog>
  );
}
