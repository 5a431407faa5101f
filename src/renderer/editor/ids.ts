/** Completion, hover and go to definition for the ids in an artifact. */
import * as monaco from 'monaco-editor/editor';
import { engine } from '../engine/connection';
import { ROLES } from '../words/roles';
import { STATES } from '../words/states';
import { editNode } from './store';

const REFERENCE = /(?:\b[A-Z]+(?:-[A-Z\d]+)*-\d+ )?§ ?\d+(?:\.\d+)*|\b[A-Z]+(?:-[A-Z\d]+)*-\d+\b|\bAC\d+\b/g;
const BEGUN = /(?:\b[A-Z]+(?:-[A-Z\d]+)*-\d+ )?§[\d.]*$|\b[A-Z]{2,}-[A-Z\d-]*$/;
const LANGUAGES = ['markdown', 'yaml'];
const LONGEST_HOVER = 400;

function referenceAt(model: monaco.editor.ITextModel | null, { lineNumber, column }: monaco.IPosition) {
  const found = [...(model?.getLineContent(lineNumber).matchAll(REFERENCE) ?? [])].find(
    ({ 0: text, index }) => index < column && column <= index + text.length + 1,
  );
  return (
    found && {
      key: found[0],
      range: new monaco.Range(lineNumber, found.index + 1, lineNumber, found.index + found[0].length + 1),
    }
  );
}

/** Users' text, shown as it is where Monaco would read Markdown. */
const asText = (text: string) =>
  text.replace(/[^\p{L}\p{N}\s]/gu, (sign) => (sign < '\x7f' ? `\\${sign}` : sign));

const completion: monaco.languages.CompletionItemProvider = {
  triggerCharacters: ['-', '§'],
  async provideCompletionItems(model, { lineNumber, column }) {
    const typed = BEGUN.exec(model.getLineContent(lineNumber).slice(0, column - 1))?.[0];
    const reply = typed === undefined ? undefined : await engine.call('search.run', { text: typed });
    if (typed === undefined || !reply?.ok) return { suggestions: [] };
    const range = new monaco.Range(lineNumber, column - typed.length, lineNumber, column);
    const suggestions = reply.value.hits.flatMap(({ node: { id, title, live } }) => {
      const insertText = typed.startsWith('§') ? id.slice(id.indexOf('§')) : id;
      const kind = monaco.languages.CompletionItemKind.Reference;
      return live && insertText.startsWith(typed)
        ? { label: { label: id, description: title }, insertText, filterText: insertText, range, kind }
        : [];
    });
    return { suggestions, incomplete: true };
  },
};

const hover: monaco.languages.HoverProvider = {
  async provideHover(model, position) {
    const reference = referenceAt(model, position);
    const reply = reference && (await engine.call('node.get', { key: reference.key }));
    if (!reference || !reply?.ok) return undefined;
    const { node, body, why } = reply.value;
    const text = body.replace(/^#.*$/gm, '').trim();
    const contents = [
      `**${asText(node.id)}** ${asText(node.title)}`,
      asText(`${ROLES[node.role].one}. ${STATES[node.state].label}. ${why.explanation}`),
      asText(text.length > LONGEST_HOVER ? `${text.slice(0, LONGEST_HOVER)}…` : text),
    ];
    return { range: reference.range, contents: contents.map((value) => ({ value })) };
  },
};

/** Returns what takes it all away again. */
export function understandIds(editor: monaco.editor.IStandaloneCodeEditor): () => void {
  function goToDefinition(position: monaco.IPosition | null) {
    const reference = position && referenceAt(editor.getModel(), position);
    if (reference) void editNode(reference.key);
  }
  const parts = [
    monaco.languages.registerCompletionItemProvider(LANGUAGES, completion),
    monaco.languages.registerHoverProvider(LANGUAGES, hover),
    editor.addAction({
      id: 'go-to-definition',
      label: 'Go to definition',
      keybindings: [monaco.KeyCode.F12],
      run: () => goToDefinition(editor.getPosition()),
    }),
    editor.onMouseDown(
      ({ event, target }) => (event.ctrlKey || event.metaKey) && goToDefinition(target.position),
    ),
  ];
  return () => parts.forEach((part) => part.dispose());
}
