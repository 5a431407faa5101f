import { buffer } from 'node:stream/consumers';
import { fromBufferPromise, type Entry } from 'yauzl';
import { Failure } from '../../core/failure';
import { strayEntry } from '../files/zip-errors';

const MOST_ENTRIES = 100_000;
/** What is read becomes a tree in memory, several times its size. */
const MOST_MIB = 128;

export interface Zip {
  /** Of its files, in the order they are stored. */
  names: string[];
  /** Office treats names alike in any case, and so does this. */
  read(name: string): Promise<Buffer | undefined>;
}

export const isZip = (bytes: Uint8Array): boolean =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 9) < 9;

/** The container of `.xls` and `.doc`, and of any Office file that has a password. */
export const isOldOffice = (bytes: Buffer): boolean => bytes.toString('hex', 0, 4) === 'd0cf11e0';

/** Only entries that are read count against the limit. yauzl refuses one that outgrows its stated size. */
export async function openZip(file: string, bytes: Buffer): Promise<Zip> {
  const refused = (why: string, next: string) =>
    new Failure('invalid-file', `${file} ${why}.`, next, { file });
  const tooLarge = (how: string) => refused(how, 'Split it into smaller files.');
  const damaged = (error: unknown): never => {
    const cause = (error as Error).message.replace(/\.(?: .*)?$/, '');
    throw (
      strayEntry(file, error) ??
      refused(`cannot be unzipped: ${cause}`, 'Save or export it again, without a password.')
    );
  };

  const zip = await fromBufferPromise(bytes, { autoClose: false }).catch(damaged);
  if (zip.entryCount > MOST_ENTRIES) throw tooLarge('has over 100,000 entries');
  const entries = new Map<string, Entry>();
  try {
    for await (const entry of zip.eachEntry())
      if (!entry.fileName.endsWith('/')) entries.set(entry.fileName.toLowerCase(), entry);
  } catch (error) {
    damaged(error);
  }

  let unpacked = 0;
  return {
    names: [...entries.values()].map(({ fileName }) => fileName),
    async read(name) {
      const entry = entries.get(name.toLowerCase());
      if (!entry) return undefined;
      unpacked += entry.uncompressedSize;
      if (unpacked > MOST_MIB * 1024 * 1024) throw tooLarge(`unpacks to over ${MOST_MIB} MiB`);
      return zip.openReadStreamPromise(entry).then(buffer).catch(damaged);
    },
  };
}
