import { useState } from 'react';
import { useAction } from '../engine/useAction';
import { useQuery } from '../engine/useQuery';
import { useSelectedKey } from '../state/navigation';
import { TextField } from '../ui/Fields';
import { FormDialog } from '../ui/FormDialog';
import { FailureNote } from '../ui/Notice';
import { Select } from '../ui/Select';
import { explainId } from '../words/glossary';
import { editFile } from './store';

export function NewArtifactDialog({ onClose }: { onClose: () => void }) {
  const kinds = useQuery('artifact.kinds', {}).data ?? ['TC'];
  const [kind, setKind] = useState('TC');
  const [title, setTitle] = useState('');
  const [above, setAbove] = useState(useSelectedKey() ?? '');
  const [statement, setStatement] = useState(1);
  const statements =
    useQuery('statements.get', kind === 'TC' && above.trim() ? { keys: [above.trim()] } : null).data ?? [];
  const action = useAction();
  const isTest = kind === 'TC' || kind === 'AT';

  async function create() {
    const chosen = statements.some(({ number }) => number === statement) ? statement : undefined;
    const reply = await action.call('artifact.create', {
      kind,
      title,
      above: above.trim() || undefined,
      statement: chosen,
    });
    if (!reply.ok) return;
    onClose();
    for (const { file } of reply.value.created.reverse()) editFile(file);
  }

  return (
    <FormDialog
      title="New artifact"
      verb={isTest ? 'Create the pair' : 'Create'}
      disabled={action.busy}
      onSubmit={create}
      onDismiss={onClose}
    >
      <div className="field">
        <span>Kind</span>
        <Select
          label="Kind"
          options={kinds.map(
            (one) => [one, `${explainId(one)?.replace(/:.*/, '') ?? one} (${one})`] as const,
          )}
          value={kind}
          onChange={setKind}
        />
      </div>
      <TextField
        required
        label="Title"
        value={title}
        onChange={setTitle}
        hint={`It gets the next free id${isTest ? ', and its negative pair the one after' : ''}.`}
      />
      <TextField
        required={isTest}
        label={isTest ? 'What it verifies' : 'What it comes from'}
        value={above}
        onChange={setAbove}
        hint="An id, or the number of a clause."
      />
      {statements.length > 1 && (
        <div className="field">
          <span>Statement</span>
          <Select
            label="Statement"
            options={statements.map(({ number, text }) => [number, `${number}. ${text}`] as const)}
            value={statement}
            onChange={setStatement}
          />
        </div>
      )}
      <FailureNote failure={action.failure} />
    </FormDialog>
  );
}
