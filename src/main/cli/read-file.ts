import { readFileSync } from 'node:fs';
import { misuse } from './terminal';

/** A file that the user names on the command line. */
export function readGiven(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch {
    throw misuse(`${file} cannot be read.`, 'Check its path.');
  }
}
