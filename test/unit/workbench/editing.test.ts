import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openProject, startEngine } from '../../support/project';
import { commitAll, git, scratchRepository } from '../../support/scratch';
import { SoundProject } from '../../support/sound-project';

const SR = 'sr/SR-01.md';

async function opened(sound = new SoundProject()) {
  const folder = scratchRepository(sound.files());
  git(folder, 'config', 'user.name', 'Architect');
  git(folder, 'config', 'user.email', 'architect@example.test');
  return { ...(await openProject(folder)), read: (file) => readFileSync(join(folder, file), 'utf8') };
}

it.each([0, 420])(
  'gives the findings of unsaved text, and writes nothing, with %i more artifacts',
  async (more) => {
    const sound = new SoundProject();
    for (let at = 0; at < more; at++) sound.copy('TR-01', `TR-${100 + at}`);
    const project = await opened(sound);
    const file = 'tests/TC-01.md';
    const rules = async (text) =>
      (await project.call('edit.check', { file, text })).findings.map(({ rule }) => rule);
    expect(await rules(project.read(file))).toEqual([]);
    expect(await rules(project.read(file).replace('TC-02', 'TC-99'))).toContain('dangling-reference');
    expect(git(project.folder, 'status', '--porcelain')).toBe('');
  },
);

it('never saves over a change on disk, and merges the two', async () => {
  const project = await opened();
  const base = project.read(SR);
  const text = base.replace('30 minutes', '20 minutes');
  project.edit(SR, 'title: About SR-01', 'title: Free period');
  await expect(project.call('edit.save', { file: SR, base, text })).rejects.toMatchObject({
    code: 'conflict',
  });

  const { conflicts, ...merged } = await project.call('edit.merge', { file: SR, base, text });
  await project.call('edit.save', { file: SR, ...merged });
  expect([conflicts, project.read(SR)]).toEqual([
    0,
    text.replace('title: About SR-01', 'title: Free period'),
  ]);
  const clash = await project.call('edit.merge', {
    file: SR,
    base,
    text: base.replace('30 minutes', '45 minutes'),
  });
  expect(clash.text).toMatch(/<<<<<<< yours\n.*45 minutes.*\n=======\n.*20 minutes/);
});

it('saves only files of the project', async () => {
  const { call } = await opened();
  for (const file of ['.git/config', '../outside.md', '.tracebench/runs/a.json'])
    await expect(call('edit.save', { file, base: '', text: 'x' }), file).rejects.toThrow(
      /not a file of this workspace|never rewritten/,
    );
});

it.each(['1.0', '1.1'])(
  'makes a TC with its pair under ids that were never used, in RENAR %s',
  async (edition) => {
    const project = await opened(new SoundProject(edition).copy('TC-01', 'TC-40'));
    rmSync(join(project.folder, 'tests/TC-40.md'));
    commitAll(project.folder);
    const { created } = await project.ask('artifact.create', {
      kind: 'TC',
      title: 'Free: "30" minutes',
      above: 'sr-01',
    });
    expect(created).toEqual([41, 42].map((at) => ({ id: `TC-${at}`, file: `tests/TC-${at}.md` })));
    const [positive, negative] = await Promise.all(
      ['TC-41', 'TC-42'].map((key) => project.ask('node.get', { key })),
    );
    expect([positive.node, negative.node]).toMatchObject([
      { title: 'Free: "30" minutes', negative: false },
      { negative: true },
    ]);
    expect(
      negative.links.filter(({ direction }) => direction === 'out').map(({ reference }) => reference),
    ).toEqual(expect.arrayContaining(['SR-01', 'TC-41']));
    expect(positive.body).toContain('> The system MUST charge nothing');
    await expect(project.call('artifact.create', { kind: 'TC', title: 'Loose' })).rejects.toThrow(
      'must be linked',
    );
  },
);

it.each([
  ['BR', '§1', 'BR-02'],
  ['SR', 'BR-01', 'SR-02'],
  ['SPEC-API', '§1', 'SPEC-API-01'],
  ['TR', 'SR-01', 'TR-02'],
  ['AT', '§1', 'AT-03'],
])('makes a %s that traces to %s', async (kind, above, id) => {
  const project = await opened();
  await project.call('artifact.create', { kind, title: 'New', above });
  const { links } = await project.call('node.get', { key: id });
  expect(links.some(({ trace, node }) => trace && node?.id.endsWith(above))).toBe(true);
});

it('asks for the tag when a criterion has changed, and keeps code out of that commit', async () => {
  const project = await opened();
  project.edit('tests/TC-01.md', '## Pass criterion\n\n', '## Pass criterion\n\nRoughly. ');
  project.edit('tests/TC-02.md', 'title: About', 'title: All about');
  project.write({ 'fare.mjs': 'export const fare = 0;\n' });
  const { files } = await project.ask('changes.get');
  expect(files.map(({ file, needs, implementation }) => [file, needs?.tag, implementation]).sort()).toEqual([
    ['fare.mjs', undefined, true],
    ['tests/TC-01.md', '[test-spec-change]', false],
    ['tests/TC-02.md', undefined, false],
  ]);
  const commit = (chosen, message) => project.call('changes.commit', { files: chosen, message });
  await expect(commit(['tests/TC-01.md'], 'Loosen')).rejects.toThrow('lacks [test-spec-change]');
  await expect(commit(['tests/TC-01.md', 'fare.mjs'], '[test-spec-change] Loosen')).rejects.toThrow(
    'cannot share a commit',
  );
  await commit(['tests/TC-01.md'], '[test-spec-change] Loosen');
  expect(git(project.folder, 'log', '-1', '--name-only', '--format=%an %s')).toBe(
    'Architect [test-spec-change] Loosen\n\ntests/TC-01.md',
  );
});

it('keeps unsaved text for this user and this project alone, outside the project', async () => {
  const project = await opened();
  const unsaved = [{ file: SR, base: 'a', text: 'b' }];
  await project.call('personal.set', { project: project.folder, parts: { unsaved } });
  await project.call('personal.set', { project: project.folder, parts: { queries: [] } });
  const later = startEngine({ home: project.home });
  await later.call('workspace.open', { path: project.folder });
  expect(await later.call('personal.get')).toEqual({ unsaved, queries: [] });
  await later.call('workspace.open', { path: scratchRepository({ 'a.md': '' }) });
  expect(await later.call('personal.get')).toEqual({});
  expect(git(project.folder, 'status', '--porcelain')).toBe('');
});

it('commits a rename whole, and still asks for the tag', async () => {
  const project = await opened();
  const [old, moved] = ['tests/TC-01.md', 'tests/TC-01-fares.md'];
  project.write({ [moved]: project.read(old).replace('## Pass criterion\n\n', '$&Roughly. ') });
  rmSync(join(project.folder, old));
  const commit = (message) => project.ask('changes.commit', { files: [old, moved], message });
  await expect(commit('Rename')).rejects.toThrow('lacks [test-spec-change]');
  await commit('[test-spec-change] Rename');
  expect(git(project.folder, 'status', '--porcelain')).toBe('');
});

it("keeps another window's unsaved text", async () => {
  const project = await opened();
  const set = (file, unsaved) =>
    project.call('personal.set', { project: project.folder, parts: { unsaved }, typedIn: [file] });
  const [one, other] = ['one.md', 'other.md'].map((file) => ({ file, base: 'a', text: 'b' }));
  await set(one.file, [one]);
  await set(other.file, [other]);
  expect((await project.call('personal.get')).unsaved).toEqual([one, other]);
  await set(other.file, []);
  expect((await project.call('personal.get')).unsaved).toEqual([one]);
});
