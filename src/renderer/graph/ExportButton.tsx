import { useState } from 'react';
import { RadioField } from '../ui/Fields';
import { FormDialog } from '../ui/FormDialog';
import { EXPORTS, exportView } from './export';

export function ExportButton() {
  const [asking, setAsking] = useState(false);
  const [format, setFormat] = useState<(typeof EXPORTS)[number]>('SVG');
  function save() {
    setAsking(false);
    void exportView(format);
  }
  return (
    <>
      <button type="button" className="button" onClick={() => setAsking(true)}>
        Export…
      </button>
      {asking && (
        <FormDialog
          title="Export what is drawn"
          verb="Export"
          onSubmit={save}
          onDismiss={() => setAsking(false)}
        >
          <RadioField
            label="Format"
            options={EXPORTS.map((one) => [one, one] as const)}
            value={format}
            onChange={setFormat}
          />
        </FormDialog>
      )}
    </>
  );
}
