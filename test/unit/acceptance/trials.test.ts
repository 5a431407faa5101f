import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { actz } from '../../support/renar';
import { SoundProject } from '../../support/sound-project';
import { acceptanceOf, byHand } from './support';

describe('a round', () => {
  it('refuses a programme of an older revision, to start, to run, to witness and to print', async () => {
    const project = await acceptanceOf();
    await project.start();
    project.commit(
      actz('ACTZ-001', '2026-04-01', {
        decisions: [{ number: '§1', statement: 'An hour.', 'tz-section': '§1' }],
      }),
    );
    for (const attempt of [
      () => project.start('Second'),
      () => project.run({ trials: true }),
      () => project.witness('AT-01', 'pass'),
      () => project.report({ kind: 'programme' }),
    ])
      await expect(attempt()).rejects.toMatchObject({
        code: 'conflict',
        file: 'at/AT-01.md',
        next: expect.stringContaining('Regenerate'),
      });
    expect((await project.ask('runs.list')).runs).toEqual([]);
  });

  it('takes nothing more once a test of its programme has changed', async () => {
    const project = await acceptanceOf();
    await project.start();
    project.edit('at/AT-02.md', 'a fare of 0', 'any fare');
    await expect(project.witness('AT-01', 'pass')).rejects.toThrow('AT-02 changed after "First" began.');
    await expect(project.start('first')).rejects.toMatchObject({ code: 'already-exists' });
  });

  it('is of one build, which a commit of records does not change', async () => {
    const project = await acceptanceOf();
    const { build } = await project.act('round.start', { name: 'First' });
    project.commit();
    expect((await project.act('round.start', { name: 'Second' })).build).toBe(build);
    project.commit({ 'fix.js': '// Mended.\n' });
    await expect(project.run({ trials: true })).rejects.toThrow('The code changed after "Second" began.');
    expect((await project.act('round.start', { name: 'Third' })).build).not.toBe(build);
  });

  it('counts no pass of an empty test, or of one that misquotes its clause', async () => {
    const sound = new SoundProject().acceptanceTest('AT-02', true, {}, 'The first hour of a ride is free.');
    const project = await acceptanceOf(sound.files());
    project.edit('hire.test.mjs', "assert.notEqual(process.env.FAILING, 'AT-01');", '');
    project.commit();
    await project.start();
    await project.run({ trials: true });
    expect((await project.ask('rounds.get')).rounds[0].tally).toMatchObject({ passed: 0, untested: 2 });
  });

  it('keeps its own results, and is compared with another by clause', async () => {
    const project = await acceptanceOf();
    await project.start();
    vi.stubEnv('FAILING', 'AT-02');
    await project.run({ trials: true });
    vi.stubEnv('FAILING', '');
    project.commit({ 'fix.js': '// Mended.\n' });
    await project.start('Second', '1.1');
    await project.run();
    const change = async () =>
      (await project.ask('rounds.compare', { before: 'first', after: 'Second' })).clauses;
    expect(await change()).toMatchObject([{ before: 'failed', after: 'untested', change: 'changed' }]);

    await project.run({ trials: true });
    expect(await change()).toMatchObject([
      { id: 'TZ-2026-001 §1', before: 'failed', after: 'passed', change: 'fixed' },
    ]);
    expect((await project.ask('rounds.get')).rounds.map(({ tally }) => [tally.passed, tally.failed])).toEqual(
      [
        [1, 1],
        [2, 0],
      ],
    );
  });
});

