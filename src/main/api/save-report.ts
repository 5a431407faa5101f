import { explainFileError } from '../adapters/files/errors';
import { writeAtomically } from '../adapters/files/write';
import { noteOutput } from '../adapters/home/outputs';
import { Failure } from '../core/failure';
import type { Reply } from './contract';

/** For a host whose user names a path. It is no operation, so that a page cannot write where it likes. */
export async function saveReport(path: string, text: string | Uint8Array): Promise<Reply<null>> {
  try {
    await writeAtomically(path, text);
    // A home folder that cannot be written must not fail a report that was.
    await noteOutput(path, text).catch(() => undefined);
    return { ok: true, value: null };
  } catch (error) {
    const failure = explainFileError(error);
    if (!(failure instanceof Failure)) throw error;
    const message = `${path} could not be written. ${failure.message.replace(/: .*/, '.')}`;
    return { ok: false, error: { ...failure.data, message } };
  }
}
