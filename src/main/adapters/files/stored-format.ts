import { z } from 'zod';
import { Failure } from '../../core/failure';
import { refuseConflict } from '../../core/text/conflict';

const VERSION = 1;
const envelope = z.object({ format: z.string(), version: z.int() });

/** A JSON file of ours. Each names its format and version, so that a later release can still read it. */
export interface StoredFormat<T> {
  write(value: T): string;
  read(text: string, file: string): T;
}

export function storedFormat<T extends object>(name: string, schema: z.ZodType<T>): StoredFormat<T> {
  const format = `tracebench/${name}`;
  return {
    write: (value) => `${JSON.stringify({ format, version: VERSION, ...value }, null, 2)}\n`,

    read(text, file) {
      const damaged = (cause: string) =>
        new Failure('invalid-file', `${file} is damaged: ${cause}.`, 'Restore it from git or a backup.', {
          file,
        });
      let json: unknown;
      try {
        json = JSON.parse(text);
      } catch {
        refuseConflict(file, text);
        throw damaged('it is not JSON');
      }
      const head = envelope.safeParse(json).data;
      if (head?.format !== format) throw damaged(`it does not say that it is a ${format} file`);
      if (head.version > VERSION)
        throw new Failure('unsupported', `${file} was written by a newer Tracebench.`, 'Update Tracebench.', {
          file,
        });
      const body = schema.safeParse(json);
      if (!body.success) throw damaged(`"${body.error.issues[0]?.path.join('.') ?? ''}" is missing or wrong`);
      return body.data;
    },
  };
}
