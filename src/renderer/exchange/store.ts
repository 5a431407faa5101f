import type { FailureData } from '../../main/api/views';
import { engine } from '../engine/connection';
import { upload } from '../ingest/files';
import { projectStore } from '../state/projectStore';

export const IMPORTABLE = '.docx,.md,.markdown,.xlsx,.xlsm,.csv,.tsv,.reqif,.reqifz,.json';

/** JSON is left to the reports of CI. */
export const isDocument = (name: string): boolean => /\.(?:docx?|md|xls[xm]?|[ct]sv|reqifz?)$/i.test(name);

export interface ImportedFile {
  /** Another for each choice, even of the same file. */
  id: string;
  name: string;
  /** Absent while it is on its way to the engine. */
  at?: { path: string } | { batch: string };
  failure?: FailureData;
}

export const useImport = projectStore<{ open: boolean; file?: ImportedFile }>({ open: false });

export const openImport = () => useImport.setState({ open: true, file: undefined });

export const importPath = (path: string, name: string) =>
  useImport.setState({ open: true, file: { id: crypto.randomUUID(), name, at: { path } } });

export async function importFile(file: File | undefined) {
  if (!file) return;
  const [id, { name }] = [crypto.randomUUID(), file];
  const isWanted = () => useImport.getState().file?.id === id;
  useImport.setState({ open: true, file: { id, name } });
  const failure = await upload(id, [{ name, file }], isWanted);
  if (isWanted())
    useImport.setState({ file: { id, name, failure, at: failure ? undefined : { batch: id } } });
}

export function closeImport() {
  const { file } = useImport.getState();
  useImport.setState({ open: false, file: undefined });
  if (file) void engine.call('ingest.discard', { batch: file.id });
}
