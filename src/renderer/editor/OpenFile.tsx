import { X } from 'lucide-react';
import { lazy, Suspense, useEffect, useState } from 'react';
import { useReadOnlyReason } from '../compare/travel';
import { useQuery } from '../engine/useQuery';
import { usePersonal } from '../state/personal';
import { Dialog } from '../ui/Dialog';
import { FindingLine } from '../ui/FindingLine';
import { IconButton } from '../ui/IconButton';
import { FailureNote, Loaded, Loading, Note } from '../ui/Notice';
import { useSettled } from '../ui/useSettled';
import { WriteButton } from '../ui/WriteButton';
import { plural } from '../words/format';
import { mergeWithDisk, saveOpenFile, setUnsaved, unsavedOf, useEditor } from './store';

const ArtifactEditor = lazy(() => import('./ArtifactEditor'));

const CHECK_AFTER_MS = 500;

export function OpenFile({ file }: { file: string }) {
  const query = useQuery('file.read', { file });
  const edit = usePersonal(({ unsaved }) => unsaved.find((one) => one.file === file));
  const saved = useEditor((editor) => (editor.saved?.file === file ? editor.saved : undefined));
  const read = query.data?.text;
  useEffect(() => {
    useEditor.setState({
      file,
      ...(saved && read !== undefined && read !== saved.before && { saved: undefined }),
    });
  }, [file, read, saved]);

  // Unsaved text outlives its file.
  if (edit && query.failure) return <Sheet file={file} text={edit.text} isUnsaved />;
  return (
    <Loaded query={query}>
      {({ text }) => {
        const disk = text === saved?.before ? saved.text : text;
        return (
          <Sheet
            file={file}
            disk={disk}
            text={edit?.text ?? disk}
            isUnsaved={edit !== undefined}
            isBehind={edit && edit.base !== disk}
          />
        );
      }}
    </Loaded>
  );
}

interface Props {
  file: string;
  /** Absent when the file is gone. */
  disk?: string;
  text: string;
  isUnsaved: boolean;
  isBehind?: boolean;
}

function Sheet({ file, disk, text, isUnsaved, isBehind }: Props) {
  const { goal, failure } = useEditor();
  const readOnly = useReadOnlyReason();
  const [discarding, setDiscarding] = useState(false);
  const checked = useQuery('edit.check', { file, text: useSettled(text, CHECK_AFTER_MS) });
  const findings = checked.data?.findings;
  const close = () =>
    useEditor.setState(({ opened }) => ({ opened: opened.filter((one) => one !== file), file: undefined }));
  function discard() {
    setUnsaved(file, '', '');
    useEditor.setState({ failure: undefined });
    setDiscarding(false);
  }

  return (
    <>
      <div className="toolbar">
        <span className="mono truncate grow" title={file}>
          {file}
        </span>
        {isUnsaved ? (
          <button type="button" className="button" onClick={() => setDiscarding(true)}>
            Discard…
          </button>
        ) : (
          <IconButton icon={X} label="Close the file" onClick={close} />
        )}
        <WriteButton
          primary
          disabled={!isUnsaved || isBehind === true || disk === undefined}
          onClick={() => void saveOpenFile()}
        >
          Save
        </WriteButton>
      </div>
      <div className="editor-notices stack tight">
        {disk === undefined && (
          <Note tone="amber">
            This file is no longer in the project. Your text is kept here until you discard it.
          </Note>
        )}
        {isBehind && !readOnly ? (
          <Note tone="amber">
            <strong>This file has changed on disk since you began.</strong> Nothing was overwritten.{' '}
            <button type="button" className="link" onClick={() => void mergeWithDisk(file)}>
              Merge both changes here
            </button>
          </Note>
        ) : (
          <FailureNote failure={failure} />
        )}
      </div>
      <div className="code-frame">
        <Suspense fallback={<Loading />}>
          <ArtifactEditor
            {...{ file, text, goal, findings }}
            readOnly={readOnly !== undefined}
            onChange={(next) => setUnsaved(file, unsavedOf(file)?.base ?? disk ?? '', next)}
          />
        </Suspense>
      </div>
      <section className="editor-findings" aria-label="Findings in this text">
        <p className="hint" role="status">
          {checked.failure?.message ??
            (findings
              ? `${findings.length === 0 ? 'No findings' : plural(findings.length, 'finding')}${checked.pending ? ', checking…' : '.'}`
              : 'Checking…')}{' '}
          F12 goes to the definition of an id, F8 to the next finding, and Escape out of the editor.
        </p>
        {findings?.map((finding, at) => (
          <button
            key={at}
            type="button"
            className="row"
            onClick={() => useEditor.setState({ goal: { line: finding.line } })}
          >
            <FindingLine finding={finding} />
          </button>
        ))}
      </section>
      {discarding && (
        <Dialog
          title="Discard your changes?"
          onDismiss={() => setDiscarding(false)}
          confirm={
            <button type="button" className="button destructive" onClick={discard}>
              Discard
            </button>
          }
        >
          <p>
            What you have typed in <code>{file}</code> since it was last saved is lost.
          </p>
        </Dialog>
      )}
    </>
  );
}
