import { readFileSync, statSync } from 'node:fs';
import { misuse } from './terminal';

/** It goes to the engine as base64, and a string holds little more. */
const MOST_MIB = 380;

/** A file that the user names on the command line. */
export function readGiven(file: string): Buffer {
  try {
    if (statSync(file).size <= MOST_MIB * 1024 * 1024) return readFileSync(file);
  } catch {
    throw misuse(`${file} cannot be read.`, 'Check its path.');
  }
  throw misuse(`${file} is over ${MOST_MIB} MiB.`, 'Check that it is the file you meant.');
}
