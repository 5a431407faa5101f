import { useState } from 'react';
import type { Input } from '../../main/api/contract';
import { bytesOf } from '../engine/base64';
import { saveFile } from '../engine/save-file';
import { useAction } from '../engine/useAction';
import { useQuery } from '../engine/useQuery';
import { FailureNote, Loaded, Note, Spinner } from '../ui/Notice';
import { Select } from '../ui/Select';
import { WriteButton } from '../ui/WriteButton';
import { SettingsDialog } from './SettingsDialog';
import { useAcceptance } from './store';
import { EditionSelect } from './EditionSelect';

const KINDS = [
  ['acceptance', 'Acceptance report'],
  ['programme', 'Programme of trials'],
  ['matrix', 'Traceability matrix'],
] as const;

const FORMATS: Input<'report.render'>['format'][] = ['pdf', 'docx', 'xlsx', 'html', 'md'];

export function ReportTab() {
  const { kind, edition } = useAcceptance();
  const preview = useQuery('report.preview', { kind, edition });
  const action = useAction();
  const [setting, setSetting] = useState(false);
  const [note, setNote] = useState<string>();

  async function save(format: (typeof FORMATS)[number]) {
    const rendered = await action.call('report.render', { kind, edition, format });
    if (!rendered.ok) return;
    const { base64, unprintable } = rendered.value;
    const lacking = unprintable.slice(0, 10).join(' ');
    setNote(
      lacking && `The PDF’s fonts lack ${lacking}, so it gives their code numbers. DOCX and HTML show them.`,
    );
    await saveFile(`${kind}${edition === 'internal' ? '-internal' : ''}.${format}`, bytesOf(base64));
  }

  async function writeInProject() {
    const written = await action.call('acceptance.refresh', { edition });
    if (written.ok) setNote(`Wrote ${written.value.file}.`);
  }

  return (
    <>
      <div className="toolbar wrapping">
        <Select
          label="Report"
          options={KINDS}
          value={kind}
          onChange={(chosen) => useAcceptance.setState({ kind: chosen })}
        />
        <EditionSelect />
        <WriteButton onClick={() => setSetting(true)}>Settings…</WriteButton>
        <span className="grow" />
        {(action.busy || preview.pending) && <Spinner />}
        <div className="inline" role="group" aria-label="Save as">
          <span className="hint" aria-hidden>
            Save as
          </span>
          {FORMATS.map((format) => (
            <button
              key={format}
              type="button"
              className={format === 'pdf' ? 'button primary' : 'button'}
              disabled={action.busy || !preview.data}
              onClick={() => void save(format)}
            >
              {format.toUpperCase()}
            </button>
          ))}
        </div>
        <WriteButton disabled={action.busy || kind !== 'acceptance'} onClick={() => void writeInProject()}>
          Write ACCEPTANCE.md
        </WriteButton>
      </div>
      {(action.failure ?? note) && (
        <div className="load-failure">
          {action.failure ? <FailureNote failure={action.failure} /> : <Note>{note}</Note>}
        </div>
      )}
      <Loaded query={preview}>
        {({ html }) => <iframe className="report-preview" title="Preview" sandbox="" srcDoc={html} />}
      </Loaded>
      {setting && <SettingsDialog onClose={() => setSetting(false)} />}
    </>
  );
}
