import type { NewCommit } from '../types';
import type { SystemGit } from './session';

export async function commit(
  git: SystemGit,
  { paths, removed = [], message, author }: NewCommit,
): Promise<string> {
  const settings = {
    ...(await git.disarmed()),
    'author.name': author.name,
    'author.email': author.email,
    'committer.name': author.name,
    'committer.email': author.email,
    'maintenance.auto': 'false',
  };
  const runOn = (files: readonly string[], ...args: string[]) =>
    git.run(['--literal-pathspecs', ...args, '--pathspec-from-file=-', '--pathspec-file-nul'], {
      settings,
      input: files.join('\0'),
    });

  // Git commits only files that it knows.
  const known = new Set(await git.records(['ls-files', '-z']));
  const added = paths.filter((path) => !known.has(path));
  if (added.length > 0) await runOn(added, 'add', '--intent-to-add');
  try {
    await runOn(
      [...paths, ...removed],
      'commit',
      '--only',
      '--quiet',
      '--no-gpg-sign',
      '--cleanup=whitespace',
      `--message=${message}`,
    );
  } catch (error) {
    if (added.length > 0) await runOn(added, 'rm', '--cached', '--quiet', '--force');
    throw error;
  }
  return (await git.run(['rev-parse', 'HEAD'])).toString().trim();
}
