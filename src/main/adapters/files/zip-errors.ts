import { Failure } from '../../core/failure';

/** yauzl opens no zip that has such a name, which would land outside the folder if anything unpacked it. */
export function strayEntry(file: string, error: unknown): Failure | undefined {
  const entry = /^(?:invalid relative|absolute) path: (.*)/s.exec((error as Error).message)?.[1];
  if (entry === undefined) return undefined;
  return new Failure(
    'invalid-file',
    `${file} has an entry that leads out of it: ${JSON.stringify(entry)}.`,
    'Do not unpack it. Ask for a zip whose files all lie inside it.',
    { file },
  );
}
