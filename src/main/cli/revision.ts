import { Option } from 'commander';
import type { Revision } from '../api/views';
import type { Terminal } from './terminal';
import { revisionText } from './text/compare';

export interface AtRevision {
  rev?: string;
}

export const revOption = () =>
  new Option('--rev <rev>', 'read a commit, branch or tag instead of the files on disk');

/** Opens the project, and with `--rev` says on stderr which commit it is reading. */
export async function openAt(terminal: Terminal, { rev }: AtRevision): Promise<Revision | undefined> {
  await terminal.call('workspace.enter', { path: terminal.path(''), enclosing: !terminal.folder() });
  if (rev === undefined) return undefined;
  const { revision } = await terminal.call('workspace.travel', { revision: rev });
  if (revision) terminal.progress(`At ${revisionText(revision)}\n`);
  return revision;
}
