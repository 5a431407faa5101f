import * as monaco from 'monaco-editor/editor';
import { languageOf, PLAIN_BRACKETS, readingOptions } from './monaco';

const MOST_MODELS = 20;

/** The latest last. A model holds what can be undone, so it outlives its editor. */
const models = new Map<string, monaco.editor.ITextModel>();

function modelOf(file: string, text: string) {
  const model = models.get(file) ?? monaco.editor.createModel(text, languageOf(file));
  models.delete(file);
  models.set(file, model);
  for (const [name, old] of [...models].slice(0, -MOST_MODELS)) {
    models.delete(name);
    old.dispose();
  }
  if (model.getValue() !== text) model.setValue(text);
  model.updateOptions({ ...PLAIN_BRACKETS, tabSize: 2 });
  model.setEOL(monaco.editor.EndOfLineSequence.LF);
  return model;
}

/** An editor to type in. Escape, then Tab, leaves it. */
export function createEditor(
  host: HTMLElement,
  { file, label, text }: { file: string; label: string; text: string },
  onChange: (text: string) => void,
) {
  const editor = monaco.editor.create(host, {
    ...readingOptions(host),
    model: modelOf(file, text),
    ariaLabel: label,
    readOnly: false,
    renderFinalNewline: 'dimmed',
    renderLineHighlight: 'line',
    fixedOverflowWidgets: true,
    quickSuggestions: { other: true, strings: true, comments: false },
    acceptSuggestionOnEnter: 'smart',
    wordBasedSuggestions: 'off',
  });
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
    /** Takes a text that came from elsewhere. To undo one that came from the disk, and save, would overwrite it. */
    show(next: string, { undoable }: { undoable: boolean }) {
      const model = editor.getModel();
      const isEcho = sent.includes(next);
      sent = sent.slice(isEcho ? sent.indexOf(next) + 1 : sent.length);
      if (!model || isEcho || next === editor.getValue()) return;
      const place = editor.saveViewState();
      replacing = true;
      model.pushStackElement();
      if (undoable)
        model.pushEditOperations(null, [{ range: model.getFullModelRange(), text: next }], () => null);
      else model.setValue(next);
      model.pushStackElement();
      replacing = false;
      editor.restoreViewState(place);
    },
  };
}

export type Editing = ReturnType<typeof createEditor>;
