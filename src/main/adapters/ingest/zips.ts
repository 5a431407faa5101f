import { fromBufferPromise, openPromise, type Entry, type ZipFile } from 'yauzl';
import { Failure } from '../../core/failure';
import { strayEntry } from '../files/zip-errors';
import type { RawFile } from './given-files';

const MIB = 1024 * 1024;
const MOST_ENTRIES = 100_000;
const MOST_ENTRY_BYTES = 256 * MIB;
export const MOST_UNPACKED_BYTES = 2048 * MIB;

/**
 * The zips of one ingest, under one budget. Nothing is unpacked to disk, and only entries that are read count, so a
 * video beside the reports costs nothing. yauzl refuses a name that leaves the zip, and an entry that outgrows its size.
 */
export class Zips {
  readonly #open: ZipFile[] = [];
  readonly #read = new Set<Entry>();
  #entries = 0;
  #bytes = 0;

  async open(source: string | Buffer, name: string): Promise<RawFile[]> {
    try {
      const options = { autoClose: false };
      const zip = await (typeof source === 'string'
        ? openPromise(source, options)
        : fromBufferPromise(source, options));
      this.#open.push(zip);
      if ((this.#entries += zip.entryCount) > MOST_ENTRIES) throw tooLarge(name, 'has over 100,000 entries');

      const files: RawFile[] = [];
      for await (const entry of zip.eachEntry()) {
        const path = `${name}/${entry.fileName}`;
        if (!path.endsWith('/'))
          files.push({
            name: path,
            size: entry.uncompressedSize,
            bytes: () => this.#unpack(zip, entry, path),
          });
      }
      return files;
    } catch (error) {
      throw explained(error, name);
    }
  }

  close(): void {
    for (const zip of this.#open) zip.close();
  }

  async *#unpack(zip: ZipFile, entry: Entry, name: string): AsyncGenerator<Buffer> {
    if (!this.#read.has(entry)) this.#bytes += entry.uncompressedSize;
    this.#read.add(entry);
    if (entry.uncompressedSize > MOST_ENTRY_BYTES) throw tooLarge(name, 'unpacks to over 256 MiB');
    if (this.#bytes > MOST_UNPACKED_BYTES) throw tooLarge(name, 'takes the reports to over 2 GiB');
    try {
      yield* (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>;
    } catch (error) {
      throw explained(error, name);
    }
  }
}

const tooLarge = (name: string, how: string) =>
  new Failure('invalid-file', `${name} ${how}.`, 'If you trust it, unpack it and give the folder.');

const explained = (error: unknown, name: string) =>
  error instanceof Failure
    ? error
    : (strayEntry(name, error) ??
      new Failure(
        'invalid-file',
        `${name} cannot be unzipped: ${(error as Error).message.replace(/\.$/, '')}.`,
        'Download it again, without a password.',
      ));
