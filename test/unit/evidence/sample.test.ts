import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { drawSample } from '../../../src/main/core/spot-check/sample';
import { assessed, runOf } from '../../support/assessment';
import { RED_HISTORY } from '../../support/project';
import { artifact, at, tz } from '../../support/renar';

const bornGreen = (killed?: number) => ({
  'red-history': { 'not-applicable-reason': 'implementation-originated' },
  'mutation-check': { 'mutants-killed': killed },
});

function draw(tests: Record<string, object>, { results = {}, run = {}, ...request } = {}) {
  const files = Object.assign(
    {},
    tz(),
    at('AT-01'),
    ...Object.entries(tests).map(([id, fields]) => artifact(id, fields)),
  );
  const passes = Object.fromEntries(['AT-01', ...Object.keys(tests)].map((id) => [id, 'pass']));
  const assessment = assessed(files, runOf({ ...passes, ...results }, run));
  return drawSample(assessment, { seed: 1, size: 5, lastChecked: new Map(), ...request }).sample;
}
const ids = (sample) => sample.map(({ test }) => test.id);
const many = (count: number, first: number, fields: object) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`TC-${first + at}`, fields]));

describe('the spot-check sample', () => {
  it('takes the three signals in order, then tops up', () => {
    const sample = draw({
      'TC-01': RED_HISTORY,
      'TC-02': bornGreen(2),
      'TC-03': { ...RED_HISTORY, 'mutation-check': { 'mutants-killed': 0 } },
      'TC-04': {},
    });
    expect(sample.map(({ test, signal }) => `${test.id} ${signal}`)).toEqual([
      'TC-04 no-red-history',
      'TC-03 survived-mutants',
      'TC-02 implementation-originated',
      'TC-01 top-up',
    ]);
  });

  it('puts an implementation-originated test that killed nothing in the second tier, never the first', () => {
    expect(draw({ 'TC-01': bornGreen() })[0].signal).toBe('survived-mutants');
  });

  it('draws only live test cases that pass', () => {
    const tests = { 'TC-01': {}, 'TC-02': {}, 'TC-03': {}, 'TC-04': { status: 'obsolete' } };
    expect(ids(draw(tests, { results: { 'TC-02': 'fail', 'TC-03': 'skipped' } }))).toEqual(['TC-01']);
  });

  it('keeps a stale pass in the pool, and says so', () => {
    expect(draw({ 'TC-01': {} }, { run: { codeFingerprint: 'yesterday' } })[0].reason).toContain('stale');
  });

  it('prefers the least recently checked in an overfull tier', () => {
    const lastChecked = new Map([
      ['TC-1', '2026-05-01T00:00:00.000Z'],
      ['TC-2', '2026-04-01T00:00:00.000Z'],
    ]);
    expect(ids(draw(many(3, 1, {}), { size: 2, lastChecked }))).toEqual(['TC-3', 'TC-2']);
  });

  it('spreads the top-up evenly over the types, and repeats for a seed', () => {
    const tests = {
      ...many(20, 100, { ...RED_HISTORY, 'tc-type': 'system' }),
      ...many(2, 200, { ...RED_HISTORY, 'tc-type': 'contract' }),
      ...many(2, 300, { ...RED_HISTORY, 'tc-type': 'ux' }),
    };
    const drawn = new Set();
    const property = fc.property(fc.nat(), (seed) => {
      const sample = draw(tests, { seed, size: 6 });
      expect(
        sample
          .map(({ test }) => test.check.type)
          .sort()
          .join(),
      ).toBe('contract,contract,system,system,ux,ux');
      expect(ids(draw(tests, { seed, size: 6 }))).toEqual(ids(sample));
      for (const id of ids(sample)) drawn.add(id);
    });
    fc.assert(property, { seed: 1, numRuns: 25 });
    expect(drawn.size).toBeGreaterThan(15);
  });
});

describe('the reason for a pick', () => {
  const TOP_UP = 'Random top-up.';
  const reasonFor = (fields, options?) => draw({ 'TC-01': fields }, options)[0].reason;

  it.each([
    [TOP_UP, RED_HISTORY],
    ['Random top-up, from the ux tests.', { ...RED_HISTORY, 'tc-type': 'ux' }],
    ['No red history: it has never been seen to fail before its first pass.', {}],
    ['Killed no mutant in mutation checking.', { ...RED_HISTORY, 'mutation-check': { 'mutants-killed': 0 } }],
    ['Killed no mutant, and was written after the code.', bornGreen(0)],
    ['Implementation-originated: it was written after the code.', bornGreen(1)],
  ])('is "%s", and no more for a sound pass', (reason, fields) => {
    expect(reasonFor(fields)).toBe(reason);
  });

  it('says what is wrong with the pass', () => {
    const [passed] = runOf({ 'TC-01': 'pass' }).results;
    const reasonAfter = (run) => reasonFor(RED_HISTORY, { run });
    expect(reasonAfter({ codeFingerprint: 'yesterday' })).toBe(`${TOP_UP} Its pass is stale.`);
    expect(reasonAfter({ results: [{ ...passed, suiteLevel: true }] })).toContain('Only the exit code');
    expect(reasonAfter({ exitCode: 3 })).toMatch(/^Random top-up\. .*\b3\b/);
  });

  it('says once that a pass is only declared', () => {
    const declared = { ...RED_HISTORY, 'last-run': { date: '2026-04-01', result: 'pass' } };
    expect(reasonFor(declared, { run: { results: [] } })).toBe(
      `${TOP_UP} Its pass is only declared in its file.`,
    );
  });
});

it('draws the same tests for a seed, in whatever order the files were read', () => {
  const tests = many(12, 1, {});
  const reversed = Object.fromEntries(Object.entries(tests).reverse());
  expect(ids(draw(reversed))).toEqual(ids(draw(tests)));
  expect(ids(draw(tests, { seed: 2 }))).not.toEqual(ids(draw(tests)));
});
