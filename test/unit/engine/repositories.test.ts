/** A repository in any state that git allows reads like a plain one, and is left as it was. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it, vi } from 'vitest';
import { code, openProject, requirements } from '../../support/project';
import { commitAll, git, scratchFolder, scratchRepository, writeFiles } from '../../support/scratch';

const FILES = { ...requirements(), ...code() };

function withHistory(files = FILES) {
  const folder = scratchRepository(files);
  commitAll(writeFiles(folder, { 'notes.txt': 'One\n' }));
  return folder;
}

function cloned(...options) {
  const folder = scratchFolder();
  git(folder, 'clone', '--quiet', ...options, pathToFileURL(withHistory()).href, '.');
  return folder;
}

function after(folder, ...command) {
  git(folder, ...command);
  return folder;
}

function midMerge(file, ours, theirs) {
  const folder = withHistory();
  commitAll(writeFiles(after(folder, 'switch', '--quiet', '--create', 'theirs'), { [file]: theirs }));
  commitAll(writeFiles(after(folder, 'switch', '--quiet', 'main'), { [file]: ours }));
  expect(() => git(folder, 'merge', 'theirs')).toThrow();
  return folder;
}

const NOT_COMMITTED = ['The files are not committed to git.'];

/** Each with the reasons why a run in it is no gate evidence. */
const STATES = {
  'no git': [() => writeFiles(scratchFolder(), FILES), NOT_COMMITTED],
  'no commits': [() => after(writeFiles(scratchFolder(), FILES), 'init', '--quiet'), NOT_COMMITTED],
  'a detached HEAD': [() => after(withHistory(), 'checkout', '--quiet', '--detach'), []],
  'a shallow clone': [() => cloned('--depth=1'), []],
  'a linked worktree': [
    () => {
      const folder = join(scratchFolder(), 'linked');
      git(withHistory(), 'worktree', 'add', '--quiet', folder);
      return folder;
    },
    [],
  ],
  'a submodule': [
    () => {
      const outer = scratchRepository({ 'README.md': 'Outer\n' });
      git(outer, '-c', 'protocol.file.allow=always', 'submodule', '--quiet', 'add', withHistory(), 'hire');
      return join(outer, 'hire');
    },
    [],
  ],
  'a subfolder of a monorepo': [
    () => {
      const inside = Object.entries(FILES).map(([path, text]) => [`services/hire/${path}`, text]);
      const neighbour = { 'services/dock/sr/SR-01.md': '---\nid: SR-01\ntype: SR\n---\n' };
      return join(withHistory({ ...Object.fromEntries(inside), ...neighbour }), 'services/hire');
    },
    [],
  ],
  'a merge under way': [
    () => midMerge('notes.txt', 'Ours\n', 'Theirs\n'),
    ['The working tree had uncommitted changes.'],
  ],
  autocrlf: [() => cloned('--config=core.autocrlf=true'), []],
};

async function readingOf(project) {
  const { nodes, links } = await project.ask('graph.get');
  const { findings } = await project.ask('findings.get');
  return { nodes, links, findings: findings.map(({ rule, file, line }) => `${file}:${line} ${rule}`) };
}

const contentOf = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => [join(parentPath, name), readFileSync(join(parentPath, name), 'latin1')]);

describe.each(['system', 'builtin'])('with the %s git', (backend) => {
  const states = Object.keys(STATES).filter((state) => backend === 'system' || state !== 'a linked worktree');

  it.each(states)('%s is read, audited, reported on and run', async (state) => {
    const [make, reasons] = STATES[state];
    const plain = await readingOf(await openProject(withHistory()));
    vi.stubEnv('TRACEBENCH_GIT', backend);
    const project = await openProject(make());
    const before = contentOf(project.folder);

    expect(await readingOf(project)).toEqual(plain);
    expect((await project.ask('audit.get')).findings.filter(({ severity }) => severity === 'error')).toEqual(
      [],
    );
    const report = await project.ask('report.render', { kind: 'acceptance', format: 'html' });
    expect(Buffer.from(report.base64, 'base64').toString()).toContain('The first half hour is free.');
    expect(contentOf(project.folder)).toEqual(before);

    const { run, results } = await project.run();
    expect(results.map(({ result }) => result)).toEqual(['pass', 'pass', 'pass']);
    expect(run).toMatchObject({ reasons, gateEvidence: reasons.length === 0 });
  });
});

it('asks for system git in a linked worktree', async () => {
  const folder = STATES['a linked worktree'][0]();
  vi.stubEnv('TRACEBENCH_GIT', 'builtin');
  await expect(openProject(folder)).rejects.toThrow(/linked worktree/);
});

it.each([
  ['autocrlf', ['--config=core.autocrlf=true'], {}],
  ['.gitattributes', [], { '.gitattributes': '*.mjs eol=crlf\n' }],
])('takes a run for fresh where %s gives other line ends, until an edit', async (_, options, more) => {
  const origin = await openProject(withHistory({ ...FILES, ...more }));
  await origin.run();
  commitAll(origin.folder);
  const folder = scratchFolder();
  git(folder, 'clone', '--quiet', ...options, origin.folder, '.');
  const fare = readFileSync(join(folder, 'fare.mjs'), 'utf8');
  expect(fare).toContain('\r\n');
  expect(await (await openProject(folder)).evidence()).toMatchObject({ result: 'pass', stale: false });

  writeFiles(folder, { 'fare.mjs': `${fare}// Edited.\r\n` });
  expect(await (await openProject(folder)).evidence()).toMatchObject({ stale: true });
});

it('takes other line ends for an edit in a file that git does not convert', async () => {
  const project = await openProject(withHistory({ ...FILES, '.gitattributes': '*.bat eol=crlf\n' }));
  await project.run();
  writeFiles(project.folder, { 'fare.mjs': FILES['fare.mjs'].replaceAll('\n', '\r\n') });
  expect(await (await openProject(project.folder)).evidence()).toMatchObject({ stale: true });
});

it('takes a committed file for code, though it is named like a draft of ours', async () => {
  const file = '.tracebench-draft-00000000-1-1-00000000/rate.mjs';
  const project = await openProject(withHistory({ ...FILES, [file]: 'export default 3;\n' }));
  await project.run();
  writeFiles(project.folder, { [file]: 'export default 4;\n' });
  const reopened = await openProject(project.folder);
  expect(await reopened.evidence()).toMatchObject({ stale: true });
  expect((await reopened.run()).run.gateEvidence).toBe(false);
});

it('commits nothing while a merge is under way', async () => {
  const project = await openProject(midMerge('notes.txt', 'Ours\n', 'Theirs\n'));
  const head = git(project.folder, 'rev-parse', 'HEAD');
  await project.run({ commit: true }).catch(() => undefined);
  expect(git(project.folder, 'rev-parse', 'HEAD')).toBe(head);
  expect(existsSync(join(project.folder, '.git/MERGE_HEAD'))).toBe(true);
});
