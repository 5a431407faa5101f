import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isGreen } from '../../../src/main/core/evidence/types';
import { assessed, runOf } from '../../support/assessment';
import { RED_HISTORY } from '../../support/project';
import { artifact, at, tz } from '../../support/renar';

const test = (id: string, fields = {}) => artifact(id, { verifies: ['SR-01'], ...fields });
const ONE = { ...artifact('SR-01'), ...test('TC-01') };
const run = (result: string, overrides = {}) => runOf({ 'TC-01': result }, overrides);
const OLD = { codeFingerprint: 'yesterday' };

describe('the state of a check', () => {
  it.each([
    ['not-run', 'with no run', []],
    ['passed', 'when it has never failed', [run('pass')]],
    ['proved', 'when it failed on earlier code before its first pass', [run('fail', OLD), run('pass')]],
    [
      'passed',
      'when its only failure was a later regression',
      [run('pass', { codeFingerprint: 'first' }), run('fail', OLD), run('pass')],
    ],
    ['passed', 'when its only failure was a flake', [run('fail', OLD), run('pass', OLD), run('pass')]],
    ['passed', 'when it only failed to load', [run('missing', OLD), run('pass')]],
    ['flaky', 'when a retry passes', [run('fail'), run('pass'), run('pass')]],
    ['failed', 'when it fails in one environment', [run('fail', { environment: 'there' }), run('pass')]],
    ['failed', 'when a later run skips it', [run('fail'), run('skipped')]],
    [
      'flaky',
      'when the failing run left a file behind',
      [run('fail', { changedDuringRun: ['crash.log'] }), run('pass')],
    ],
    ['stale', 'when the code has changed', [run('pass', OLD)]],
    ['passed', 'when the code is back to what passed', [run('pass'), run('fail', OLD)]],
    [
      'missing',
      'when an imported pass follows what was seen here',
      [run('missing'), run('pass', { basis: 'imported' })],
    ],
  ])('is %s %s', (state, _, runs) => {
    expect(assessed(ONE, ...runs).state('TC-01')).toBe(state);
  });

  it('PROMISE-3 is never green once it has failed on this code, however the runs go on', () => {
    const runs = fc.array(
      fc.tuple(fc.constantFrom('pass', 'fail', 'skipped', 'missing'), fc.constantFrom('a', 'b')),
    );
    const property = fc.property(runs, runs, (before, after) => {
      const all = [...before, ['fail', 'a'], ...after].map(([result, environment]) =>
        run(result, { environment }),
      );
      expect(isGreen(assessed(ONE, ...all).state('TC-01'))).toBe(false);
    });
    fc.assert(property, { seed: 1 });
  });

  it('takes a run before a declaration, but a fresh declaration before a stale run', () => {
    const files = { ...ONE, ...test('TC-01', { 'last-run': { result: 'pass' } }) };
    expect(assessed(files, run('fail')).state('TC-01')).toBe('failed');
    expect(assessed(files, run('fail', OLD)).state('TC-01')).toBe('passed');
  });

  it.each([
    ['proved', 'red history', RED_HISTORY],
    ['proved', 'a killed mutant', { 'mutation-check': { 'mutants-killed': 1 } }],
    ['passed', 'no killed mutant', { 'mutation-check': { 'mutants-killed': 0 } }],
    [
      'proved',
      'an inheritance that ends in a real red history',
      { 'red-history': { 'inherited-from': 'TC-02' } },
    ],
    ['passed', 'an inheritance that goes round', { 'red-history': { 'inherited-from': 'TC-04' } }],
  ])('is %s with %s', (state, _, fields) => {
    const files = {
      ...ONE,
      ...test('TC-01', fields),
      ...test('TC-02', { 'red-history': { 'inherited-from': 'TC-03' } }),
      ...test('TC-03', RED_HISTORY),
      ...test('TC-04', { 'red-history': { 'inherited-from': 'TC-01' } }),
    };
    expect(assessed(files, run('pass')).state('TC-01')).toBe(state);
  });
});

