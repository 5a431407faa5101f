import { homedir } from 'node:os';
import { join } from 'node:path';
import { GitConfigManager } from 'isomorphic-git/managers';
import { textOf } from './disk';

/** Keys as `git config --list` spells them; the last value of each. */
export type Config = ReadonlyMap<string, string>;

export const isOn = (value: string | undefined): boolean => /^(true|yes|on|1)$/i.test(value ?? '');

/** The `NAME` of every `[section "NAME"]`. */
export function subsections(config: Config, section: string): string[] {
  const pattern = new RegExp(`^${section}\\.(.*)\\.[^.]+$`, 's');
  return [...new Set([...config.keys()].flatMap((key) => pattern.exec(key)?.[1] ?? []))];
}

export async function parseConfig(text: string): Promise<Config> {
  // isomorphic-git offers its parser only as a reader of a repository's own file.
  // Its time grows with the square of a run of blanks, and a stranger may have written .gitmodules.
  const source = { fs: { read: () => text.replace(/[^\S\n]{100,}/g, ' ') }, gitdir: '' };
  const lines = (await GitConfigManager.get(source)).parsedConfig as { path: string; value: string | null }[];
  return new Map(lines.flatMap(({ path, value }) => (value === null ? [] : [[path, value]])));
}

export const userGitFile = (name: string): string =>
  join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git', name);

/** The user's settings, then the repository's. */
export function readConfig(commonDir: string): Promise<Config> {
  const chosen = process.env.GIT_CONFIG_GLOBAL;
  const global = chosen === undefined ? [userGitFile('config'), join(homedir(), '.gitconfig')] : [chosen];
  return parseConfig([...global, join(commonDir, 'config')].map((file) => textOf(file) ?? '').join('\n'));
}
