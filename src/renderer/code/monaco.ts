import * as monaco from 'monaco-editor/editor';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
// Monaco collects its services once, at first use, so every feature is loaded here. "suggest" itself lacks the list.
import 'monaco-editor/editor/contrib/suggest/browser/suggestController';
import 'monaco-editor/features/clipboard/register';
import 'monaco-editor/features/codicon/register';
import 'monaco-editor/features/diffEditor/register';
import 'monaco-editor/features/find/register';
import 'monaco-editor/features/gotoError/register';
import 'monaco-editor/features/hover/register';
import 'monaco-editor/features/linesOperations/register';
import 'monaco-editor/features/multicursor/register';
import 'monaco-editor/features/readOnlyMessage/register';
import 'monaco-editor/features/snippet/register';
import 'monaco-editor/features/toggleTabFocusMode/register';
import 'monaco-editor/features/wordOperations/register';
import 'monaco-editor/languages/definitions/register.all';
import { createAnnotator, type Annotation } from './annotations';
import type { Versions } from './versions';
import { usePreferences } from '../state/preferences';

self.MonacoEnvironment = { getWorker: () => new EditorWorker() };

/** The window's own tokens. Monaco's stock themes paint comments and numbers green, which here means "passed". */
function applyTheme() {
  const style = getComputedStyle(document.documentElement);
  // Monaco reads only six-digit colours, and the build shortens those that it can.
  const colour = (token: string) =>
    style
      .getPropertyValue(token)
      .trim()
      .replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');
  const rule = (token: string, name: string) => ({ token, foreground: colour(name) });
  monaco.editor.defineTheme('tracebench', {
    base: usePreferences.getState().dark ? 'vs-dark' : 'vs',
    inherit: false,
    rules: [
      rule('', '--text'),
      rule('comment', '--muted'),
      rule('keyword', '--accent-text'),
      rule('string', '--amber'),
      rule('regexp', '--amber'),
      rule('number', '--violet'),
      rule('type', '--violet'),
    ],
    colors: {
      'editor.background': colour('--surface'),
      'editor.foreground': colour('--text'),
      'editor.lineHighlightBackground': colour('--sunken'),
      'editorLineNumber.foreground': colour('--muted'),
      'editorLineNumber.activeForeground': colour('--text'),
      // An added line is not good news, nor a removed one a failure, so neither is green or red.
      'diffEditor.insertedLineBackground': `${colour('--accent')}0e`,
      'diffEditor.insertedTextBackground': `${colour('--accent')}1c`,
      'diffEditor.removedLineBackground': `${colour('--orange')}0e`,
      'diffEditor.removedTextBackground': `${colour('--orange')}1c`,
      'diffEditor.diagonalFill': colour('--line'),
      'diffEditor.border': colour('--line'),
      'diffEditor.unchangedRegionBackground': colour('--sunken'),
      'diffEditor.unchangedRegionForeground': colour('--muted'),
      'diffEditor.unchangedRegionShadow': '#00000000',
    },
  });
  monaco.editor.setTheme('tracebench');
}

applyTheme();
usePreferences.subscribe((now, before) => now.dark !== before.dark && applyTheme());

export const languageOf = (file: string) =>
  monaco.languages.getLanguages().find(({ extensions }) => extensions?.some((end) => file.endsWith(end)))?.id;

export const readingOptions = (host: HTMLElement): monaco.editor.IEditorOptions => ({
  readOnly: true,
  automaticLayout: true,
  fontFamily: getComputedStyle(host).getPropertyValue('--mono'),
  fontSize: 12,
  lineHeight: 19,
  lineNumbersMinChars: 4,
  wordWrap: 'on',
  wrappingIndent: 'same',
  folding: false,
  renderFinalNewline: 'off',
  guides: { indentation: false },
  matchBrackets: 'never',
  minimap: { enabled: false },
  overviewRulerLanes: 0,
  padding: { top: 8, bottom: 8 },
  renderLineHighlight: 'none',
  scrollBeyondLastLine: false,
  scrollbar: { alwaysConsumeMouseWheel: false, useShadows: false, verticalScrollbarSize: 8 },
});

export const PLAIN_BRACKETS = {
  bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false },
};

export function createViewer(host: HTMLElement, file: string) {
  const editor = monaco.editor.create(host, {
    ...readingOptions(host),
    language: languageOf(file),
    ariaLabel: `Contents of ${file}`,
  });
  editor.getModel()?.updateOptions(PLAIN_BRACKETS);
  const marks = editor.createDecorationsCollection();
  const annotate = createAnnotator(editor);
  let revealed: number | undefined;

  return {
    show(text: string, annotations: Annotation[] = []) {
      const place = editor.saveViewState();
      editor.setValue(text);
      annotate(annotations);
      editor.restoreViewState(place);
    },
    /** Scrolls only when the first marked line is another one, so that a refresh keeps the reader's place. */
    mark(line?: number, endLine = line) {
      marks.clear();
      if (line === undefined || endLine === undefined) return;
      const options = { isWholeLine: true, className: 'marked-line', marginClassName: 'marked-margin' };
      marks.set([{ range: new monaco.Range(line, 1, endLine, 1), options }]);
      if (line === revealed) return;
      revealed = line;
      editor.setPosition({ lineNumber: line, column: 1 });
      editor.setScrollTop(editor.getTopForLineNumber(Math.max(1, line - 2)) - 8);
    },
    dispose: () => editor.dispose(),
  };
}

/** The diff editor blanks the labels of its sides whenever one of its options changes. */
function keepLabel(side: monaco.editor.ICodeEditor, ariaLabel: string) {
  side.updateOptions({ ariaLabel });
  side.onDidChangeConfiguration(() => side.updateOptions({ ariaLabel }));
}

/** Without its worker, Monaco works the difference out on the page's own thread. Returns what disposes of it. */
export function createDiff(host: HTMLElement, { before, after, file, line }: Versions): () => void {
  const editor = monaco.editor.createDiffEditor(host, {
    ...readingOptions(host),
    lineDecorationsWidth: 20,
    renderSideBySide: before !== null && after !== null,
    renderSideBySideInlineBreakpoint: 860,
    renderOverviewRuler: false,
    renderGutterMenu: false,
    renderMarginRevertIcon: false,
    glyphMargin: false,
    // Folding could hide the line that was asked for.
    hideUnchangedRegions: { enabled: line === undefined },
  });
  keepLabel(editor.getOriginalEditor(), `${file} before`);
  keepLabel(editor.getModifiedEditor(), `${file} after`);
  const modelOf = (text: string | null) => {
    const model = monaco.editor.createModel(text ?? '', languageOf(file));
    model.updateOptions(PLAIN_BRACKETS);
    return model;
  };
  const [original, modified] = [modelOf(before), modelOf(after)];
  const compared = editor.createViewModel({ original, modified });
  editor.setModel(compared);

  // Lines shift once the removed ones are drawn between them.
  const revealing = editor.onDidUpdateDiff(() => {
    revealing.dispose();
    if (line === undefined || after === null) return;
    const side = editor.getModifiedEditor();
    side.setPosition({ lineNumber: line, column: 1 });
    side.setScrollTop(side.getTopForLineNumber(Math.max(1, line - 2)) - 8);
  });

  // In this order, so that a comparison under way is cancelled before its texts go.
  return () => {
    editor.setModel(null);
    for (const part of [revealing, compared, editor, original, modified]) part.dispose();
  };
}
