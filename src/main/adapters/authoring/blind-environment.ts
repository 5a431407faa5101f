import { realpathSync } from 'node:fs';
import { delimiter, isAbsolute } from 'node:path';
import { isInside } from '../files/paths';

/** What a shell, npm or git leaves behind of the folder that it was started in. */
const TRACES = /^(?:OLDPWD|INIT_CWD|npm_(?:package|lifecycle)_.*|GIT_(?:DIR|WORK_TREE|INDEX_FILE|PREFIX))$/i;

/**
 * The changes that leave nothing in an environment pointing into these folders. A list such as PATH only loses
 * those entries. The rest stays, since a generator needs its keys and proxies.
 */
export function blinding(
  env: NodeJS.ProcessEnv,
  folders: readonly string[],
): Record<string, string | undefined> {
  const leadsIn = (entry: string) =>
    folders.some((folder) => names(entry, folder) || isInside(folder, realOf(entry)));
  return Object.fromEntries(
    Object.entries(env).flatMap(([name, value = '']): [string, string | undefined][] => {
      if (TRACES.test(name)) return [[name, undefined]];
      const entries = value.split(delimiter);
      if (!entries.some(leadsIn)) return [];
      const others = entries.filter((entry) => !leadsIn(entry));
      return [[name, /path$/i.test(name) && others.length > 0 ? others.join(delimiter) : undefined]];
    }),
  );
}

/** `/work/shop` is in `--root=/work/shop/src`, but not in `/work/shop-2`. */
const names = (text: string, folder: string): boolean =>
  text
    .split(folder)
    .slice(1)
    .some((rest) => !/^[\p{L}\p{N}_.-]/u.test(rest));

function realOf(entry: string): string {
  try {
    return isAbsolute(entry) ? realpathSync(entry) : '/';
  } catch {
    // Most values are no path at all.
    return '/';
  }
}
