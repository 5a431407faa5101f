import type { QueueEntry, TriageDecision } from '../../main/api/views';
import { editFile, setUnsaved, unsavedOf } from '../editor/store';
import { saveFile } from '../engine/save-file';
import { useQuery } from '../engine/useQuery';
import { Dialog } from '../ui/Dialog';
import { Loaded } from '../ui/Notice';
import { WriteButton } from '../ui/WriteButton';

export function DraftDialog({
  failure: { key, id },
  decision,
  note,
  onClose,
}: {
  failure: QueueEntry;
  decision: TriageDecision;
  note?: string;
  onClose: () => void;
}) {
  const plain = useQuery('queue.draft', { key, decision, note });
  // A finding joins what is already being typed in its ADAPT, and takes the next number there.
  const typed = plain.data?.edit && unsavedOf(plain.data.file);
  const joined = useQuery('queue.draft', typed ? { key, decision, note, onto: typed.text } : null);
  const query = typed ? joined : plain;
  const { file, edit, kind = 'draft', text = '' } = query.data ?? {};
  function open(path: string) {
    const at = edit ? edit.text.indexOf(text.trimEnd()) : 0;
    if (edit) setUnsaved(path, typed?.base ?? edit.base, edit.text);
    editFile(path, edit?.text.slice(0, at).split('\n').length);
  }
  return (
    <Dialog title={`The ${kind} for ${id}`} onDismiss={onClose}>
      <Loaded query={query}>
        {() => (
          <>
            <label className="field">
              <span>A draft, in Markdown. It may quote the test’s output.</span>
              <textarea readOnly className="mono" rows={14} value={text} />
            </label>
            <div className="inline">
              <button
                type="button"
                className="button"
                onClick={() => void saveFile(`${id.replace(/[^\w.-]+/g, '-')}.md`, text)}
              >
                Save as a file…
              </button>
              {file !== undefined && (
                <WriteButton onClick={() => open(file)}>
                  {edit ? 'Add it to the ADAPT, unsaved' : 'Edit the artifact'}
                </WriteButton>
              )}
            </div>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
