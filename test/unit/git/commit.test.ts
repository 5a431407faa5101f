import { chmodSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { git, scratchRepository, writeFiles } from '../../support/scratch';
import { failureOf, open, withEachBackend } from './setting';

const author = { name: 'runner[bot]', email: 'runner@example.test' };
const commit = async (folder, ...paths) =>
  (await open(folder)).commitFiles({ paths, message: 'Record', author });
const committed = (folder) =>
  git(folder, 'show', '--name-only', '--format=', '-z').split('\0').filter(Boolean);

withEachBackend(() => {
  it('commits just the given files, and leaves other work staged or unstaged', async () => {
    const folder = scratchRepository({
      'a/[x].md': '1',
      'a/x.md': '1',
      'a.md': '1',
      same: '1',
      '.gitignore': 'log',
    });
    writeFiles(folder, { 'a/x.md': 'staged', added: 'staged' });
    git(folder, 'add', '.');
    writeFiles(folder, { 'a/x.md': 'unstaged', 'a.md': '2', loose: '1' });
    const work = () => [
      git(folder, 'status', '--porcelain'),
      git(folder, 'diff'),
      git(folder, 'diff', '--cached'),
    ];
    const before = work();
    writeFiles(folder, { 'a/[x].md': '2', 'new/deep/б.json': '1', log: '1' });

    const made = await commit(folder, 'a/[x].md', 'new/deep/б.json', 'log', 'same');
    expect(made).toEqual({ oid: git(folder, 'rev-parse', 'main'), paths: ['a/[x].md', 'new/deep/б.json'] });
    expect(committed(folder)).toEqual(made.paths);
    expect(git(folder, 'log', '-1', '--format=%an %ae %cn %s')).toBe(
      'runner[bot] runner@example.test runner[bot] Record',
    );
    expect(work()).toEqual(before);
    expect(git(folder, 'fsck', '--strict', '--no-dangling')).toBe('');
    expect(await commit(folder, 'a/[x].md', 'log')).toBeUndefined();
  });

  it('removes what is gone, staged or not, with a folder that this leaves empty', async () => {
    const folder = scratchRepository({ 'old/only': '1', moved: '2', 'kept/a': '3', 'kept/b': '4' });
    for (const path of ['old', 'kept/a', 'kept/b']) rmSync(join(folder, path), { recursive: true });
    git(folder, 'mv', 'moved', 'here');
    const paths = ['old/only', 'kept/a', 'moved', 'here'];
    await (await open(folder)).commitFiles({ paths, removed: paths, message: 'Tidy', author });
    expect(git(folder, 'ls-tree', '-rt', '--name-only', 'HEAD')).toBe('here\nkept\nkept/b');
    expect(git(folder, 'status', '--porcelain').trim()).toBe('D kept/b');
  });

  it('runs no hook and signs nothing, on a detached HEAD too', async () => {
    const folder = scratchRepository({ a: '1' });
    git(folder, 'switch', '--detach');
    git(folder, 'config', 'commit.gpgsign', 'true');
    for (const hook of ['pre-commit', 'post-commit', 'reference-transaction', 'post-index-change'])
      chmodSync(
        join(writeFiles(folder, { [`.git/hooks/${hook}`]: '#!/bin/sh\ntouch ran\n' }), '.git/hooks', hook),
        0o755,
      );
    const { oid } = await commit(writeFiles(folder, { a: '2' }), 'a');
    expect(existsSync(join(folder, 'ran'))).toBe(false);
    expect(git(folder, 'rev-parse', 'HEAD', 'HEAD~')).toBe(`${oid}\n${git(folder, 'rev-parse', 'main')}`);
  });

  it('stores line ends as git would', async () => {
    const folder = scratchRepository({ unix: '1\n', windows: '1\r\n' });
    git(folder, 'config', 'core.autocrlf', 'true');
    await commit(writeFiles(folder, { unix: '2\r\n', windows: '2\r\n' }), 'unix', 'windows');
    expect(['unix', 'windows'].map((path) => git(folder, 'cat-file', '-s', `HEAD:${path}`))).toEqual([
      '2',
      '3',
    ]);
    expect(git(folder, 'status', '--porcelain')).toBe('');
  });

  it.each([
    [
      'during a merge',
      (folder) => writeFiles(folder, { '.git/MERGE_HEAD': git(folder, 'rev-parse', 'HEAD') }),
      'conflict',
    ],
    ['while git is busy', (folder) => writeFiles(folder, { '.git/index.lock': '' }), 'busy'],
    ['a filtered file', (folder) => git(folder, 'config', 'filter.secret.clean', 'cat'), 'unsupported'],
  ])('refuses to commit %s', async (_, prepare, code) => {
    const folder = writeFiles(scratchRepository({ '.gitattributes': 'b filter=secret\n' }), { b: '1' });
    prepare(folder);
    expect((await failureOf(commit(folder, 'b'))).code).toBe(code);
    expect([git(folder, 'rev-list', '--count', 'HEAD'), git(folder, 'status', '--porcelain')]).toEqual([
      '1',
      '?? b',
    ]);
  });
});
