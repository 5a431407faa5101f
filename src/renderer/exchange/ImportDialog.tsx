import { useState } from 'react';
import type { Input } from '../../main/api/contract';
import type { ImportView } from '../../main/api/operations/exchange';
import { useAction } from '../engine/useAction';
import { useQuery } from '../engine/useQuery';
import { Dialog } from '../ui/Dialog';
import { FileButton } from '../ui/FileButton';
import { FormDialog } from '../ui/FormDialog';
import { FailureNote, Spinner } from '../ui/Notice';
import { Select } from '../ui/Select';
import { AmendmentForm, confirmationOf, UNCONFIRMED } from './AmendmentForm';
import { Columns } from './Columns';
import { Preview } from './Preview';
import { closeImport, IMPORTABLE, importFile, useImport, type ImportedFile } from './store';
import './exchange.css';

export type Choices = Omit<Input<'import.preview'>, 'path' | 'batch'>;

const KINDS = [
  ['contract', 'As a contract'],
  ['amendment', 'As an amendment'],
] as const;

export function ImportDialog() {
  const { open, file } = useImport();
  if (!open) return null;
  if (file) return <Review key={file.id} file={file} />;
  return (
    <Dialog title="Import" onDismiss={closeImport}>
      <p>
        A contract or an amendment from Word or Markdown, or requirements from XLSX, CSV, ReqIF, ReqIFz or
        JSON. You see what was read before anything is written. A newer version of a document updates it in
        place.
      </p>
      <div>
        <ChooseFile label="Choose a file…" />
      </div>
    </Dialog>
  );
}

export const ChooseFile = ({ label }: { label: string }) => (
  <FileButton label={label} accept={IMPORTABLE} onChoose={([file]) => importFile(file)} />
);

function Review({ file }: { file: ImportedFile }) {
  const action = useAction();
  const [choices, setChoices] = useState<Choices>({});
  const [typed, setTyped] = useState(UNCONFIRMED);
  const query = useQuery('import.preview', file.at && !action.busy ? { ...file.at, ...choices } : null);
  // A choice that fails leaves the controls in place, to be taken back.
  const [view, setView] = useState<ImportView>();
  if (query.data && query.data !== view) setView(query.data);
  const choose = (change: Choices) => setChoices({ ...choices, ...change });

  async function apply() {
    const confirmed = view?.amendment && confirmationOf(view.amendment, typed);
    if ((await action.call('import.apply', { ...file.at, ...choices, as: view?.as, ...confirmed })).ok)
      closeImport();
  }

  const failure = file.failure ?? query.failure;
  const isReady = query.data !== undefined && !query.pending && !query.data.unchanged;
  return (
    <FormDialog
      title={`Import ${file.name}`}
      verb={view?.updates ? `Update ${view.id}` : 'Import'}
      disabled={!isReady}
      onSubmit={apply}
      onDismiss={closeImport}
    >
      <div className="import stack">
        <FailureNote failure={failure ?? action.failure} />
        {!view && !failure && (
          <p className="inline" role="status">
            <Spinner /> Reading…
          </p>
        )}
        {!view && failure && (
          <div>
            <ChooseFile label="Choose another file…" />
          </div>
        )}
        {view && (
          <>
            <div className="inline wrap">
              <p className="grow" role="status">
                <strong>{view.summary}</strong>{' '}
                <span className="muted">
                  read from {view.format}, for {view.file}
                </span>
              </p>
              {view.as !== 'requirements' && (
                <Select
                  label="Import as"
                  options={KINDS}
                  value={choices.as ?? view.as}
                  onChange={(as) => setChoices({ as })}
                />
              )}
              {view.targets.length > 0 && (
                <Select
                  label="Document"
                  options={[
                    [undefined, 'A new document'],
                    ...view.targets.map((id) => [id, `Update ${id}`] as const),
                  ]}
                  value={view.updates ? view.id : undefined}
                  onChange={(into) => choose({ into, asNew: into === undefined })}
                />
              )}
            </div>
            {view.table && <Columns table={view.table} choices={choices} onChange={choose} />}
            {view.amendment && <AmendmentForm amendment={view.amendment} typed={typed} onChange={setTyped} />}
            <Preview view={view} />
          </>
        )}
      </div>
    </FormDialog>
  );
}
