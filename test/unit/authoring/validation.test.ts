import { expect, test } from 'vitest';
import { actz } from '../../support/renar';
import { git } from '../../support/scratch';
import { amendment, body, hire, pair, returned, WORDS } from './support';
import { authoring, problems } from './workbench';

test('the pack holds the contract in force, and nothing of the inner contour', async () => {
  const unsigned = { status: 'sent', decisions: [{ number: '§1', statement: 'Unsigned words.' }] };
  const { call } = await authoring({
    ...hire(),
    ...amendment(),
    ...actz('ACTZ-002', '2026-05-01', unsigned),
  });
  const { files, clauses, tzVersion } = await call('authoring.pack');
  const all = files.map(({ text }) => text).join('\n');
  expect(files.map(({ name }) => name)).toEqual(['EFFECTIVE-TZ.md', 'AT-FORMAT.md']);
  expect(clauses.toSorted()).toEqual([
    'ACTZ-001 §1',
    'TZ-2026-001 §1.1',
    'TZ-2026-001 §1.2',
    'TZ-2026-001 §2',
  ]);
  expect(tzVersion).toMatch(/^effective@2026-04-01\+[\da-f]{8}$/);
  expect(all).toContain('The free time is counted per ride.');
  expect(all).not.toMatch(/ADAPT|B-001|SR-01|SPEC-|inner|Unsigned|ACTZ-002|Old outcome|hire\.test/i);
});

test('each fault is told by the file and line that came back, and nothing is written', async () => {
  const { take, version, folder, call } = await authoring({ ...hire(), ...amendment({ status: 'sent' }) });
  const first = (fields, text?) => ({
    ...pair(version),
    'AT-03.md': returned('AT-03', version, fields, text),
  });
  const faults = {
    'at-quotation back/AT-03.md:12': first({}, body('The first hour is free.')),
    'dangling-reference back/AT-03.md:5': first({ verifies: ['TZ-2026-001 §9'] }),
    'at-contract-only back/AT-03.md:5': first({ verifies: ['SR-01'] }),
    'at-unsigned-clause back/AT-03.md:5': first(
      { verifies: ['ACTZ-001 §1'] },
      body('The free time is counted per ride.'),
    ),
    'returned-no-clause back/AT-03.md:5': first({ verifies: ['TZ-2026-001'] }),
    'at-sections back/AT-03.md:22': first({}, body(WORDS['§2'], '')),
    'at-fields back/AT-03.md:4': first({ negative: 'perhaps' }),
    'at-isolation back/AT-03.md:24': first({}, body(WORDS['§2'], 'As SR-01 says.')),
    'at-isolation back/AT-03.md:9': first({ generator: { 'internal-contour-access': true } }),
    'at-model back/AT-03.md:9': first({ generator: { model: 'otter-1' } }),
    'clause-unpaired back/AT-01.md:4': { 'AT-01.md': pair(version)['AT-01.md'] },
    'returned-unreadable back/AT-03.md:3': {
      ...pair(version),
      'AT-03.md': '---\nid: AT-03\ntitle: a: b\n---\n',
    },
  };
  for (const [fault, files] of Object.entries(faults)) {
    const review = await take(files);
    expect(problems(review)).toEqual([`error ${fault}`]);
    expect(review).toMatchObject({ valid: false, changes: [] });
  }
  await expect(call('authoring.apply')).rejects.toMatchObject({ code: 'invalid-file' });
  expect(git(folder, 'status', '--porcelain')).toBe('');
});

test('the primary model is refused', async () => {
  const { take, version } = await authoring();
  await expect(take(pair(version), { vendor: 'North', model: 'Otter 1' })).rejects.toThrow('primary model');
});

test('a programme from an older pack is refused, however it tells its revision', async () => {
  const { take, version, write, call } = await authoring();
  const pack = Object.fromEntries((await call('authoring.pack')).files.map(({ name, text }) => [name, text]));
  const unstamped = pair(version, '§2', { 'tz-version': undefined });
  expect((await take({ ...unstamped, ...pack })).valid).toBe(true);
  expect((await take(unstamped)).problems).toMatchObject([{ message: expect.stringContaining('unknown') }]);

  write(amendment());
  for (const files of [pair(version), { ...unstamped, ...pack }])
    expect((await take(files)).problems).toMatchObject([
      { severity: 'error', message: expect.stringContaining(`2 tests were made from ${version}`) },
    ]);
});

test('what comes back brings no green, bench or automation of its own', async () => {
  const { take, version } = await authoring();
  const review = await take(
    pair(version, '§1.2', {
      status: 'passing',
      Last_Run: { result: 'pass' },
      'red-history': { 'green-transition': '2026-03-03' },
      'environment-ref': 'SPEC-TEST-01',
      automation: { location: 'hire.test.mjs::AT-01' },
    }),
  );
  expect(review.problems).toMatchObject([
    { severity: 'warning', message: expect.stringContaining('last-run') },
  ]);
  expect(review.changes[0].after).toContain('status: draft');
  expect(review.changes[0].after).not.toMatch(/passing|last.run|red-history|environment-ref|location/i);
});
