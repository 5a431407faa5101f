import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { commitAll, git } from '../../support/scratch';
import { amendment, body, hire, pair, returned, standing, WORDS } from './support';
import { authoring, fates, problems } from './workbench';

const aboutAts = ({ findings }) =>
  findings.filter(({ artifact }) => artifact.startsWith('AT-')).map(({ rule }) => rule);

const complaints = ({ findings }) => findings.filter(({ severity }) => severity !== 'info');

test('replaces the ATs of the clauses that came back, and neither check nor audit objects', async () => {
  const { take, version, ask, read, folder } = await authoring();
  const [untouched, old] = [read('at/AT-01.md'), read('at/AT-03.md')];
  const review = await take(pair(version));
  expect(fates(review)).toEqual(['AT-05 added', 'AT-06 added', 'AT-03 retired', 'AT-04 retired']);
  expect(review.uncovered).toEqual(['TZ-2026-001 §1.1', 'TZ-2026-001 §1.2']);
  expect(git(folder, 'status', '--porcelain')).toBe('');

  const { remaining } = await ask('authoring.apply');
  for (const { file, after } of review.changes) expect(read(file)).toBe(after);
  expect(read('at/AT-05.md')).toContain('Refusals: AT-06.');
  expect(read('at/AT-05.md')).toMatch(
    /model: heron-3\n {2}internal-contour-access: false\n.*\n {2}attested-by: Architect/,
  );
  expect(read('at/AT-03.md').replace(/obsoleted-date.*\n/, '')).toBe(
    old.replace('status: ready', 'status: obsolete'),
  );
  expect(read('at/AT-01.md')).toBe(untouched);
  const fresh = ['AT-05', 'AT-06'];
  expect(remaining).toEqual({ regenerate: [], bind: fresh, automate: fresh, promote: fresh, run: [] });

  commitAll(folder, 'Regenerate');
  expect(aboutAts(await ask('findings.get'))).toEqual(['test-bench', 'test-bench']);
  await expect(ask('authoring.bind', { bench: 'SR-01' })).rejects.toThrow('not a SPEC-TEST');
  await expect(ask('authoring.bind', { bench: 'SPEC-TEST-01', tests: ['AT-03'] })).rejects.toThrow(
    'not an AT in force',
  );
  expect((await ask('authoring.bind', { bench: 'spec-test-01' })).bound).toEqual(fresh);
  commitAll(folder, 'Bind');
  expect(aboutAts(await ask('findings.get'))).toEqual([]);
  expect(complaints(await ask('audit.get'))).toEqual([]);
});

test('a test that comes back word for word keeps its id, bench and automation', async () => {
  const { take, version, ask, read, folder } = await authoring({ ...hire(), ...amendment() });
  const same = (negative: boolean) =>
    returned(
      `AT-0${1 + Number(negative)}`,
      version,
      { negative },
      body(WORDS['§2'], `Old outcome\n${negative}.`),
    );
  const files = { 'a.md': same(false), 'b.md': same(true), 'copy.md': same(true) };
  expect(fates(await take(files))).toEqual(['AT-03 restamped', 'AT-04 restamped']);
  expect((await ask('authoring.apply')).remaining).toMatchObject({
    regenerate: ['AT-01', 'AT-02'],
    bind: [],
    automate: [],
  });
  expect(read('at/AT-03.md')).toContain(version);
  expect(read('at/AT-03.md')).toContain('hire.test.mjs::AT-03');
  commitAll(folder, 'Regenerate');
  expect(complaints(await ask('audit.get'))).toEqual([]);
  expect(await take(files)).toMatchObject({ changes: [], unchanged: ['AT-03', 'AT-04'] });
});

test('keeps an AT of which only some clauses came back, and retires one whose clause has gone', async () => {
  const { take, version } = await authoring({
    ...hire(),
    ...standing('AT-05', '§2', false, { verifies: ['TZ §2', 'TZ §1.2'] }),
    ...standing('AT-06', '§2', false, { verifies: ['TZ §7'], 'tz-version': 'effective@2026-01-01' }),
  });
  expect(fates(await take(pair(version))).filter((fate) => fate.endsWith('retired'))).toEqual([
    'AT-03 retired',
    'AT-04 retired',
    'AT-06 retired',
  ]);
});

test('numbers new ATs above every id in history and in the records', async () => {
  const { take, version, write, folder } = await authoring({
    ...hire(),
    ...standing('AT-20', '§1.2', false),
  });
  const firstId = async () => (await take(pair(version))).changes[0].id;
  const remove = (file: string) => {
    commitAll(folder);
    rmSync(join(folder, file));
    commitAll(folder);
  };
  write({ 'notes.txt': '' });
  remove('at/AT-20.md');
  expect(await firstId()).toBe('AT-21');
  write({ 'at/docking.md': standing('AT-30', '§1.2', false)['at/AT-30.md'] });
  remove('at/docking.md');
  expect(await firstId()).toBe('AT-31');
  write({ '.tracebench/runs/elsewhere.json': '{ "results": [{ "id": "AT-40" }] }' });
  expect(await firstId()).toBe('AT-41');
});

test('refuses to apply once a file or the contract has changed', async () => {
  const { take, version, ask, edit, folder } = await authoring();
  await take(pair(version));
  edit('at/AT-04.md', 'Try it.', 'Try it twice.');
  await expect(ask('authoring.apply')).rejects.toMatchObject({ code: 'conflict' });
  expect((await ask('authoring.review')).changes.at(-1).after).toContain('twice');
  edit('tz/TZ-2026-001.md', 'any dock', 'the same dock');
  await expect(ask('authoring.apply')).rejects.toThrow('the contract is now at');
  expect(git(folder, 'diff', '--name-only').split('\n')).toEqual(['at/AT-04.md', 'tz/TZ-2026-001.md']);
  expect(git(folder, 'ls-files', '--others')).toBe('');
});

test('swapping out a failing AT under an unchanged contract is pointed out, by the audit too', async () => {
  const { take, version, ask, folder } = await authoring({
    ...hire(),
    ...standing('AT-03', '§2', false, { status: 'failing' }),
  });
  expect(problems(await take(pair(version)))).toEqual(['warning failing-test-replaced at/AT-03.md:12']);
  await ask('authoring.apply');
  commitAll(folder, 'Regenerate');
  expect(complaints(await ask('audit.get'))).toMatchObject([
    { rule: 'retired-without-cause', artifact: 'AT-03' },
  ]);
});

test('an AT whose fields cannot be edited is a problem of the review, which can still be discarded', async () => {
  const { take, version, ask, edit } = await authoring();
  edit('at/AT-03.md', 'status: ready', 'status: &state ready\nwas: *state');
  expect((await take(pair(version))).problems).toMatchObject([{ severity: 'error', file: 'at/AT-03.md' }]);
  expect(await ask('authoring.discard')).toEqual({ discarded: true });
});
