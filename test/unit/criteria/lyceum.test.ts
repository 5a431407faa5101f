import { describe, expect, it } from 'vitest';
import {
  events,
  fare,
  hashed,
  LYCEUM,
  lyceumTesting,
  PLAN,
  plan,
  testFile,
  testOf,
  UNIT,
} from '../../support/methods';
import { git } from '../../support/scratch';
import { opened } from './support';

const AREA = 'lyceum/spec/fares.md';
const REPRO = 'test/repro.test.mjs';

/** On the unit's own branch, with its plan committed. */
async function atWork(unit, files = {}) {
  const project = await opened({ ...LYCEUM, ...files });
  git(project.folder, 'switch', '--quiet', '--create', 'work');
  project.commit(unit);
  await project.approve();
  return { ...project, repro: (test: string) => project.ask('repro.run', { test }) };
}

describe('a feature', () => {
  it('is verified by a qualifying run, in our records alone, until the code changes', async () => {
    const project = await atWork(plan('feat', 'build', 'acs: [AC1, AC2]\n'));
    expect(await project.verdict('verify')).toBe('unknown');
    expect((await project.run()).gate).toEqual({ unit: UNIT, gate: 'verify', cleared: true, reasons: [] });
    expect([await project.verdict('verify'), await project.verdict('close')]).toEqual(['pass', 'pass']);
    expect(git(project.folder, 'status', '--porcelain')).toBe('?? .tracebench/');

    project.commit({ [PLAN]: `${project.read(PLAN)}- A note\n` });
    expect(await project.rules(true)).toEqual([]);
    project.commit({ 'fare.mjs': `${fare()}// later\n` });
    expect(await project.rules()).toContain('warning lyceum-evidence-stale');
    expect(await project.rules(true)).toContain('error lyceum-evidence-stale');
    expect(await project.blockers('close')).toContain('The evidence is stale');
    await project.run();
    expect(await project.verdict('close')).toBe('pass');
  });

  it('is refused for a dirty tree, a failing suite, and a spec that is not yet approved', async () => {
    const project = await atWork(plan('feat', 'spec', 'acs: [AC1]\n'));
    expect((await project.run()).gate.reasons[0]).toContain('waits for its spec');
    project.commit(plan('feat', 'build', 'acs: [AC1]\n'));
    project.write({ 'notes.txt': 'x' });
    expect((await project.run()).gate.reasons[0]).toContain('uncommitted changes');
    project.commit({ 'fare.mjs': fare(20) });
    expect((await project.run()).gate.cleared).toBe(false);
    expect(await project.verdict('verify')).toBe('fail');
  });

  it('needs a test that runs for each criterion that its branch adds, listed or not', async () => {
    const project = await atWork({
      ...plan('feat', 'build'),
      [AREA]: `${LYCEUM[AREA]}\n- **AC4** No ride is negative\n`,
    });
    await project.run();
    expect(await project.blockers('verify')).toBe('AC4 is not mapped to a test.');
    project.commit({ 'test/more.test.mjs': testFile(testOf('AC4', 0, 0).replace('test(', 'test.skip(')) });
    await project.run();
    expect(await project.blockers('verify')).toContain('was skipped');
  });

  it('is refused when its plan has gone past an approval that its events do not have', async () => {
    const project = await atWork({
      ...plan('feat', 'build', 'acs: [AC1]\n'),
      ...events({ type: 'add', gate: 'spec' }),
    });
    expect(await project.rules()).toContain('error lyceum-bypass');
    expect((await project.run()).gate.cleared).toBe(false);
    expect(await project.verdict('close')).toBe('fail');
  });

  it('leaves a partial criterion open until a closed plan lists it', async () => {
    const project = await atWork(plan('feat', 'build', 'acs: [AC1]\nacs_partial: [AC2]\n'));
    expect((await project.run()).gate.cleared).toBe(true);
    expect(await project.row('AC2')).toMatchObject({ state: 'unconfirmed', met: false });
    const later = plan('feat', 'close', 'acs: [AC2]\n')[PLAN].replace(UNIT, 'd4e5f6-rest');
    project.commit({ 'lyceum/plan/d4e5f6-rest.md': later });
    expect((await project.row('AC2')).met).toBe(false);
    project.commit({ 'lyceum/plan/d4e5f6-rest.md': later.replace('in-progress', 'closed') });
    expect((await project.row('AC2')).met).toBe(true);
  });
});

