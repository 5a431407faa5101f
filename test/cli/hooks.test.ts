import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, lstatSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { environmentOf } from '../e2e/support/built-app';
import { commitAll, git, scratchFolder, scratchRepository, writeFiles } from '../support/scratch';
import { fare, GREEN, testCase } from '../unit/guards/support';
import { commandLine } from './support';

const REWORDED = testCase({}, 'It is small.');
const [TEST_CASE] = Object.keys(REWORDED);
const APPROVED = 'Reword it [test-spec-change]\n\nApproved-by: Architect <architect@example.test>';
const REFUSED = {
  status: 1,
  stderr: expect.stringMatching(/TC-01[^]*Tracebench refused[^]*\[test-spec-change\]/),
};
const PASSED = { status: 0 };
const NO_SETTINGS = { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };

const awkwardFolder = () => join(scratchFolder(), `it's a "shop" $HOME`);

function user(folder = scratchRepository(GREEN, awkwardFolder())) {
  const env = { ...environmentOf(scratchFolder()), ...NO_SETTINGS, GIT_EDITOR: 'true' };
  const identity = ['-c', 'user.name=Engineer', '-c', 'user.email=engineer@example.test'];
  const tryGit = (...args: string[]) =>
    spawnSync('git', [...identity, ...args], { cwd: folder, env, encoding: 'utf8' });
  return {
    folder,
    tryGit,
    hooks: (action: string) => commandLine(folder, NO_SETTINGS).json('hooks', action),
    commit: (files, ...args: string[]) => (writeFiles(folder, files), tryGit('commit', ...args)),
    script(path: string, body: string) {
      chmodSync(join(writeFiles(folder, { [path]: `#!/bin/sh\n${body}\n` }), path), 0o755);
    },
    remote() {
      git(folder, 'remote', 'add', 'origin', scratchFolder());
      git(git(folder, 'remote', 'get-url', 'origin'), 'init', '--bare');
    },
  };
}

const contentsOf = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.includes('hooks'))
    .sort()
    .map((name) => {
      const stats = lstatSync(join(folder, name));
      return [name, stats.mode, stats.isFile() && readFileSync(join(folder, name), 'utf8')];
    });

it('judges exactly what is being committed, from the first commit on', async () => {
  const folder = writeFiles(awkwardFolder(), GREEN);
  git(folder, 'init');
  git(folder, 'add', '--all');
  const { hooks, commit } = user(folder);
  expect(await hooks('install')).toMatchObject({ code: 0, repositories: [{ state: 'installed' }] });
  expect(commit({}, '-m', 'Start')).toMatchObject(PASSED);

  expect(commit({ ...REWORDED, ...fare(20) }, '-am', APPROVED)).toMatchObject(REFUSED);
  expect(commit({}, '-m', 'Only the code', 'fare.mjs')).toMatchObject(PASSED);
  const commented = APPROVED.replace('[test-spec-change]', '\n# [test-spec-change]');
  expect(commit({}, '-aem', commented)).toMatchObject(REFUSED);
  expect(commit({}, '-am', APPROVED, '--author', 'Architect <architect@example.test>')).toMatchObject(
    REFUSED,
  );
  expect(commit({}, '-avem', APPROVED)).toMatchObject(PASSED);

  expect(commit({}, '--amend', '-m', 'Without its tag')).toMatchObject(REFUSED);
  expect(commit(fare(25), '--amend', '--reset-author', '-a', '--no-edit')).toMatchObject(REFUSED);
  expect(commit({}, '-am', 'The code, apart, and not by --amend')).toMatchObject(PASSED);
}, 240_000);

it('lets old errors be, in a merge and a linked worktree too, and stops new ones at the push', async () => {
  const { folder, hooks, commit, tryGit, remote } = user();
  git(folder, 'switch', '-c', 'topic');
  commitAll(writeFiles(folder, REWORDED));
  git(folder, 'switch', 'main');
  commitAll(writeFiles(folder, fare(31)));
  remote();
  git(folder, 'push', 'origin', 'main', 'topic');
  await hooks('install');

  expect(tryGit('merge', '--no-edit', 'topic')).toMatchObject(PASSED);
  expect(tryGit('push', 'origin', 'main', ':topic')).toMatchObject(PASSED);

  const linked = user(awkwardFolder());
  git(folder, 'worktree', 'add', linked.folder, 'topic');
  expect(linked.commit(testCase({}, 'It is any.'), '-am', 'Loosen')).toMatchObject(REFUSED);
  expect(commit(testCase({}, 'It is any.'), '--no-verify', '-am', 'Loosen')).toMatchObject(PASSED);
  expect(tryGit('push', 'origin', 'main')).toMatchObject(REFUSED);

  const [, refused] = /approve (\w{7}) /.exec(linked.commit({}, '-am', 'Loosen').stderr);
  await commandLine(linked.folder).text(
    'audit',
    'approve',
    refused,
    '--by',
    'Architect',
    '--reason',
    'Agreed.',
  );
  expect(linked.commit({}, '-am', 'Loosen, as agreed')).toMatchObject(PASSED);
}, 240_000);

