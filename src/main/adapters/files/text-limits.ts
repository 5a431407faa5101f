/** How much text is read of one file, on disk or in a commit. */
import { Failure } from '../../core/failure';
import { decodeText } from '../../core/text/decode';
import { occursOver } from '../../core/text/occurs';

const MEGABYTE = 1024 * 1024;
export const LARGEST_TEXT = 16 * MEGABYTE;
/** The record of a run has some 250 bytes for each test. */
const LARGEST_RUN = 256 * MEGABYTE;
/** Each line becomes an object, however short it is. */
const MOST_LINES = 1_000_000;

const tooLarge = (path: string, how: string) =>
  new Failure('invalid-file', `${path} ${how}.`, 'Split the file.');

export function refuseOversize(path: string, size: number): void {
  const largest = path.startsWith('.tracebench/runs/') ? LARGEST_RUN : LARGEST_TEXT;
  if (size > largest) throw tooLarge(path, `is over ${largest / MEGABYTE} MB`);
}

export function textWithinLimits(path: string, bytes: Uint8Array): string {
  refuseOversize(path, bytes.length);
  const text = decodeText(bytes);
  // Our own records are JSON, which is not read by the line.
  if (!path.startsWith('.tracebench/') && occursOver(MOST_LINES, /\n/, text))
    throw tooLarge(path, 'has over 1,000,000 lines');
  return text;
}
