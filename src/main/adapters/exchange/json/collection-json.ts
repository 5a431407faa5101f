import { isUtf8 } from 'node:buffer';
import { z } from 'zod';
import { groupBy } from '../../../core/collections';
import type { Collection } from '../../../core/exchange/model';
import { Failure } from '../../../core/failure';
import { refuseConflict } from '../../../core/text/conflict';
import { decode } from '../../../core/text/decode';
import { storedFormat } from '../../files/stored-format';

const item = z.object({
  id: z.string().min(1),
  kind: z.string().default(''),
  title: z.string().default(''),
  text: z.string().default(''),
  heading: z.boolean().default(false),
  within: z.string().optional(),
  location: z.string().optional(),
  tests: z.array(z.string()).default([]),
  links: z.array(z.object({ type: z.string(), to: z.string() })).default([]),
  attributes: z.record(z.string(), z.string()).default({}),
});
const format = storedFormat<Collection & { exported?: string }>(
  'requirements',
  z.object({ title: z.string().optional(), items: z.array(item) }),
);

export const writeJson = ({ title, items }: Collection, at: Date): Uint8Array =>
  Buffer.from(format.write({ exported: at.toISOString(), title, items }));

export function readJson(file: string, bytes: Buffer): Collection {
  const collection = parsed(file, decode(bytes, isUtf8(bytes) && !bytes.includes(0) ? 'utf-8' : undefined));
  for (const [id, sharing] of groupBy(collection.items, (each) => each.id))
    if (sharing.length > 1)
      throw new Failure(
        'invalid-file',
        `${file} has ${sharing.length} items with the id "${id}".`,
        'Give each its own id.',
        {
          file,
        },
      );
  return collection;
}

/** Unlike our records, this file may never have been ours, so restoring it is no cure. */
function parsed(file: string, text: string): Collection {
  try {
    JSON.parse(text);
  } catch (error) {
    refuseConflict(file, text);
    const position = /position (\d+)/.exec((error as Error).message)?.[1];
    const line = position === undefined ? undefined : text.slice(0, Number(position)).split('\n').length;
    const message = `${file} is not valid JSON${line ? ` at line ${line}` : ''}.`;
    throw new Failure('invalid-file', message, 'Correct it, or export it again.', { file, line });
  }
  try {
    return format.read(text, file);
  } catch (error) {
    if (!(error instanceof Failure) || error.data.code !== 'invalid-file') throw error;
    throw new Failure(
      'invalid-file',
      error.message.replace(' is damaged: ', ' cannot be imported: '),
      'JSON is read only as Tracebench exports it. From another tool, export ReqIF, XLSX or CSV.',
      { file },
    );
  }
}
