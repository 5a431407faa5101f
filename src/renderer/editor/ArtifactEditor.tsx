import * as monaco from 'monaco-editor/editor';
import { useEffect, useEffectEvent, useRef } from 'react';
import type { RuleFinding } from '../../main/api/views';
import { createEditor, type Editing } from '../code/editing';
import '../code/code.css';
import { understandIds } from './ids';

interface Props {
  file: string;
  text: string;
  goal?: { line: number };
  findings?: RuleFinding[];
  readOnly: boolean;
  onChange: (text: string) => void;
}

const SEVERITIES = {
  error: monaco.MarkerSeverity.Error,
  warning: monaco.MarkerSeverity.Warning,
  info: monaco.MarkerSeverity.Info,
};

export default function ArtifactEditor({ file, text, goal, findings, readOnly, onChange }: Props) {
  const host = useRef<HTMLDivElement>(null);
  const editing = useRef<Editing>(undefined);
  const changed = useEffectEvent(onChange);
  const startingText = useEffectEvent(() => text);

  useEffect(() => {
    if (!host.current) return undefined;
    editing.current = createEditor(
      host.current,
      { file, label: `Edit ${file}`, text: startingText() },
      (next) => changed(next),
    );
    const { editor } = editing.current;
    const forget = understandIds(editor);
    return () => {
      forget();
      editor.dispose();
    };
  }, [file]);
  useEffect(() => editing.current?.show(text, { undoable: false }), [text]);
  useEffect(() => editing.current?.editor.updateOptions({ readOnly }), [readOnly]);

  useEffect(() => {
    const editor = editing.current?.editor;
    if (!editor || !goal) return;
    editor.setPosition({ lineNumber: goal.line, column: 1 });
    editor.revealLineInCenterIfOutsideViewport(goal.line);
    editor.focus();
  }, [goal]);

  useEffect(() => {
    const model = editing.current?.editor.getModel();
    if (!model) return;
    const markers = findings?.map(({ severity, message, fix, rule, line: given }) => {
      const line = Math.min(given, model.getLineCount());
      const columns = {
        startColumn: model.getLineFirstNonWhitespaceColumn(line) || 1,
        endColumn: model.getLineMaxColumn(line),
      };
      return {
        severity: SEVERITIES[severity],
        message: `${message} ${fix}`,
        code: rule,
        startLineNumber: line,
        endLineNumber: line,
        ...columns,
      };
    });
    monaco.editor.setModelMarkers(model, 'tracebench', markers ?? []);
  }, [findings]);

  return (
    <>
      <div ref={host} className="code-host" />
      <span data-after-editor tabIndex={-1} />
    </>
  );
}
