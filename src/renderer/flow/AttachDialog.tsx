import { useId, useState, type SubmitEvent } from 'react';
import type { FlowCriterionView } from '../../main/api/views';
import { HOLDS } from '../criteria/SignOffButton';
import { base64Of } from '../engine/base64';
import { useAction } from '../engine/useAction';
import { Dialog } from '../ui/Dialog';
import { RadioField, TextField } from '../ui/Fields';
import { FailureNote } from '../ui/Notice';

export function AttachDialog({ criterion, onClose }: { criterion: FlowCriterionView; onClose: () => void }) {
  const formId = useId();
  const action = useAction();
  const [file, setFile] = useState<File>();
  const [viewport, setViewport] = useState('');
  const [observed, setObserved] = useState('');
  const [holds, setHolds] = useState<'pass' | 'fail'>('pass');

  async function attach(event: SubmitEvent) {
    event.preventDefault();
    if (!file) return;
    const seen = { viewport, observed, result: holds === 'pass' ? 'PASS' : 'FAIL' } as const;
    if ((await action.call('bundle.attach', { id: criterion.key, image: await base64Of(file), ...seen })).ok)
      onClose();
  }

  const confirm = (
    <button type="submit" form={formId} className="button primary" disabled={action.busy}>
      Attach
    </button>
  );
  return (
    <Dialog title={`Attach a screenshot to ${criterion.id}`} confirm={confirm} onDismiss={onClose}>
      <form id={formId} className="stack" onSubmit={(event) => void attach(event)}>
        <label className="field">
          <span>PNG or JPEG image</span>
          <input
            required
            type="file"
            accept="image/png,image/jpeg"
            onChange={({ target }) => setFile(target.files?.[0])}
          />
        </label>
        <TextField
          required
          label="Viewport"
          hint="Such as 1280x720."
          value={viewport}
          onChange={setViewport}
        />
        <TextField required label="What it shows" value={observed} onChange={setObserved} />
        <RadioField label="Result" options={HOLDS} value={holds} onChange={setHolds} />
        <FailureNote failure={action.failure} />
      </form>
    </Dialog>
  );
}
