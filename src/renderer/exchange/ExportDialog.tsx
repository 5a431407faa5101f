import { useState } from 'react';
import type { ExportFormat } from '../../main/api/operations/exchange';
import { bytesOf } from '../engine/base64';
import { saveFile } from '../engine/save-file';
import { useAction } from '../engine/useAction';
import { closeDialog } from '../shell/dialogs';
import { RadioField } from '../ui/Fields';
import { FormDialog } from '../ui/FormDialog';
import { FailureNote } from '../ui/Notice';

const FORMATS = Object.entries({
  xlsx: 'Excel',
  csv: 'CSV',
  reqif: 'ReqIF',
  reqifz: 'ReqIFz',
  json: 'JSON',
} satisfies Record<ExportFormat, string>) as [ExportFormat, string][];

export function ExportDialog({ name }: { name: string }) {
  const action = useAction();
  const [format, setFormat] = useState<ExportFormat>('xlsx');
  async function save() {
    const reply = await action.call('export.render', { format });
    if (!reply.ok) return;
    closeDialog();
    await saveFile(`${name}.${format}`, bytesOf(reply.value.base64));
  }
  return (
    <FormDialog title="Export" verb="Export" disabled={action.busy} onSubmit={save} onDismiss={closeDialog}>
      <p>
        Every clause, requirement and test, with its id, its text, its links and its state. It holds the
        vendor’s own requirements too: for a client, use the acceptance report.
      </p>
      <RadioField label="Format" options={FORMATS} value={format} onChange={setFormat} />
      <FailureNote failure={action.failure} />
    </FormDialog>
  );
}
