/** The markers that git leaves in a file after a failed merge. */
import { Failure } from '../failure';

export const MERGE_CONFLICT = 'it holds an unresolved merge conflict';
export const FINISH_MERGE =
  'Finish the merge: keep one side and delete the <<<<<<<, ======= and >>>>>>> lines.';

/** The line of the first marker. */
export function conflictLine(text: string, firstLine = 1): number | undefined {
  if (!text.includes('<<<<<<<') && !text.includes('>>>>>>>')) return undefined;
  const marker = /^(?:<{7}|>{7})(?: |$)/m.exec(text);
  return marker ? firstLine + text.slice(0, marker.index).split('\n').length - 1 : undefined;
}

export const conflictIn = (file: string, line: number): Failure =>
  new Failure('invalid-file', `${file} cannot be read: ${MERGE_CONFLICT}.`, FINISH_MERGE, { file, line });

export function refuseConflict(file: string, text: string): void {
  const line = conflictLine(text);
  if (line) throw conflictIn(file, line);
}
