import { FilePenLine } from 'lucide-react';
import { useQuery } from '../engine/useQuery';
import { openDialog } from '../shell/dialogs';
import { useSelectedKey } from '../state/navigation';
import { usePersonal } from '../state/personal';
import { Empty } from '../ui/Notice';
import { Split } from '../ui/Split';
import { TabbedView } from '../ui/TabbedView';
import { VirtualList } from '../ui/VirtualList';
import { WriteButton } from '../ui/WriteButton';
import { counted } from '../words/format';
import { Changes } from './Changes';
import { OpenFile } from './OpenFile';
import { editNode, useEditor } from './store';
import './editor.css';

export function EditorView() {
  const tab = useEditor((editor) => editor.tab);
  const changes = useQuery('changes.get', {});
  const tabs = [
    { id: 'files' as const, label: 'Files' },
    { id: 'changes' as const, label: counted('Changes', changes.data?.files.length) },
  ];
  return (
    <TabbedView label="Editor" tabs={tabs} current={tab} onChange={(id) => useEditor.setState({ tab: id })}>
      {tab === 'files' ? <Files /> : <Changes query={changes} />}
    </TabbedView>
  );
}

function Files() {
  const { opened, file } = useEditor();
  const unsaved = usePersonal((personal) => personal.unsaved);
  const selected = useSelectedKey();
  const files = [...new Set([...opened, ...unsaved.map((one) => one.file).sort()])];
  const shown = file ?? files[0];
  const create = <WriteButton onClick={() => openDialog('new-artifact')}>New artifact…</WriteButton>;
  if (shown === undefined)
    return (
      <Empty icon={FilePenLine} title="No file is open">
        <p>
          Choose an artifact anywhere, and press Edit in the inspector. Or start a new one from its template.
        </p>
        <div className="inline">
          {selected !== undefined && (
            <WriteButton onClick={() => void editNode(selected)}>Edit {selected}</WriteButton>
          )}
          {create}
        </div>
      </Empty>
    );
  const list = (
    <>
      <VirtualList
        label="Open files"
        items={files}
        isChosen={(one) => one === shown}
        onChoose={(one) => useEditor.setState({ file: one, goal: undefined, failure: undefined })}
      >
        {(one) => (
          <>
            <span className="truncate grow" title={one}>
              {one.replace(/^.*\//, '')}
            </span>
            {unsaved.some((edit) => edit.file === one) && <span className="tag">Unsaved</span>}
          </>
        )}
      </VirtualList>
      <div className="editor-foot">{create}</div>
    </>
  );
  return (
    <Split side={list} narrow>
      <OpenFile key={shown} file={shown} />
    </Split>
  );
}