describe.each([true, false])('a bug, with reports: %s', (reports) => {
  const testing = { 'TESTING.md': lyceumTesting({ reports }) };
  const failing = { [REPRO]: testFile(testOf('grace minute', 31, 0)) };

  it('is reproduced, frozen line by line, and verified', async () => {
    const project = await atWork({ ...plan('bug', 'repro'), ...failing }, testing);
    expect(await project.verdict('repro')).toBe('unknown');
    expect((await project.repro('grace minute')).gate).toMatchObject({ gate: 'repro', cleared: true });
    expect(await project.verdict('repro')).toBe('pass');

    project.commit({ [REPRO]: testFile(testOf('grace minute', 31, 2)) });
    expect((await project.run()).gate.reasons[0]).toContain(`${REPRO} has changed`);
    expect(await project.rules()).toContain('error lyceum-test-changed');

    project.commit({ 'fare.mjs': fare(31), [REPRO]: failing[REPRO] + testOf('one more', 32, 2) });
    expect((await project.run()).gate).toMatchObject({ gate: 'verify', cleared: true });
    expect([await project.verdict('repro'), await project.verdict('verify')]).toEqual(['pass', 'pass']);
  });

  it('is not reproduced by a test that passes or cannot load', async () => {
    const project = await atWork(
      { ...plan('bug', 'repro'), [REPRO]: testFile(testOf('grace minute', 31, 2)) },
      testing,
    );
    expect((await project.repro('grace minute')).gate.reasons).toEqual([
      expect.stringContaining('did not fail'),
    ]);
    project.commit({ [REPRO]: `import './absent.mjs';\n${failing[REPRO]}` });
    expect((await project.repro('grace minute')).gate.reasons).toEqual([
      expect.stringContaining('before the test itself'),
    ]);
    expect((await project.gate('verify')).preconditions).toContainEqual(
      expect.objectContaining({ id: 'repro', status: 'unknown' }),
    );
  });
});

it('refuses a repro on a dirty tree, of an unknown test, or beside a change to the code', async () => {
  const project = await atWork(plan('bug', 'repro'));
  project.write({ [REPRO]: testFile(testOf('grace minute', 31, 0)) });
  await expect(project.repro('grace minute')).rejects.toThrow('uncommitted changes');
  project.commit();
  await expect(project.repro('another')).rejects.toThrow('has a test "another"');
  project.commit({ 'fare.mjs': fare(29) });
  await expect(project.repro('grace minute')).rejects.toThrow('changes fare.mjs');
  expect(await project.verdict('repro')).toBe('fail');
});

describe('a refactor', () => {
  it('takes a baseline, and is verified only with the same tests or the approval of the owner', async () => {
    const project = await atWork(plan('refactor', 'baseline'), {
      'lyceum/config.yaml': 'owner: owner@example.test\n',
    });
    expect((await project.run()).gate).toMatchObject({ gate: 'baseline', cleared: true });
    expect([await project.verdict('baseline'), await project.verdict('verify')]).toEqual(['pass', 'unknown']);

    project.commit({
      'fare.mjs': `// tidier\n${fare()}`,
      'test/new.test.mjs': testFile(testOf('new', 1, 0)),
    });
    await project.run();
    expect(await project.blockers('verify')).toBe(
      "test/new.test.mjs has changed without the owner's approval.",
    );
    git(project.folder, 'config', 'user.name', 'Engineer');
    git(project.folder, 'config', 'user.email', 'engineer@example.test');
    await expect(project.ask('tests.approve', { by: 'Engineer' })).rejects.toThrow('Only the owner');
    git(project.folder, 'config', 'user.email', 'owner@example.test');
    await project.ask('tests.approve', { by: 'Owner' });
    expect(await project.verdict('verify')).toBe('pass');
    project.commit({ 'test/new.test.mjs': testFile(testOf('new', 2, 0)) });
    expect(await project.verdict('verify')).toBe('fail');
  });

  it('takes no baseline once the code has changed', async () => {
    const project = await atWork({ ...plan('refactor', 'baseline'), 'fare.mjs': `// tidier\n${fare()}` });
    expect((await project.run()).gate).toMatchObject({ gate: 'baseline', cleared: false });
    expect(await project.verdict('baseline')).toBe('fail');
  });
});

