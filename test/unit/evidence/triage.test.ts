import { describe, expect, it } from 'vitest';
import { triage } from '../../../src/main/core/triage';
import { assessed, runOf } from '../../support/assessment';
import { located } from '../../support/project';
import { actz, artifact, at, tz } from '../../support/renar';

const from = (clause: string) => ({ source: { 'tz-section': clause } });
const PRICE = {
  ...tz(),
  ...artifact('SR-01', from('§2')),
  ...artifact('TC-01', { verifies: ['SR-01'], ...located('a') }),
  ...artifact('TC-02', { verifies: ['SR-01'], ...located('b') }),
  ...at('AT-01', located('c')),
};
const diagnosisOf = (clause: string, files, ...runs) =>
  triage(assessed(files, ...runs)).find((diagnosis) => diagnosis.clause.id.endsWith(clause));
const testsOf = (clause: string, files) => diagnosisOf(clause, files).tests.map(({ id }) => id);

describe('the route of a clause', () => {
  it.each([
    ['fail', 'pass', 'pass', 'interpretation-error'],
    ['fail', 'fail', 'pass', 'implementation-defect'],
    ['fail', 'fail', 'missing', 'implementation-defect'],
    ['pass', 'pass', 'fail', 'stricter-or-wrong-test'],
    ['pass', 'pass', 'pass', 'normal'],
    ['pass', 'pass', 'skipped', 'undetermined'],
    ['pass', 'pass', 'missing', 'undetermined'],
    ['flaky', 'pass', 'pass', 'undetermined'],
    ['fail', 'pass', 'skipped', 'undetermined'],
  ])('with AT %s and TCs %s and %s is %s', (acceptance, first, second, route) => {
    const run = runOf({ 'AT-01': acceptance, 'TC-01': first, 'TC-02': second });
    expect(diagnosisOf('§2', PRICE, run).route).toBe(route);
  });

  const green = { 'AT-01': 'pass', 'TC-01': 'pass', 'TC-02': 'pass' };
  it.each([
    ['stale', { codeFingerprint: 'yesterday' }],
    ['from a run that exited 1 beside a green report', { exitCode: 1 }],
    ['from a run that timed out', { timedOut: true }],
    ['from a run during which the code changed', { changedDuringRun: ['fare.js'] }],
  ])('is undetermined when the passes are %s', (_, overrides) => {
    expect(diagnosisOf('§2', PRICE, runOf(green, overrides))).toMatchObject({
      route: 'undetermined',
      fix: 'Run the suite.',
    });
  });

  it('is undetermined with no tests, and says what is lacking', () => {
    expect(diagnosisOf('§1.1', PRICE, runOf(green))).toMatchObject({
      route: 'undetermined',
      diagnosis: expect.stringContaining('No acceptance test cites'),
    });
  });

  it.each([
    ['cannot be read', { 'tests/TC-02.md': '---\nid: TC-02\nverifies: [SR-01\n---\n' }],
    [
      'names a requirement that is not there',
      artifact('TC-02', { verifies: ['SR-11'], 'paired-with': 'TC-01' }),
    ],
  ])('does not turn normal when its failing test %s', (_, broken) => {
    const files = { ...PRICE, ...broken };
    const run = runOf({ ...green, 'TC-02': 'fail' });
    expect(diagnosisOf('§2', files, run)).toMatchObject({ route: 'undetermined', fix: 'Correct that file.' });
    expect(assessed(files, run).state('SR-01')).toBe('unconfirmed');
  });

  it('comes with a caveat when an acceptance test is from an older contract', () => {
    const files = { ...PRICE, ...actz('ACTZ-001', '2026-03-05') };
    expect(diagnosisOf('§2', files, runOf(green)).caveat).toContain('AT-01 cannot be admitted');
  });

  it('ignores an obsolete test', () => {
    const files = { ...PRICE, ...artifact('TC-02', { verifies: ['SR-01'], status: 'obsolete' }) };
    expect(diagnosisOf('§2', files, runOf({ ...green, 'TC-02': 'fail' })).route).toBe('normal');
  });
});

