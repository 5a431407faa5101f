import * as monaco from 'monaco-editor/editor';
import { useEffect, useEffectEvent, useRef } from 'react';
import { createEditor, type Editing } from '../code/editing';
import '../code/code.css';

interface Props {
  sql: string;
  schema: { table: string; columns: string[] }[];
  onChange: (sql: string) => void;
  onRun: (sql: string) => void;
}

export default function SqlEditor({ sql, schema, onChange, onRun }: Props) {
  const host = useRef<HTMLDivElement>(null);
  const editing = useRef<Editing>(undefined);
  const changed = useEffectEvent(onChange);
  const run = useEffectEvent(onRun);
  const names = [...new Set(schema.flatMap(({ table, columns }) => [table, ...columns]))].join(' ');

  useEffect(() => {
    if (!host.current) return undefined;
    editing.current = createEditor(
      host.current,
      { file: 'query.sql', label: 'SQL query', text: '' },
      (text) => changed(text),
    );
    const { editor } = editing.current;
    editor.addAction({
      id: 'run',
      label: 'Run the query',
      keybindings: [monaco.KeyMod.CtrlCmd | monaco.KeyCode.Enter],
      run: () => run(editor.getValue()),
    });
    const completion = monaco.languages.registerCompletionItemProvider('sql', {
      provideCompletionItems(model, position) {
        const { startColumn, endColumn } = model.getWordUntilPosition(position);
        const range = new monaco.Range(position.lineNumber, startColumn, position.lineNumber, endColumn);
        return {
          suggestions: names.split(' ').map((label) => ({
            label,
            insertText: label,
            range,
            kind: monaco.languages.CompletionItemKind.Field,
          })),
        };
      },
    });
    return () => {
      completion.dispose();
      editor.dispose();
    };
  }, [names]);
  useEffect(() => editing.current?.show(sql, { undoable: true }), [sql, names]);

  return (
    <>
      <div ref={host} className="code-host" />
      <span data-after-editor tabIndex={-1} />
    </>
  );
}
