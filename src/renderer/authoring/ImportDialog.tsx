import { useState } from 'react';
import type { AuthoringView } from '../../main/api/operations/authoring';
import type { FailureData } from '../../main/api/views';
import { engine } from '../engine/connection';
import { upload, type PickedFile } from '../ingest/files';
import { TextField } from '../ui/Fields';
import { SignedDialog } from '../ui/SignedDialog';
import { settle } from './store';

export function ImportDialog({
  generator,
  onClose,
}: Pick<AuthoringView, 'generator'> & { onClose: () => void }) {
  const [files, setFiles] = useState<PickedFile[]>([]);
  const [vendor, setVendor] = useState(generator.vendor ?? '');
  const [model, setModel] = useState(generator.model ?? '');
  const [action, setAction] = useState<{ busy: boolean; failure?: FailureData }>({ busy: false });

  async function send(batch: string, attestedBy: string) {
    const unsent = await upload(batch, files, () => true);
    if (unsent) return unsent;
    const reply = await engine.call('authoring.import', { batch, vendor, model, attestedBy });
    return reply.ok ? undefined : reply.error;
  }

  async function sign(by: string) {
    const batch = crypto.randomUUID();
    setAction({ busy: true });
    const failure = await send(batch, by);
    void engine.call('ingest.discard', { batch });
    setAction({ busy: false, failure });
    if (failure) return;
    onClose();
    settle();
  }

  return (
    <SignedDialog
      title="Import acceptance tests"
      verb="Review"
      action={action}
      onSign={sign}
      onDismiss={onClose}
    >
      <label className="field">
        <span>Files or a zip</span>
        <input
          required
          multiple
          type="file"
          accept=".md,.markdown,.txt,.zip"
          onChange={({ target }) =>
            setFiles(Array.from(target.files ?? [], (file) => ({ name: file.name, file })))
          }
        />
      </label>
      <div className="authoring-pair">
        <TextField required label="Vendor" value={vendor} onChange={setVendor} />
        <TextField required label="Model" value={model} onChange={setModel} />
      </div>
      <label className="inline">
        <input required type="checkbox" />I attest that this model was given the pack and nothing else of the
        project.
      </label>
    </SignedDialog>
  );
}
