import { expect, it } from 'vitest';
import { Workspace } from '../../../src/main/adapters/workspace/workspace';
import { CORPUS, fare } from '../../support/methods';
import { code, located, openProject, requirements } from '../../support/project';
import { artifact } from '../../support/renar';
import { commitAll, git, scratchRepository } from '../../support/scratch';

const queueOf = async (project) =>
  (await project.ask('queue.get')).groups.map(({ cause, failures }) => [
    cause,
    ...failures.map(({ id, route }) => `${id} ${route}`).sort(),
  ]);

async function failing(files) {
  const project = await openProject(scratchRepository(files));
  await project.run();
  return project;
}

it('groups by clause, knows the last green commit, and holds a decision until the test passes', async () => {
  const project = await failing({ ...requirements(), ...code() });
  expect(await queueOf(project)).toEqual([]);
  const green = git(project.folder, 'rev-parse', 'HEAD');
  const turn = async (minutes) => {
    project.write(code(minutes));
    commitAll(project.folder, `Make it ${minutes}`);
    await project.run();
  };
  await turn(20);
  expect(await queueOf(project)).toEqual([
    ['TZ-2026-001 §2 Price', 'AT-01 implementation-defect', 'TC-01 implementation-defect'],
  ]);
  expect(await project.call('queue.failure', { key: 'AT-01' })).toMatchObject({
    contract: [{ text: 'The first half hour is free.' }],
    requirements: [{ id: 'SR-01' }],
    since: { commit: green, files: ['fare.mjs'], commits: [{ subject: 'Make it 20' }] },
  });
  expect((await project.call('node.get', { key: '§2' })).because).toContainEqual(
    expect.objectContaining({ through: ['SR-01'], said: expect.stringContaining('2 == 0') }),
  );

  await project.call('queue.decide', {
    keys: ['TC-01'],
    decision: 'code',
    owner: 'Developer',
    by: 'Engineer',
  });
  const owners = async () =>
    (await project.ask('queue.get')).groups[0].failures.flatMap(({ decided }) => decided?.owner ?? []);
  await turn(21);
  expect(await owners()).toEqual(['Developer']);
  expect((await project.call('queue.draft', { key: 'TC-01', decision: 'code' })).text).toMatch(
    /^# TC-01 fails[^]*Owner: Developer/,
  );
  await turn(30);
  await turn(22);
  expect(await owners()).toEqual([]);
});

it('groups tests that one error stops, whatever they verify', async () => {
  const broken = "export const fare = (minutes) => { throw new RangeError('No tariff for ' + minutes); };\n";
  const [[cause, ...failures], ...others] = await queueOf(
    await failing({ ...requirements(), ...code(), 'fare.mjs': broken }),
  );
  expect([cause, failures.length, others]).toEqual([expect.stringContaining('No tariff for'), 3, []]);
});

it('has a place for a TC with no AT, a structural TC and a test that is linked to nothing', async () => {
  const files = Object.entries({ ...requirements(), ...code(20) }).filter(([path]) => !path.includes('AT-0'));
  const structural = {
    verifies: ['SPEC-ARCH-01'],
    automation: { ...located('free').automation, kind: 'static' },
  };
  const project = await failing({
    ...Object.fromEntries(files),
    ...artifact('SPEC-ARCH-01', { title: 'Layers' }, 'Rules MUST NOT import doors.\n'),
    ...artifact('TC-02', structural),
    'loose.test.mjs': "import { test } from 'node:test';\ntest('loose', () => { throw new Error('no'); });\n",
  });
  expect((await queueOf(project)).map(([, failure]) => failure).sort()).toEqual([
    'TC-01 undetermined',
    'TC-02 structural',
    expect.stringMatching(/loose unlinked$/),
  ]);
  await expect(
    project.call('queue.decide', { keys: ['TC-02'], decision: 'test', owner: 'A', by: 'B' }),
  ).rejects.toThrow('is no route for TC-02');
  expect(await project.call('queue.draft', { key: 'TC-02', decision: 'spec' })).toMatchObject({
    text: expect.stringContaining('MUST NOT import doors'),
  });
  expect((await project.call('queue.draft', { key: 'TC-01', decision: 'test' })).text).toMatch(
    /^# \[test-spec-change\] Correct TC-01[^]*It is 0\./,
  );
});

it('has a place for a failing criterion', async () => {
  expect(await queueOf(await failing({ ...CORPUS, 'fare.mjs': fare(20) }))).toEqual([
    ['AC-001 Short rides are free', 'AC-001/test criterion'],
  ]);
});

it('keeps a failure in the queue, as stale, until it is run on the new code', async () => {
  const project = await failing({ ...requirements(), ...code(20) });
  project.write(code(30));
  const { groups } = await project.ask('queue.get');
  expect(groups.flatMap(({ failures }) => failures.map(({ state }) => state))).toEqual(['stale', 'stale']);
  await project.run();
  expect(await queueOf(project)).toEqual([]);
});

it('gives each unlinked test its own error, and groups by that', async () => {
  const thrown = ['TypeError("no till")', 'TypeError("no till")', 'RangeError("too far")'];
  const tests = thrown.map((error, at) => `test('loose ${at}', () => { throw new ${error}; });\n`);
  const project = await failing({
    ...requirements(),
    ...code(),
    'loose.test.mjs': `import { test } from 'node:test';\n${tests.join('')}`,
  });
  const { groups } = await project.ask('queue.get');
  expect(groups.map(({ failures }) => failures.length)).toEqual([2, 1]);
  const { output } = await project.call('queue.failure', { key: groups[0].failures[0].key });
  expect([output.includes('no till'), output.includes('too far')]).toEqual([true, false]);
});

it('takes in a decision without weighing the project again, unless it cannot be read', async () => {
  const project = await failing({ ...requirements(), ...code(20) });
  const workspace = new Workspace(project.folder);
  const read = async () => (await workspace.scan()).project();
  const before = await read();
  const { file } = await project.call('queue.decide', {
    keys: ['TC-01'],
    decision: 'code',
    owner: 'A',
    by: 'B',
  });
  const after = await read();
  expect(after.assessment).toBe(before.assessment);
  expect(after.decisions).toMatchObject([{ owner: 'A' }]);
  expect((await project.call('changes.get')).files).toContainEqual(expect.objectContaining({ file }));

  project.write({ [file]: '{' });
  expect((await read()).conformance().findings()).toContainEqual(expect.objectContaining({ file }));
});
