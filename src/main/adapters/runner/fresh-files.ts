import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { realpath, rm, stat } from 'node:fs/promises';
import { isAbsolute, join, relative, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { TextDecoder } from 'node:util';
import { glob } from 'tinyglobby';
import { naturalOrder } from '../../core/collections';
import { encodingOf } from '../../core/text/decode';

/** Notes the files that are there before a command runs. The answer lists those written since, relative to `cwd`. */
export async function watchFiles(cwd: string, globs: string[]): Promise<() => Promise<string[]>> {
  const stampsIn = async (when: 'before' | 'after') => {
    const stamps = new Map<string, string[]>();
    for (const file of await listFiles(cwd, globs)) stamps.set(file, await stampsOf(cwd, file, when));
    return stamps;
  };
  const leftovers = new Set([...(await stampsIn('before')).values()].flat());
  return async () =>
    [...(await stampsIn('after'))]
      .flatMap(([file, stamps]) =>
        stamps.length > 0 && !stamps.some((stamp) => leftovers.has(stamp)) ? file : [],
      )
      .sort(naturalOrder);
}

/** Notes the files that are there before a command runs. The answer deletes those that have come since. */
export async function willTidy(cwd: string, globs: string[]): Promise<() => Promise<void>> {
  const known = new Set(await listFiles(cwd, globs));
  return async () => {
    for (const file of await listFiles(cwd, globs))
      if (!known.has(file) && (await realPathInside(cwd, file))) await rm(join(cwd, file), { force: true });
  };
}

function listFiles(cwd: string, globs: string[]): Promise<string[]> {
  const ignore = [
    '**/.git/**',
    ...(globs.some((each) => each.includes('node_modules')) ? [] : ['**/node_modules/**']),
  ];
  return glob(globs, { cwd, dot: true, expandDirectories: false, ignore });
}

/**
 * One stamp survives a move, one a copy that keeps the date, and one a `touch`. None is compared with the clock,
 * which may differ from the disk's.
 */
async function stampsOf(cwd: string, file: string, when: 'before' | 'after'): Promise<string[]> {
  const path = join(cwd, file);
  const stats = await stat(path, { bigint: true }).catch(() => undefined);
  if (!stats?.isFile()) return [];
  const version = `${stats.mtimeNs} ${stats.size}`;
  const stamps = [`${version} inode ${stats.ino}`, `${version} path ${file}`];
  // Writing a file moves one of its times, and touching it moves both.
  if (when === 'after' && stats.atimeNs !== stats.mtimeNs) return stamps;
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash).catch(() => undefined);
  return [...stamps, `${hash.digest('hex')} inode ${stats.ino} born ${stats.birthtimeNs}`];
}

/** The real path of a file, unless a link or `..` leads out of the folder. */
export async function realPathInside(folder: string, file: string): Promise<string | undefined> {
  const path = await realpath(join(folder, file));
  const inside = relative(await realpath(folder), path);
  return inside.split(sep)[0] === '..' || isAbsolute(inside) ? undefined : path;
}

/** A report's text, piece by piece. */
export const streamText = (path: string): AsyncGenerator<string> => decodeStream(createReadStream(path));

export async function* decodeStream(bytes: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  for await (const chunk of bytes) {
    decoder ??= decoderFor(chunk);
    yield decoder.decode(chunk, { stream: true });
  }
}

/** The bytes outrank the declaration: a shell that redirects a report may change one and not the other. */
export function decoderFor(start: Buffer): TextDecoder {
  if (start[0] === 0xff || start[1] === 0) return new TextDecoder('utf-16le');
  if (start[0] === 0xfe || start[0] === 0) return new TextDecoder('utf-16be');
  const declared = /^<\?xml[^>]*encoding=["']((?:windows|iso)-[\d-]+)/i.exec(
    start.toString('latin1', 0, 200),
  );
  // XML that names an encoding is believed, since what its tests printed may be any bytes.
  const isDeclared = /^<\?xml[^>]*encoding=/i.test(start.toString('latin1', 0, 200));
  const whole = start.subarray(0, start.findLastIndex((byte) => byte < 0x80) + 1);
  return new TextDecoder(declared?.[1] ?? (isDeclared ? 'utf-8' : encodingOf(whole)));
}
