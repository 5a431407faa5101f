/** Answers that a command may give again while nothing that they rest on has changed. Deleting them is always safe. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../files/hash';
import { writeAtomically } from '../files/write';
import { homeFolder } from '../home/home';
import type { Scan } from '../workspace/scan';
import { groundsOf, mayBeKept } from './grounds';

const VERSION = 1;
const HEAD = `tracebench/cache ${VERSION}`;

export async function cachedAnswer<T>(scan: Scan, question: string, answer: () => Promise<T>): Promise<T> {
  const grounds = groundsOf(scan);
  if (grounds === undefined) return answer();
  const file = join(homeFolder(), 'cache', `${sha256(scan.layout.root).slice(0, 32)}-${question}`);
  const headOf = (json: string) => `${HEAD} ${grounds} ${sha256(json)}`;

  const [head, json = ''] = read(file).split('\n');
  if (head === headOf(json)) return JSON.parse(json) as T;
  // What a newer release has kept is neither used nor replaced.
  if (Number(head?.split(' ')[1]) > VERSION) return answer();

  const value = await answer();
  if (mayBeKept(await scan.snapshot()) && groundsOf(scan) === grounds) {
    const fresh = JSON.stringify(value);
    // A home folder that cannot be written only makes the next answer slower.
    await writeAtomically(file, `${headOf(fresh)}\n${fresh}`).catch(() => undefined);
  }
  return value;
}

function read(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    return '';
  }
}
