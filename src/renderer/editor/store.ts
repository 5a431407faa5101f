import type { FailureData } from '../../main/api/views';
import { engine } from '../engine/connection';
import { refresh } from '../engine/status';
import { goTo } from '../state/navigation';
import { keep, usePersonal } from '../state/personal';
import { projectStore } from '../state/projectStore';

interface Editor {
  tab: 'files' | 'changes';
  opened: string[];
  file?: string;
  /** Each request to go to a line is a new object. */
  goal?: { line: number };
  /** What was just saved, until the disk is seen to hold it or something newer. */
  saved?: { file: string; before: string; text: string };
  failure?: FailureData;
  message: string;
  /** The changes that are left out of the next commit. */
  leftOut: string[];
}

export const useEditor = projectStore<Editor>({ tab: 'files', opened: [], message: '', leftOut: [] });

export function editFile(file: string, line = 1) {
  useEditor.setState(({ opened }) => ({
    tab: 'files',
    file,
    goal: { line },
    failure: undefined,
    opened: [...new Set([...opened, file])],
  }));
  goTo('editor');
}

export async function editNode(key: string) {
  const reply = await engine.call('node.get', { key });
  if (reply.ok) editFile(reply.value.node.file, reply.value.node.line);
}

export function showChanges() {
  useEditor.setState({ tab: 'changes' });
  goTo('editor');
}

export const unsavedOf = (file?: string) => usePersonal.getState().unsaved.find((one) => one.file === file);

/** A text that is its base again is no longer unsaved. */
export function setUnsaved(file: string, base: string, text: string) {
  const others = usePersonal.getState().unsaved.filter((one) => one.file !== file);
  keep({ unsaved: text === base ? others : [...others, { file, base, text }] }, [file]);
}

let lastSave = Promise.resolve();

/** One at a time, since each is checked against what the one before it wrote. */
export function saveOpenFile() {
  const edit = unsavedOf(useEditor.getState().file);
  if (edit) lastSave = lastSave.then(() => save(edit.file, edit.text));
  return lastSave;
}

async function save(file: string, text: string) {
  const base = unsavedOf(file)?.base;
  if (base === undefined || base === text) return;
  const reply = await engine.call('edit.save', { file, base, text });
  useEditor.setState(
    reply.ok ? { failure: undefined, saved: { file, before: base, text } } : { failure: reply.error },
  );
  // More may have been typed meanwhile.
  if (reply.ok) setUnsaved(file, text, unsavedOf(file)?.text ?? base);
  refresh();
}

export async function mergeWithDisk(file: string) {
  const edit = unsavedOf(file);
  const reply = edit && (await engine.call('edit.merge', edit));
  if (reply?.ok) setUnsaved(file, reply.value.base, reply.value.text);
  useEditor.setState({ failure: reply?.ok === false ? reply.error : undefined, saved: undefined });
}
