import * as monaco from 'monaco-editor/editor';
import { languageOf, PLAIN_BRACKETS, readingOptions } from './monaco';

/** An editor to type in. Escape, then Tab, leaves it. */
export function createEditor(
  host: HTMLElement,
  { file, label, text }: { file: string; label: string; text: string },
  onChange: (text: string) => void,
) {
  const editor = monaco.editor.create(host, {
    ...readingOptions(host),
    value: text,
    language: languageOf(file),
    ariaLabel: label,
    readOnly: false,
    renderFinalNewline: 'dimmed',
    renderLineHighlight: 'line',
    fixedOverflowWidgets: true,
    quickSuggestions: { other: true, strings: true, comments: false },
    acceptSuggestionOnEnter: 'smart',
    wordBasedSuggestions: 'off',
    tabSize: 2,
  });
  editor.getModel()?.updateOptions(PLAIN_BRACKETS);
  editor.getModel()?.setEOL(monaco.editor.EndOfLineSequence.LF);
  editor.addAction({
    id: 'leave',
    label: 'Leave the editor',
    keybindings: [monaco.KeyCode.Escape],
    precondition:
      '!suggestWidgetVisible && !findWidgetVisible && !editorHasMultipleSelections && !markersNavigationVisible',
    run: () => host.parentElement?.querySelector<HTMLElement>('[data-after-editor]')?.focus(),
  });

  // What was typed comes back a render later, by when more may have been typed.
  let sent: string[] = [];
  let replacing = false;
  editor.onDidChangeModelContent(() => {
    if (replacing) return;
    sent.push(editor.getValue());
    onChange(editor.getValue());
  });

  return {
    editor,
    /** Takes a text that came from elsewhere, as a step that can be undone. */
    show(next: string) {
      const model = editor.getModel();
      const isEcho = sent.includes(next);
      sent = sent.slice(isEcho ? sent.indexOf(next) + 1 : sent.length);
      if (!model || isEcho || next === editor.getValue()) return;
      const place = editor.saveViewState();
      replacing = true;
      model.pushEditOperations(null, [{ range: model.getFullModelRange(), text: next }], () => null);
      replacing = false;
      editor.restoreViewState(place);
    },
  };
}

export type Editing = ReturnType<typeof createEditor>;