it('keeps the user’s hooks working, and gives them back exactly', async () => {
  const { folder, hooks, commit, tryGit, script, remote } = user();
  const dispatcher = '. "$(dirname "$0")/shared.sh"';
  script(
    '.git/hooks/shared.sh',
    'echo "$(basename "$0") $1 $(cat)" >>.git/calls\n! test -f .git/veto || exit 7',
  );
  script('.git/hooks/commit-msg', dispatcher);
  script('.git/hooks/pre-push', dispatcher);
  remote();
  const before = contentsOf(join(folder, '.git'));

  expect((await hooks('install')).repositories[0].kept).toEqual(['commit-msg', 'pre-push']);
  const installed = contentsOf(join(folder, '.git'));
  await hooks('install');
  expect(contentsOf(join(folder, '.git'))).toEqual(installed);

  expect(commit(fare(31), '-am', 'Change')).toMatchObject(PASSED);
  expect(tryGit('push', 'origin', 'main')).toMatchObject(PASSED);
  expect(readFileSync(join(folder, '.git/calls'), 'utf8')).toMatch(
    /^commit-msg .git\/COMMIT_EDITMSG \npre-push origin refs\/heads\/main \w{40} refs\/heads\/main 0{40}\n$/,
  );
  writeFiles(folder, { '.git/veto': '' });
  expect(spawnSync('.git/hooks/commit-msg', ['message'], { cwd: folder }).status).toBe(7);

  expect((await hooks('uninstall')).repositories).toMatchObject([{ state: 'not-installed' }]);
  expect(contentsOf(join(folder, '.git'))).toEqual(before);
}, 240_000);

it('leaves tracked hooks alone, and says what to add to them', async () => {
  const { folder, hooks, commit, script, tryGit, remote } = user();
  script('.githooks/commit-msg', 'exit 0');
  commitAll(folder);
  git(folder, 'config', 'core.hooksPath', '.githooks');
  const { code, repositories } = await hooks('install');
  expect([code, repositories[0].state, git(folder, 'status', '--porcelain')]).toEqual([1, 'manual', '']);

  const [forCommit, forPush] = repositories[0].additions;
  script('.githooks/commit-msg', `${forCommit.lines}\nexit 0`);
  script('.githooks/pre-push', `${forPush.lines}\ncat >.git/pushed`);
  expect((await hooks('status')).repositories).toMatchObject([{ state: 'installed' }]);
  expect(commit(REWORDED, '-m', 'Loosen', TEST_CASE)).toMatchObject(REFUSED);
  remote();
  expect(tryGit('push', 'origin', 'main')).toMatchObject(PASSED);
  expect(readFileSync(join(folder, '.git/pushed'), 'utf8')).toContain('refs/heads/main');
}, 240_000);

it('guards each repository of a project, in the folder that core.hooksPath names', async () => {
  const top = awkwardFolder();
  const requirements = user(scratchRepository(GREEN, join(top, 'shop.req')));
  const code = user(scratchRepository({ 'main.js': '1' }, join(top, 'shop.src')));
  git(requirements.folder, 'config', 'core.hooksPath', join(top, 'own hooks'));
  expect((await code.hooks('install')).repositories).toMatchObject([
    { state: 'installed' },
    { state: 'installed' },
  ]);
  expect(requirements.commit(REWORDED, '-am', 'Loosen')).toMatchObject(REFUSED);
  expect(code.commit({ 'main.js': '2' }, '-am', 'Change')).toMatchObject(PASSED);
  await requirements.hooks('uninstall');
  expect(existsSync(join(top, 'own hooks'))).toBe(false);
}, 240_000);

it('says so when Tracebench is gone, and how to remove the hook', async () => {
  const { folder, hooks, commit } = user();
  await hooks('install');
  const guard = '.git/tracebench-hooks/guard';
  writeFiles(folder, {
    [guard]: readFileSync(join(folder, guard), 'utf8').replaceAll('cli.cjs', 'gone.cjs'),
  });
  const { status, stderr } = commit(fare(31), '-am', 'Change');
  expect([status, stderr]).toEqual([1, expect.stringContaining('Tracebench is no longer at')]);
  const named = /delete the folder (.*)\. Your/.exec(stderr)[1];
  expect(named).toBe(join(folder, '.git/tracebench-hooks'));
  rmSync(named, { recursive: true });
  expect(commit({}, '-am', 'Change')).toMatchObject(PASSED);
}, 240_000);
