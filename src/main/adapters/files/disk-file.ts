import { createHash } from 'node:crypto';
import { closeSync, lstatSync, openSync, readFileSync, readlinkSync, readSync, type Stats } from 'node:fs';
import { Failure } from '../../core/failure';
import type { SourceFile } from '../../core/formats/format';
import { blobId } from '../git/blob-id';
import { explainFileError, unlessAbsent } from './errors';
import { refuseOversize, textWithinLimits } from './text-limits';

const MEGABYTE = 1024 * 1024;
/** The coarsest clock of a common file system. An edit this soon after another may leave the times as they were. */
const TICK_MS = 2000;

export const stampOf = ({ ino, size, mtimeMs, ctimeMs }: Stats): string =>
  `${ino}:${size}:${mtimeMs}:${ctimeMs}`;

export const hasSettled = ({ ctimeMs }: Stats): boolean => Date.now() - ctimeMs > TICK_MS;

/** One file as it was when last looked at. Its text and hash are read once, when first needed. */
export class DiskFile {
  readonly isLink: boolean;
  /** Changes when the file does. */
  readonly stamp: string;
  /** Its stamp is old enough that any further edit will change it. */
  readonly settled: boolean;
  readonly #size: number;
  #source?: SourceFile;
  #contentId?: string;

  private constructor(
    readonly path: string,
    readonly absolutePath: string,
    stats: Stats,
  ) {
    this.isLink = stats.isSymbolicLink();
    this.stamp = stampOf(stats);
    this.settled = hasSettled(stats);
    this.#size = stats.size;
  }

  /** The file as it is now: `earlier` itself if that still holds, and undefined if there is no file. */
  static at(path: string, absolutePath: string, earlier?: DiskFile): DiskFile | undefined {
    const stats = unlessAbsent(() => lstatSync(absolutePath));
    if (!stats || !(stats.isFile() || stats.isSymbolicLink())) return undefined;
    const file = new DiskFile(path, absolutePath, stats);
    return earlier && earlier.settled && earlier.stamp === file.stamp ? earlier : file;
  }

  /** Never follows a symbolic link, which could lead out of the workspace. */
  source(): SourceFile {
    if (this.isLink)
      throw new Failure(
        'outside-workspace',
        `${this.path} is a symbolic link.`,
        'Replace it with the file itself.',
      );
    refuseOversize(this.path, this.#size);
    try {
      return (this.#source ??= this.#read());
    } catch (error) {
      throw explainFileError(error);
    }
  }

  /** Git's id for this content, so that a file on disk compares with a file in a commit. */
  contentId(): string {
    try {
      return (this.#contentId ??= this.#hash());
    } catch {
      // A file that cannot be read is known by its stamp alone, so any touch counts as a change.
      return this.stamp;
    }
  }

  /** Nearly every text is asked for its id too, which would open the file again. */
  #read(): SourceFile {
    const bytes = readFileSync(this.absolutePath);
    this.#contentId ??= blobId(bytes);
    return { path: this.path, text: textWithinLimits(this.path, bytes) };
  }

  #hash(): string {
    const hash = createHash('sha1').update(`blob ${this.#size}\0`);
    if (this.isLink) return hash.update(readlinkSync(this.absolutePath)).digest('hex');
    const chunk = Buffer.allocUnsafe(Math.min(this.#size + 1, MEGABYTE));
    const descriptor = openSync(this.absolutePath, 'r');
    try {
      for (let read; (read = readSync(descriptor, chunk)) > 0;) hash.update(chunk.subarray(0, read));
    } finally {
      closeSync(descriptor);
    }
    return hash.digest('hex');
  }
}
