import { GitCommitHorizontal } from 'lucide-react';
import { useState, type SubmitEvent } from 'react';
import type { ChangedFile } from '../../main/api/views';
import { FileDiff } from '../code/FileDiff';
import { useAction } from '../engine/useAction';
import type { Query } from '../engine/useQuery';
import { TextField } from '../ui/Fields';
import { Empty, FailureNote, Loaded, Note } from '../ui/Notice';
import { Some } from '../ui/Some';
import { Split } from '../ui/Split';
import { WriteButton } from '../ui/WriteButton';
import { plural } from '../words/format';
import { useEditor } from './store';

export function Changes({ query }: { query: Query<{ files: ChangedFile[] }> }) {
  const [committed, setCommitted] = useState<string[]>([]);
  return (
    <Loaded query={query}>
      {({ files }) => <Review files={files} committed={committed} onCommitted={setCommitted} />}
    </Loaded>
  );
}

interface Props {
  files: ChangedFile[];
  committed: string[];
  onCommitted: (commits: string[]) => void;
}

function Review({ files, committed, onCommitted }: Props) {
  const leftOut = useEditor((editor) => editor.leftOut);
  const [wanted, setWanted] = useState<string>();
  const shown =
    files.find(({ file }) => file === wanted) ??
    files.find(({ file }) => !file.startsWith('.tracebench/')) ??
    files[0];
  const done =
    committed.length > 0 && `Committed as ${committed.map((commit) => commit.slice(0, 7)).join(' and ')}.`;
  if (!shown)
    return (
      <Empty icon={GitCommitHorizontal} title="Nothing to commit">
        <p role="status">{done || 'Saved changes appear here, if the project is in git.'}</p>
      </Empty>
    );
  const toggle = (file: string) =>
    useEditor.setState({
      leftOut: leftOut.includes(file) ? leftOut.filter((one) => one !== file) : [...leftOut, file],
    });
  const chosen = files.filter(({ file }) => !leftOut.includes(file));
  const side = (
    <>
      <label className="inline editor-all">
        <input
          type="checkbox"
          checked={chosen.length === files.length}
          onChange={({ target }) =>
            useEditor.setState({ leftOut: target.checked ? [] : files.map(({ file }) => file) })
          }
        />
        All {plural(files.length, 'file')}
      </label>
      <div className="editor-changes">
        <Some items={files} first={500}>
          {(change) => (
            <div className="inline">
              <input
                type="checkbox"
                aria-label={`Include ${change.file}`}
                checked={!leftOut.includes(change.file)}
                onChange={() => toggle(change.file)}
              />
              <button
                type="button"
                className="row grow"
                aria-current={change === shown}
                title={change.file}
                onClick={() => setWanted(change.file)}
              >
                <span className="truncate grow">{change.file}</span>
                <span className="tag">{change.fate}</span>
              </button>
            </div>
          )}
        </Some>
      </div>
      <CommitForm chosen={chosen} done={done} onCommitted={onCommitted} />
    </>
  );
  return (
    <Split side={side}>
      <FileDiff
        key={shown.file}
        file={shown.file}
        repository={shown.repository}
        revision={shown.fate === 'added' ? undefined : 'HEAD'}
      />
    </Split>
  );
}

function CommitForm({
  chosen,
  done,
  onCommitted,
}: {
  chosen: ChangedFile[];
  done: string | false;
  onCommitted: Props['onCommitted'];
}) {
  const message = useEditor((editor) => editor.message);
  const [approver, setApprover] = useState('');
  const action = useAction();
  const needs = chosen.flatMap((change) => change.needs ?? []);
  const lacking = needs.find(({ tag }) => !message.includes(tag));

  async function commit(event: SubmitEvent) {
    event.preventDefault();
    const trailer = needs.length > 0 && approver.trim() ? `\n\nApproved-by: ${approver.trim()}` : '';
    const reply = await action.call('changes.commit', {
      files: chosen.map(({ file }) => file),
      message: message.trim() + trailer,
    });
    if (!reply.ok) return;
    useEditor.setState({ message: '' });
    setApprover('');
    onCommitted(reply.value.commits);
  }

  return (
    <form className="editor-foot stack tight" onSubmit={(event) => void commit(event)}>
      {done && <p className="hint">{done}</p>}
      {lacking && (
        <Note tone="amber">
          {lacking.why}{' '}
          <button
            type="button"
            className="link"
            onClick={() => useEditor.setState({ message: `${lacking.tag} ${message}` })}
          >
            Add {lacking.tag}
          </button>
        </Note>
      )}
      <TextField
        required
        label="Commit message"
        rows={2}
        value={message}
        onChange={(text) => useEditor.setState({ message: text })}
      />
      {needs.length > 0 && (
        <TextField
          label="Approved by"
          value={approver}
          onChange={setApprover}
          hint="Someone other than you. Until there is an approval, the audit flags this commit."
        />
      )}
      <FailureNote failure={action.failure} />
      <WriteButton primary disabled={action.busy || chosen.length === 0}>
        Commit {plural(chosen.length, 'file')}
      </WriteButton>
    </form>
  );
}
