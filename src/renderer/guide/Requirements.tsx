import { useState } from 'react';
import type { Survey } from '../../main/api/operations/guide';
import { useAction } from '../engine/useAction';
import { ChooseFile } from '../exchange/ImportDialog';
import { importPath } from '../exchange/store';
import { TextField } from '../ui/Fields';
import { FormDialog } from '../ui/FormDialog';
import { FailureNote } from '../ui/Notice';
import { WriteButton } from '../ui/WriteButton';
import { plural } from '../words/format';

export function Requirements({ survey: { found, importable, patterns, looksAt } }: { survey: Survey }) {
  const action = useAction();
  const [asking, setAsking] = useState(false);
  return (
    <>
      {found.map(({ format, claims }) => (
        <p key={format}>
          <strong>{format}</strong>: {plural(claims, format === 'Contract' ? 'clause' : 'requirement')}
        </p>
      ))}
      {importable.map(({ file, path, as }) => (
        <div key={file} className="inline">
          <p className="grow">
            <code>{file}</code> may be {as === 'contract' ? 'a contract' : 'requirements'}.
          </p>
          <WriteButton onClick={() => importPath(path, file.slice(file.lastIndexOf('/') + 1))}>
            Preview…
          </WriteButton>
        </div>
      ))}
      {patterns.map(({ files, ids, count, example }) => (
        <div key={example} className="inline">
          <p className="grow">
            <code>{files.join(', ')}</code> has {plural(count, 'id')} like {example}.
          </p>
          <WriteButton
            disabled={action.busy}
            onClick={() => void action.call('guide.read-ids', { files, ids })}
          >
            Read in place
          </WriteButton>
        </div>
      ))}
      <FailureNote failure={action.failure} />
      <div className="inline wrap">
        <ChooseFile label="Import a file…" />
        <WriteButton onClick={() => setAsking(true)}>Read ids in Markdown…</WriteButton>
      </div>
      <p className="hint">
        A contract in Word or Markdown, or requirements in Excel, CSV or ReqIF. The files of spec-kit, Kiro,
        OpenSpec, Lyceum, corpus, flow, yoke and RENAR are read as soon as they are saved here.
      </p>
      {asking && <IdsDialog folder={looksAt[0]} onClose={() => setAsking(false)} />}
    </>
  );
}

function IdsDialog({ folder, onClose }: { folder?: string; onClose: () => void }) {
  const action = useAction();
  const [ids, setIds] = useState('REQ-#');
  const [files, setFiles] = useState(`${folder ? `${folder}/` : ''}docs/**/*.md`);
  const listOf = (text: string) => text.split(/, +/).map((one) => one.trim());
  async function read() {
    if ((await action.call('guide.read-ids', { ids: listOf(ids), files: listOf(files) })).ok) onClose();
  }
  return (
    <FormDialog
      title="Read ids in Markdown"
      verb="Read in place"
      disabled={action.busy}
      onSubmit={read}
      onDismiss={onClose}
    >
      <TextField
        required
        mono
        label="Ids"
        hint="# stands for a number. Each heading, bullet or table row that starts with such an id is a requirement."
        value={ids}
        onChange={setIds}
      />
      <TextField
        required
        mono
        label="Files"
        hint="In either field, put a comma and a space between several."
        value={files}
        onChange={setFiles}
      />
      <FailureNote failure={action.failure} />
    </FormDialog>
  );
}
