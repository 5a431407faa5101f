import { useState } from 'react';
import type { DefectClass } from '../../main/api/operations/acceptance';
import { base64Of } from '../engine/base64';
import { useAction } from '../engine/useAction';
import { useQuery } from '../engine/useQuery';
import { projectStore } from '../state/projectStore';
import { RadioField, TextField } from '../ui/Fields';
import { FileButton } from '../ui/FileButton';
import { Markdown } from '../ui/Markdown';
import { SignedDialog } from '../ui/SignedDialog';
import { CLASSES } from './words';

const RESULTS = [
  ['pass', 'As expected'],
  ['fail', 'Not as expected'],
] as const;

/** One witness sits through many trials. */
const useWitness = projectStore({ witness: '' });

export function SheetDialog({ test, build, onClose }: { test: string; build: string; onClose: () => void }) {
  const trial = useQuery('acceptance.get', {}).data?.trials.find(({ key }) => key === test);
  const action = useAction();
  const { witness } = useWitness();
  const [result, setResult] = useState<'pass' | 'fail'>();
  const [observed, setObserved] = useState('');
  const [defectClass, setDefectClass] = useState<DefectClass>();
  const [pictures, setPictures] = useState<File[]>([]);
  if (!trial) return null;

  async function record(by: string) {
    if (!result) return;
    const screenshots = new Set<string>();
    for (const file of pictures) {
      const added = await action.call('picture.add', { name: file.name, base64: await base64Of(file) });
      if (!added.ok) return;
      screenshots.add(added.value.name);
    }
    const sheet = { id: test, result, observed, witness, build, by, screenshots: [...screenshots] };
    if (
      (
        await action.call('trial.record', {
          ...sheet,
          defectClass: result === 'fail' ? defectClass : undefined,
        })
      ).ok
    )
      onClose();
  }
  const attach = (files: File[]) => setPictures([...pictures, ...files]);
  const { preconditions, steps, pass } = trial.procedure;
  const procedure = Object.entries({
    Preconditions: preconditions,
    Steps: steps,
    Expected: pass,
    Build: build,
  });
  return (
    <SignedDialog
      title={`${trial.id} ${trial.title}`}
      verb="Record"
      action={{ ...action, busy: action.busy || !result }}
      onSign={record}
      onDismiss={onClose}
    >
      <dl className="facts">
        {procedure.map(
          ([label, text]) =>
            text && [
              <dt key={label}>{label}</dt>,
              <dd key={`${label} text`}>{text === build ? text : <Markdown>{text}</Markdown>}</dd>,
            ],
        )}
      </dl>
      <div className="stack" onPaste={({ clipboardData }) => attach([...clipboardData.files])}>
        <TextField label="Observed" required rows={2} value={observed} onChange={setObserved} />
        <RadioField label="Result" options={RESULTS} value={result} onChange={setResult} />
        {result === 'fail' && (
          <RadioField
            label="Class of the defect"
            options={CLASSES}
            value={defectClass}
            onChange={setDefectClass}
          />
        )}
        <div className="inline wrap">
          <FileButton label="Add screenshots…" accept="image/png,image/jpeg" multiple onChoose={attach} />
          {pictures.length === 0 && <span className="hint">Or paste one into Observed.</span>}
          {pictures.map((file, at) => (
            <button
              key={at}
              type="button"
              className="tag"
              aria-label={`Remove ${file.name}`}
              onClick={() => setPictures(pictures.toSpliced(at, 1))}
            >
              {file.name} ×
            </button>
          ))}
        </div>
        <TextField
          label="Witness"
          required
          value={witness}
          onChange={(name) => useWitness.setState({ witness: name })}
        />
      </div>
    </SignedDialog>
  );
}
