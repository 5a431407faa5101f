import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { commitAll, git, scratchFolder, scratchRepository, writeFiles } from '../support/scratch';
import { SoundProject } from '../support/sound-project';
import { commandLine } from './support';

it('writes the coverage report where it is asked to, and nowhere else', async () => {
  const files = Object.entries(new SoundProject().files()).map(([path, text]) => [
    path.includes('/') ? `req/${path}` : path,
    text,
  ]);
  const folder = scratchRepository(Object.fromEntries(files));
  const { json } = commandLine(folder);
  const file = join(scratchFolder(), 'coverage.json');
  expect(await json('report', 'coverage', '--out', file)).toEqual({ code: 0, file });
  expect(JSON.parse(readFileSync(file, 'utf8')).metrics).toHaveLength(6);
  expect(await json('report', 'coverage', '--out', 'a.pdf')).toMatchObject({
    code: 2,
    error: { code: 'invalid-input' },
  });
  expect(await json('report', 'minutes', '--out', 'a.md')).toMatchObject({
    code: 2,
    error: { code: 'unsupported' },
  });
  expect(git(folder, 'status', '--porcelain')).toBe('');

  await json('report', 'coverage', '--out', 'COVERAGE.md');
  expect(await json('check', '--ci')).toMatchObject({ code: 0, findings: [] });
  expect(await json('report', 'coverage')).toEqual({ code: 0, file: 'COVERAGE.md' });
});

it('fails check --ci after a change, until run --commit has recorded it', async () => {
  const folder = scratchRepository(new SoundProject().files());
  const { json, text } = commandLine(folder);
  await text('approve', 'testing');
  expect((await text('run', '--commit')).stdout).toMatch(/The runner committed \d+ files in \w{7}\./);

  writeFiles(folder, { 'fare.mjs': '' });
  expect(await text('run', '--commit')).toMatchObject({
    code: 2,
    stdout: expect.stringContaining('Nothing was committed.'),
  });
  commitAll(writeFiles(folder, { 'fare.mjs': '// later' }));
  const { code, findings } = await json('check', '--ci');
  expect([code, findings.map(({ rule }) => rule)]).toEqual([1, ['coverage-outdated', 'stale-results']]);
  expect((await json('run', '--commit')).code).toBe(0);
  expect(await json('check', '--ci')).toMatchObject({ code: 0, findings: [] });
});

it('never writes a report over an artifact', async () => {
  const folder = scratchRepository(new SoundProject().files());
  for (const out of ['tz/TZ-2026-001.md', 'TESTING.md'])
    expect((await commandLine(folder).text('report', 'coverage', '--out', out)).code).toBe(2);
  expect(git(folder, 'status', '--porcelain')).toBe('');
});
