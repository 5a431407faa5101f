import { describe, expect, it } from 'vitest';
import { textOf } from '../../support/documents';
import { DUE } from '../../support/library';
import { openProject } from '../../support/project';
import { commitAll } from '../../support/scratch';
import { BY, openContract, openLibrary } from './support';

const TRIAL = { claims: ['3.2'], title: 'Read a receipt', expected: 'It names the branch.', by: BY };

async function allDecided() {
  const project = await openContract();
  await project.mark('1.1', '1.2');
  for (const [claim, test] of [
    ['2.1', DUE],
    ['2.2', 'five books'],
    ['3.1', 'test/loans.test.js::charges 20 cents for each late day'],
  ])
    await project.link(claim, test);
  await project.ask('worksheet.trial', TRIAL);
  return { ...project, verdict: async () => (await project.ask('acceptance.get')).verdict };
}

describe('suggestions', () => {
  it('put the fitting test first, offer none for a clause that no test is about, and count for nothing', async () => {
    const { ask, commitAndRun, states } = await openContract();
    const { claims } = await ask('worksheet.suggest-all');
    expect(claims.map(({ suggestions }) => suggestions[0]?.title)).toEqual([
      undefined,
      undefined,
      'loans › makes a loan due after 21 days',
      'loans › refuses a member who holds five books',
      'fines › charges 20 cents for each late day',
      undefined,
    ]);
    await commitAndRun();
    expect(new Set(Object.values(await states()))).toEqual(new Set(['untested']));
  });
});

describe('a mapped test', () => {
  it('proves nothing until it has run, nor a manual trial until it is signed off', async () => {
    const { verdict, states, commitAndRun, ask, edit } = await allDecided();
    expect([await verdict(), (await states())['§2.1']]).toEqual(['unknown', 'not-run']);
    await commitAndRun();
    expect([await verdict(), await states()]).toMatchObject([
      'unknown',
      { '§2.1': 'passed', '§3.2': 'not-run' },
    ]);
    await ask('check.sign-off', { id: '3.2', by: BY });
    expect(await verdict()).toBe('pass');

    await ask('worksheet.trial', { ...TRIAL, expected: 'It names the branch and the day.' });
    expect([await verdict(), (await states())['§3.2']]).toEqual(['unknown', 'stale']);
    edit('loans.js', '+ 21', '+ 28');
    await commitAndRun();
    expect([await verdict(), (await states())['§2.1']]).toEqual(['fail', 'failed']);
    const { clauses } = await ask('triage.get');
    expect(clauses.find(({ clause }) => clause === 'TZ-001 §2.1')).toMatchObject({
      diagnosis: 'TZ-001 §2.1/M1 fails.',
      tests: [{ node: { state: 'failed' } }],
    });
  });

  it('is labelled with its person in each report and language', async () => {
    const { commitAndRun, ask } = await allDecided();
    await commitAndRun();
    await ask('check.sign-off', { id: '3.2', by: BY });
    const report = async (language, kind = 'acceptance') => {
      const { base64 } = await ask('report.render', { kind, format: 'md', language });
      return textOf(Buffer.from(base64, 'base64'), 'md');
    };
    const english = await report('en');
    expect(english).toContain('due after 21 days (mapped by Consultant)');
    expect(english).toContain(
      'Trials mapped by Consultant: 4. They are not acceptance tests written in isolation',
    );
    expect(english).not.toContain('written in isolation from the current contract');
    for (const kind of ['matrix', 'programme'])
      expect(await report('en', kind)).toContain('(mapped by Consultant)');
    expect(await report('ru')).toContain('сопоставил(а): Consultant');
    expect((await ask('acceptance.get')).tally).toMatchObject({
      passed: 3,
      witnessed: 1,
      exempt: 2,
      untested: 0,
    });
  });

  it('says nothing of the words of the clause above it', async () => {
    const { bringIn, link, commitAndRun, states, ask } = await openLibrary();
    await bringIn(
      'terms.md',
      '## 1. Loans\n\nThe library shall lend films too.\n\n### 1.1 Period\n\nA loan shall last 21 days.\n',
    );
    await link('1.1', DUE);
    await commitAndRun();
    expect(await states()).toEqual({ '§1': 'untested', '§1.1': 'passed' });
    expect((await ask('acceptance.get')).verdict).toBe('unknown');
  });

  it('is no half of a pair where the project has acceptance tests', async () => {
    const { ask, edit, folder, run } = await openProject();
    edit('at/AT-02.md', /negative: true|"negative": ?true/, (found) => found.replace('true', 'false'));
    await ask('worksheet.link', { claims: ['§2'], test: 'paid', negative: true, by: BY });
    commitAll(folder);
    await run();
    expect((await ask('acceptance.get')).documents[0].clauses[0]).toMatchObject({
      gaps: ['negative'],
      outcome: 'untested',
    });
  });

  it('keeps its name and its result when the one before it is removed, and is not doubled by linking again', async () => {
    const { link, commitAndRun, ask, rows } = await openContract();
    for (const test of ['caps', DUE, DUE]) await link('2.1', test);
    await commitAndRun();
    await ask('worksheet.revise', { ids: ['TZ-001 §2.1/M1'], withdraw: true, by: BY });
    expect((await rows())['§2.1'].checks).toMatchObject([
      { id: 'TZ-001 §2.1/M2', state: 'passed', location: DUE },
    ]);
  });

  it.each([
    ['2.1', 'no such words', /No test is called/],
    ['2.1', 'test/loans.test.js::gone', /No test is called/],
    ['2.1', 'fines', /fits .*20 cents.* and .*caps/],
    ['2', DUE, /only a heading/],
  ])('is refused for %s and "%s"', async (claim, test, message) => {
    await expect((await openContract()).link(claim, test)).rejects.toThrow(message);
  });
});

describe('nothing to test', () => {
  it('marks none if one is refused, and never hides a test that is linked later', async () => {
    const { mark, link, each, edit, commitAndRun, states } = await openContract();
    await link('2.2', 'five books');
    await expect(mark('1.1', '2.2')).rejects.toThrow('is tested by TZ-001 §2.2/M1');
    expect((await each(({ progress }) => progress))['§1.1']).toBe('open');

    await mark('2.1');
    await link('2.1', DUE);
    edit('loans.js', '+ 21', '+ 28');
    await commitAndRun();
    expect([(await states())['§2.1'], (await each(({ progress }) => progress))['§2.1']]).toEqual([
      'failed',
      'linked',
    ]);
  });

  it('cannot pass a release alone', async () => {
    const { mark, commitAndRun, ask } = await openContract();
    await mark('1.1', '1.2', '2.1', '2.2', '3.1', '3.2');
    await commitAndRun();
    expect((await ask('acceptance.get')).verdict).toBe('unknown');
  });
});