describe('a red suite', () => {
  const stray = { exitCode: 1, reports: { read: 1, unreadable: 0, failedCases: 1 } };
  it.each([
    [true, 'the failing test is retired afterwards', test('TC-01', { status: 'obsolete' }), [run('fail')]],
    [true, 'an unbound test fails, even if a retry passes', {}, [run('pass', stray), run('pass')]],
    [false, 'a live check accounts for it', {}, [run('fail')]],
    [false, 'it could not load at first', {}, [run('missing', stray), run('pass')]],
    [false, 'it was on other code', {}, [run('pass', { ...stray, ...OLD }), run('pass')]],
  ])('fails outside the checks (%s) when %s', (failing, _, files, runs) => {
    expect(assessed({ ...ONE, ...files }, ...runs).failingOutside).toBe(failing);
  });
});

describe('rolling up', () => {
  const CHAIN = {
    ...tz('TZ-2026-001', {}, '## §2. Price\nFree.\n'),
    ...artifact('BR-01', { source: { 'tz-section': '§2' } }),
    ...artifact('SR-01', { parent: 'BR-01' }),
    ...test('TC-01', RED_HISTORY),
    ...test('TC-02'),
  };
  const green = runOf({ 'TC-01': 'pass', 'TC-02': 'pass', 'AT-01': 'pass' });
  const states = (assessment, ...keys) => keys.map(assessment.state);

  it('PROMISE-1 carries the worst state to the contract, and names its cause', () => {
    const assessment = assessed(CHAIN, runOf({ 'TC-01': 'pass', 'TC-02': 'fail' }));
    expect(states(assessment, 'TC-01', 'SR-01', 'BR-01', 'TZ-2026-001')).toEqual([
      'proved',
      'failed',
      'failed',
      'failed',
    ]);
    expect(assessment.causesOf(assessment.graph.node('BR-01')).map(({ id }) => id)).toEqual(['TC-02']);
    expect(assessed(CHAIN, green).state('TZ-2026-001')).toBe('passed');
  });

  it('PROMISE-1 keeps a goal from green while one of its requirements has no test', () => {
    const assessment = assessed({ ...CHAIN, ...artifact('SR-02', { parent: 'BR-01' }) }, green);
    expect(states(assessment, 'SR-01', 'SR-02', 'BR-01')).toEqual(['passed', 'untested', 'untested']);
  });

  it('lets neither a task nor an acceptance test close a requirement', () => {
    const files = {
      ...CHAIN,
      ...artifact('SR-02'),
      ...artifact('TR-01', { parent: 'SR-02' }),
      ...test('TC-02', { 'verifies-tr': 'TR-01' }),
      ...at('AT-01', { verifies: ['SR-02'] }),
    };
    expect(states(assessed(files, green), 'TR-01', 'SR-02')).toEqual(['passed', 'untested']);
  });

  it('shows a clause with passing TCs but no AT as untested, where the project has ATs', () => {
    const files = { ...CHAIN, ...tz(), ...at('AT-01', { verifies: ['TZ §1.1'] }) };
    expect(states(assessed(files, green), 'TZ-2026-001 §1.1', 'TZ-2026-001 §2')).toEqual([
      'passed',
      'untested',
    ]);
  });

  it("does not let a sub-clause's AT stand for the words of its section", () => {
    const contract = tz('TZ-2026-001', {}, '## §2. Price\nAll in euros.\n### §2.1 Free time\nFree.\n');
    const files = { ...CHAIN, ...contract, ...at('AT-01', { verifies: ['TZ §2.1'] }) };
    expect(states(assessed(files, green), 'TZ-2026-001 §2.1', 'TZ-2026-001 §2')).toEqual([
      'passed',
      'untested',
    ]);
  });

  it('survives a cycle', () => {
    const files = {
      ...CHAIN,
      ...artifact('SR-01', { parent: 'SR-02' }),
      ...artifact('SR-02', { parent: 'SR-01' }),
    };
    expect(states(assessed(files, runOf({ 'TC-02': 'fail' })), 'SR-01', 'SR-02')).toEqual([
      'failed',
      'failed',
    ]);
  });
});

it('a fresh pass of a TC that is pinned to an older version is no green', () => {
  const files = {
    ...artifact('SR-01', { version: '1.1' }),
    ...artifact('TC-01', { verifies: [{ id: 'SR-01', 'requirement-version': '1.0' }] }),
  };
  const assessment = assessed(files, runOf({ 'TC-01': 'pass' }));
  expect(assessment.state('SR-01')).toBe('stale');
  expect(assessment.evidenceOf(assessment.graph.node('TC-01'))).toMatchObject({
    counts: false,
    behindPin: true,
  });
});