describe("a clause's tests", () => {
  it('include those of its sub-clauses, but §2.10 is not inside §2.1', () => {
    const files = {
      ...tz('TZ-2026-001', {}, '## §2. Price\n### §2.1 Free time\nFree.\n### §2.10 Cap\nCapped.\n'),
      ...artifact('SR-01', from('§2.10')),
      ...artifact('TC-01', { verifies: ['SR-01'] }),
    };
    expect(['§2', '§2.1', '§2.10'].map((clause) => testsOf(clause, files))).toEqual([
      ['TC-01'],
      [],
      ['TC-01'],
    ]);
    expect(diagnosisOf('§2', files).summarises).toBe(true);
  });

  it('follow a parent only for a requirement that names no clause of its own', () => {
    const files = {
      ...PRICE,
      ...artifact('BR-01', from('§1.1')),
      ...artifact('SR-01', { parent: 'BR-01', ...from('§2') }),
      ...artifact('SR-02', { parent: 'BR-01' }),
      ...artifact('TC-03', { verifies: ['SR-02'] }),
    };
    expect(testsOf('§1.1', files)).toEqual(['TC-03']);
  });

  it('reach an amendment through the section it amends, or the finding it decides', () => {
    expect(testsOf('ACTZ-001 §1', { ...PRICE, ...actz('ACTZ-001', '2026-03-05') })).toEqual([
      'TC-01',
      'TC-02',
    ]);
    const finding =
      '## Backward findings\n### B-001: gap — When\nStatus: resolved\ntz-section: §2\ndecided-in: ACTZ-001 §1\n';
    const files = {
      ...PRICE,
      ...actz('ACTZ-001', '2026-03-05', { decisions: [{ number: '§1', statement: 'Per ride.' }] }),
      ...artifact('ADAPT-001', { 'source-tz': 'TZ-2026-001' }, finding),
    };
    expect(testsOf('ACTZ-001 §1', files)).toEqual(['TC-01', 'TC-02']);
  });

  it('leave out an unsigned amendment', () => {
    const files = { ...PRICE, ...actz('ACTZ-001', '2026-03-05', { status: 'draft' }) };
    expect(diagnosisOf('ACTZ-001 §1', files)).toBeUndefined();
  });
});

describe('the advice', () => {
  const green = { 'AT-01': 'pass', 'TC-01': 'pass', 'TC-02': 'pass' };
  const adviceFor = (results, files = PRICE) => diagnosisOf('§2', files, runOf({ ...green, ...results }));
  const without = (...paths) =>
    Object.fromEntries(Object.entries(PRICE).filter(([path]) => !paths.includes(path)));

  it.each([
    [{}, 'Nothing to fix.', []],
    [{ 'AT-01': 'fail', 'TC-02': 'fail' }, 'Fix the code.', ['SR-01', 'TC-02']],
    [{ 'TC-01': 'fail' }, 'Compare the requirement with the clause.', ['SR-01', 'TC-01']],
    [{ 'AT-01': 'fail' }, 'Correct the interpretation', ['SR-01']],
  ])('for %o is "%s", with the suspects %o', (results, fix, ids) => {
    const advice = adviceFor(results);
    expect(advice.fix).toContain(fix);
    expect(advice.suspects.map(({ id }) => id)).toEqual(ids);
    expect(advice.caveat).toBeUndefined();
  });

  it('suspects the reading and the amendment before the requirement', () => {
    const files = {
      ...PRICE,
      ...artifact('ADAPT-001', { 'source-tz': 'TZ-2026-001' }),
      ...artifact('SR-01', { source: { 'tz-section': '§2', adapt: 'ADAPT-001' } }),
      ...actz('ACTZ-001', '2026-02-05'),
    };
    const { suspects } = adviceFor({ 'AT-01': 'fail' }, files);
    expect(suspects.map(({ id }) => id)).toEqual(['ADAPT-001', 'ACTZ-001 §1', 'SR-01']);
  });

  it.each([
    ['flaky', 'Make the flaky tests deterministic.'],
    ['missing', 'Check the automation.location of the tests that were not reported.'],
    ['skipped', 'Let the skipped tests run.'],
    ['not-run', 'Run the suite.'],
  ])('for a test that is %s is only "%s"', (result, fix) => {
    const { diagnosis, ...advice } = adviceFor({ 'TC-02': result });
    expect(advice).toMatchObject({ fix, atSide: 'pass', tcSide: 'unknown' });
    expect(diagnosis).toMatch(/^TC-02 [^.]*\.$/);
  });

  it('names the side that has no test', () => {
    expect(adviceFor({}, without('at/AT-01.md'))).toMatchObject({
      diagnosis: 'No acceptance test cites this clause.',
      fix: 'Add an acceptance test for the clause.',
    });
    expect(adviceFor({}, without('tests/TC-01.md', 'tests/TC-02.md'))).toMatchObject({
      diagnosis: 'No test case verifies a requirement derived from it.',
      fix: 'Derive a requirement from it, and test that.',
    });
  });

  it('asks for a location, not a run, where a test has none', () => {
    const files = { ...PRICE, ...artifact('TC-02', { verifies: ['SR-01'] }) };
    expect(adviceFor({ 'TC-02': 'not-run' }, files).fix).toBe('Give each test an automation.location.');
  });

  it.each([
    ['a heading over sub-clauses', '## §2. Price\n### §2.1 Cap\nCapped.\n', {}, true],
    ['one with words of its own', '## §2. Price\nFree.\n### §2.1 Cap\nCapped.\n', {}, false],
    ['one that an AT cites', '## §2. Price\n### §2.1 Cap\nCapped.\n', at('AT-01'), false],
    ['a bare heading', '## §2. Price\n## §3. Cap\nCapped.\n', {}, false],
  ])('takes %s for a summary or not', (_, body, more, summarises) => {
    expect(diagnosisOf('§2', { ...tz('TZ-2026-001', {}, body), ...more }).summarises).toBe(summarises);
  });
});