describe('a trial by hand', () => {
  async function witnessed() {
    const project = await acceptanceOf(byHand().files());
    await project.run();
    await project.start();
    for (const id of ['AT-01', 'AT-02']) await project.witness(id, 'pass');
    return project;
  }

  it('has its own count, and passes no gate', async () => {
    const project = await witnessed();
    expect((await project.view()).tally).toMatchObject({ witnessed: 1, passed: 0 });
    expect(await project.evidence('AT-01')).toMatchObject({
      state: 'witnessed',
      basis: 'witnessed',
      counts: false,
      proved: false,
    });
    expect(await project.release()).not.toBe('pass');
    expect(await project.obstacles()).toContain('acceptance-test-witnessed');
  });

  it('passes no gate even where all else is in order', async () => {
    const project = await acceptanceOf();
    await project.start();
    for (const id of ['AT-01', 'AT-02']) await project.witness(id, 'pass');
    const { verdict, blockers } = await project.ask('gate.check', { gate: 'release' });
    expect([verdict, blockers.map(({ message }) => message)]).toEqual([
      'unknown',
      ['AT-01', 'AT-02'].map((id) => `${id} was witnessed, but has no automated pass.`),
    ]);
    const { preconditions } = await project.ask('gate.check', { gate: 'qg-1', id: 'AT-01' });
    expect(preconditions.find(({ id }) => id === 'dry-run').status).toBe('unknown');
  });

  it.each([
    ['the code', (project) => project.commit({ 'fare.js': '// Changed.\n' })],
    ['its wording', (project) => project.edit('at/AT-01.md', 'a fare of 0', 'no fare')],
    ['the build', (project) => project.start('Second', '1.1')],
  ])('goes stale with %s', async (_, change) => {
    const project = await witnessed();
    await change(project);
    expect(await project.outcomes()).toEqual({ '§1': 'stale' });
  });

  it('blocks when it fails, whatever the machine says, until another build is tried', async () => {
    const project = await acceptanceOf();
    await project.run();
    await project.start();
    await project.witness('AT-01', 'fail');
    await project.run();
    expect([await project.release(), await project.outcomes()]).toEqual(['fail', { '§1': 'failed' }]);

    await project.witness('AT-01', 'pass');
    expect((await project.evidence('AT-01')).state).toBe('flaky');
    await project.start('Second', '1.1');
    expect(await project.release()).toBe('fail');
    await project.witness('AT-01', 'pass');
    expect(await project.release()).toBe('pass');
    await project.start('Third', '1.2');
    expect(await project.release()).toBe('pass');
  });

  it('can be voided, which the report then shows', async () => {
    const project = await acceptanceOf();
    await project.run();
    await project.start();
    const { sheet } = await project.witness('AT-01', 'fail');
    const voiding = { sheet: sheet.slice(-8), reason: 'The wrong test was entered.' };
    await expect(project.act('trial.void', voiding)).rejects.toThrow('would clear a failure');
    await project.act('trial.void', { ...voiding, clearsFailure: true });
    expect([await project.release(), (await project.view()).defects]).toEqual(['pass', []]);
    expect(await project.report()).toMatch(
      /were voided, and are not weighed: 1[^]*The wrong test was entered/,
    );
  });

  it('is never written into a file as the runner’s result', async () => {
    const project = await acceptanceOf();
    project.edit('hire.test.mjs', "test('AT-01'", "test.skip('AT-01'");
    project.commit();
    await project.start();
    await project.witness('AT-01', 'pass');
    await project.run({ commit: true });
    const text = (id) => readFileSync(join(project.folder, `at/${id}.md`), 'utf8');
    expect(text('AT-02')).toContain('result: pass');
    expect(text('AT-01')).not.toContain('result: pass');
  });

  it('needs a round, its build, an AT and a real picture', async () => {
    const project = await acceptanceOf();
    await expect(project.witness('AT-01', 'pass')).rejects.toThrow('No round');
    await project.start();
    await expect(project.witness('AT-01', 'pass', { build: '2.0' })).rejects.toThrow('on build 1.0, not 2.0');
    await expect(project.witness('TC-01', 'pass')).rejects.toThrow('not an acceptance test');
    await expect(project.ask('picture.add', { name: 'notes.png', base64: 'bm90ZXM=' })).rejects.toThrow(
      'notes.png is not a PNG',
    );
  });
});

describe('a defect', () => {
  const classes = async ({ view }) =>
    (await view()).defects.map((defect) => [defect.trial ?? defect.clauses[0], defect.class]);

  it('is open from a failure until a pass, and is listed by class', async () => {
    const project = await acceptanceOf();
    vi.stubEnv('FAILING', 'AT-01');
    await project.run();
    await project.act('defect.record', { id: '§1', class: 'minor', summary: 'The receipt is misaligned.' });
    expect(await classes(project)).toEqual([
      ['TZ-2026-001 §1', 'minor'],
      ['AT-01', undefined],
    ]);

    for (const name of ['moderate', 'critical'])
      await project.act('defect.record', { id: 'AT-01', class: name });
    await expect(project.act('defect.close', { id: 'AT-01', reason: 'Never mind.' })).rejects.toThrow(
      'failed when it was last tried',
    );
    vi.stubEnv('FAILING', '');
    project.commit({ 'fix.js': '// Mended.\n' });
    expect(await classes(project)).toEqual([
      ['AT-01', 'critical'],
      ['TZ-2026-001 §1', 'minor'],
    ]);

    await project.run();
    expect(await classes(project)).toEqual([['TZ-2026-001 §1', 'minor']]);
    await project.act('defect.close', { id: '§1', reason: 'Aligned.' });
    expect(await classes(project)).toEqual([]);
  });

  it('that a witness saw is closed, and stops blocking, only when a witness sees it pass', async () => {
    const project = await acceptanceOf();
    await project.start();
    await project.witness('AT-02', 'fail', { defectClass: 'major' });
    project.commit({ 'README.md': 'Unrelated.\n' });
    await project.run();
    expect([await project.release(), await project.outcomes()]).toEqual(['unknown', { '§1': 'stale' }]);
    expect(await classes(project)).toEqual([['AT-02', 'major']]);
    await expect(project.act('defect.close', { id: 'AT-02', reason: 'Never mind.' })).rejects.toThrow(
      'failed when',
    );

    await project.start('Second', '1.1');
    await project.witness('AT-02', 'pass');
    expect([await project.release(), await classes(project)]).toEqual(['pass', []]);
  });

  it('outlives the regeneration of its trial, and the report says who closed it', async () => {
    const project = await acceptanceOf();
    await project.start();
    await project.witness('AT-01', 'fail');
    project.edit('at/AT-01.md', 'status: ready', 'status: obsolete');
    expect((await project.view()).defects).toMatchObject([{ trial: 'AT-01', clauses: ['TZ-2026-001 §1'] }]);
    await project.act('defect.close', { id: 'AT-01', reason: 'The client withdrew it.' });
    expect(await classes(project)).toEqual([]);
    expect(await project.report()).toMatch(/closed without a trial[^]*The client withdrew it\.\s*Consultant/);
  });
});
