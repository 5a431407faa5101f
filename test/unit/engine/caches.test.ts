import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { startEngine } from '../../support/project';
import { commitAll, git, scratchRepository, writeFiles } from '../../support/scratch';
import { SoundProject } from '../../support/sound-project';

const SOUND = new SoundProject().files();
const EDITED = [
  'sr/SR-01.md',
  'br/BR-01.md',
  'tests/TC-01.md',
  'tests/TC-02.md',
  'at/AT-01.md',
  'tz/TZ-2026-001.md',
  'hire.test.mjs',
];

const EDITS = {
  reword: (text) => text.replace(/30|half|FAILING/, 'other'),
  unlink: (text) => text.replace(/(BR|SR|TC)-0(\d)(?![^]*\1-0)/, '$1-9$2'),
  renumber: (text) => text.replace(/(id: "?[A-Z]+-0)/, '$17'),
  shift: (text) => text.replace('\n', '\n\n'),
  cut: (text) => text.slice(0, text.length / 2),
  restore: (text) => text,
  delete: () => undefined,
};

const step = fc.record({
  file: fc.constantFrom(...EDITED),
  edit: fc.constantFrom(...Object.keys(EDITS)),
  commit: fc.boolean(),
});

function take(folder, { file, edit, commit }) {
  const text = EDITS[edit](SOUND[file]);
  if (text === undefined) rmSync(join(folder, file), { force: true });
  else writeFiles(folder, { [file]: text });
  if (commit && git(folder, 'status', '--porcelain')) commitAll(folder);
}

/** Nothing is kept of a file that was saved a moment ago, so the clock is put forward. */
function letFilesSettle() {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 300_000 });
}
afterEach(() => void vi.useRealTimers());

async function opened(folder, options = {}) {
  const started = startEngine(options);
  await started.call('workspace.enter', { path: folder });
  return started;
}

it('answers after any edits as an engine does that has never seen the project', async () => {
  const folder = scratchRepository(SOUND);
  letFilesSettle();
  const { call, home } = await opened(folder);
  await call('testing.approve', { sha256: (await call('testing.get')).sha256 });
  await call('suite.run');
  const answers = async (ask) => [
    await ask('findings.get'),
    await ask('graph.get'),
    await ask('overview.get'),
  ];

  const seen = new Set();
  for (const next of fc.sample(step, { seed: 11, numRuns: 24 })) {
    take(folder, next);
    // An operation that writes looks at the disk first.
    await call('spot-check.close', { test: 'none', reason: 'None.', by: 'Engineer' }).catch(() => undefined);
    const incremental = await answers(call);
    expect(incremental, JSON.stringify(next)).toEqual(await answers((await opened(folder, { home })).call));
    seen.add(JSON.stringify(incremental));
  }
  expect(seen.size).toBeGreaterThan(15);
});

describe('the cache of check', () => {
  const FILLER = Object.fromEntries(Array.from({ length: 500 }, (_, at) => [`src/${at}.js`, '']));

  async function largeProject() {
    const folder = scratchRepository({ ...SOUND, ...FILLER, '.gitignore': 'junit.xml\n.tracebench/\n' });
    const { home } = startEngine();
    const check = async () => (await opened(folder, { home })).call('findings.get');
    const fromScratch = async () => (await opened(folder, { home, watch: true })).call('findings.get');
    const file = () => join(home, 'cache', readdirSync(join(home, 'cache'))[0]);
    return { folder, home, check, fromScratch, file };
  }

  it('never changes an answer, whatever is edited', async () => {
    const { folder, check, fromScratch, file } = await largeProject();
    letFilesSettle();
    for (const next of fc.sample(step, { seed: 5, numRuns: 8 })) {
      take(folder, next);
      const expected = await fromScratch();
      expect(await check(), JSON.stringify(next)).toEqual(expected);
      expect(JSON.parse(readFileSync(file(), 'utf8').split('\n')[1])).toEqual(expected);
      expect(await check()).toEqual(expected);
    }
  });

  it('sees a record change that git ignores', async () => {
    const { folder, home, check } = await largeProject();
    writeFiles(folder, { 'sr/SR-01.md': EDITS.unlink(SOUND['sr/SR-01.md']).replace(/owner:.*\n/, '') });
    const [{ rule, key }] = (await check()).findings.filter(({ waivable }) => waivable);
    const { call } = await opened(folder, { home });
    const waiver = await call('waiver.grant', {
      rule,
      target: key,
      reason: 'Later.',
      until: '2099-01-01',
      by: 'Architect',
    });
    letFilesSettle();
    expect((await check()).waivers).toMatchObject([{ state: 'active' }]);
    const record = join(folder, waiver.file);
    writeFileSync(record, readFileSync(record, 'utf8').replace('2099', '2001'));
    expect((await check()).waivers).toMatchObject([{ state: 'expired' }]);
  });

  it.each([
    ['cut short', (text) => text.slice(0, -20)],
    ['altered', (text) => text.replace('"level":3', '"level":1')],
    ['not text', () => Buffer.from([0, 255, 10, 1])],
  ])('is rebuilt when it is %s', async (_, damage) => {
    const { check, file } = await largeProject();
    letFilesSettle();
    const answer = await check();
    const whole = readFileSync(file(), 'utf8');
    writeFileSync(file(), damage(whole));
    expect(readFileSync(file(), 'utf8')).not.toBe(whole);
    expect(await check()).toEqual(answer);
    expect(readFileSync(file(), 'utf8')).toBe(whole);
  });

  it('is not written while an edit could still go unseen', async () => {
    const { folder, home, check } = await largeProject();
    const justNow = Date.now();
    writeFiles(folder, { 'src/1.js': '1' });
    vi.useFakeTimers({ toFake: ['Date'], now: justNow });
    await check();
    expect(readdirSync(home)).not.toContain('cache');
  });
});

it('reads the record of a run that is larger than any artifact may be', async () => {
  const folder = scratchRepository(SOUND);
  const { call, home } = await opened(folder);
  await call('testing.approve', { sha256: (await call('testing.get')).sha256 });
  const { run } = await call('suite.run');
  appendFileSync(join(folder, `.tracebench/runs/${run.id}.json`), ' '.repeat(17 * 2 ** 20));
  expect((await (await opened(folder, { home })).call('overview.get')).lastRun).toMatchObject({ id: run.id });
});