it('clears the run gate only when the suite really ran the new test', async () => {
  const only = {
    'TESTING.md': lyceumTesting().replace('junit.xml\nsingle', 'junit.xml test/fare.test.mjs\nsingle'),
  };
  const project = await atWork(plan('test', 'write'), only);
  await project.run();
  expect(await project.blockers('run')).toContain('has no such test');
  project.commit({ 'test/new.test.mjs': testFile(testOf('long ride', 90, 2)) });
  await project.run();
  expect(await project.blockers('run')).toBe('The result of "long ride" is "missing".');
  project.commit({ 'TESTING.md': lyceumTesting() });
  expect((await project.run()).gate).toMatchObject({ gate: 'run', cleared: true });
});

describe("Lyceum's own records", () => {
  const approval = {
    type: 'approve',
    unit: '',
    gate: 'testing',
    hashes: { 'TESTING.md': hashed(LYCEUM['TESTING.md']) },
  };
  const runOn = (commit: string, more = {}) => ({
    ts: '2026-03-02T11:00:00Z',
    command: 'node --test',
    subset: null,
    commit: commit.slice(0, 7),
    dirty: false,
    exit: 0,
    output_sha256: hashed('ok'),
    testing_sha256: approval.hashes['TESTING.md'],
    ...more,
  });

  it('count for a gate only as far as they meet its conditions', async () => {
    const project = await atWork({ ...plan('feat', 'build', 'acs: [AC1]\n'), ...events(approval) });
    const head = git(project.folder, 'rev-parse', 'HEAD');
    const verdictWith = (more) => {
      project.write({ '.lyceum/runs/20260302T110000Z-0a1b2c3d.json': JSON.stringify(runOn(head, more)) });
      return project.verdict('verify');
    };
    const unfit = [
      { dirty: true },
      { subset: 'unit' },
      { repro: 'x' },
      { testing_sha256: hashed('other') },
      { commit: 'fffffff' },
    ];
    for (const more of unfit) expect(await verdictWith(more)).toBe('unknown');
    expect(await verdictWith({ exit: 1 })).toBe('fail');
    expect(await verdictWith({})).toBe('pass');
    expect((await project.row('AC1')).checks[0]).toMatchObject({ result: 'pass', basis: 'imported' });
    project.commit({ [AREA]: LYCEUM[AREA].replace('30 minutes', '20 minutes') });
    expect(await project.row('AC1')).toMatchObject({ state: 'stale' });
  });

  it('freeze a repro that Lyceum cleared, and show an outdated approval', async () => {
    const text = testFile(testOf('grace minute', 31, 0));
    const project = await atWork({ ...plan('bug', 'fix'), [REPRO]: text });
    const run = runOn(git(project.folder, 'rev-parse', 'HEAD'), { repro: 'grace minute', exit: 1 });
    project.commit(
      events(approval, { type: 'gate-clear', gate: 'repro', run, fingerprint: { [REPRO]: hashed(text) } }),
    );
    expect(await project.verdict('repro')).toBe('pass');
    project.commit({ [REPRO]: text.replace('31', '30'), 'TESTING.md': `${LYCEUM['TESTING.md']}More.\n` });
    expect(await project.rules()).toEqual(['error lyceum-test-changed', 'warning lyceum-approval-outdated']);
  });
});

it('tells a reused id from a restored one, and from one that is gone', async () => {
  const project = await opened(LYCEUM);
  project.commit({ [AREA]: LYCEUM[AREA].replace(/\| AC1 .*\n/, '') });
  expect(await project.rules()).toContain('warning lyceum-criterion-removed');
  project.commit({ [AREA]: LYCEUM[AREA] });
  expect(await project.rules()).toEqual([]);
  project.edit(AREA, 'Withdrawn: night rides cost more', 'Helmets are free');
  expect(await project.rules()).toContain('error lyceum-id-reused');
});

it('names the folder of a project that lies below the one opened', async () => {
  const below = Object.entries(LYCEUM).map(([path, text]) => [`app/${path}`, text]);
  const project = await opened(Object.fromEntries(below));
  await expect(project.ask('suite.run')).rejects.toMatchObject({
    next: expect.stringContaining('app/ has one'),
  });
});

it("takes a criterion's id for its only test, to replay it", async () => {
  const project = await opened({ ...LYCEUM, 'fare.mjs': fare(20) });
  project.commit({ 'fare.mjs': fare() });
  await project.approve();
  await project.ask('replay.run', { id: 'AC1', at: 'HEAD~1' });
  await project.run();
  expect((await project.row('AC1')).state).toBe('proved');
});
