import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { git, scratchFolder, scratchRepository, writeFiles } from '../support/scratch';
import { amendment, GENERATOR, generatorScript, hire, pair } from '../unit/authoring/support';
import { commandLine } from './support';

test('generates, shows the diff, and writes only on the second step', async () => {
  const folder = scratchRepository({ ...hire(GENERATOR), ...generatorScript(), ...amendment() });
  const { text, json } = commandLine(folder);
  expect((await text('at')).stdout).toContain('4 ATs in force, 4 of them behind');
  expect(await json('at', 'generate')).toMatchObject({ code: 2, error: { code: 'consent-needed' } });
  expect((await text('approve', 'testing')).stdout).toContain('node tools/generate.mjs');

  const generated = await text('at', 'generate');
  expect(generated).toMatchObject({ code: 0, stderr: expect.stringContaining('no sandbox') });
  expect(generated.stdout).toContain('-status: ready\n+status: obsolete');
  expect(generated.stdout).toContain('8 new, 0 restamped, 0 unchanged; 4 to become obsolete');
  expect(git(folder, 'status', '--porcelain', 'at')).toBe('');

  expect((await text('at', 'apply')).stdout).toContain('Bind AT-05, AT-06, AT-07 and 5 more to a bench');
  expect(await json('at', 'bind', 'SPEC-TEST-01', 'AT-05')).toMatchObject({ code: 0, bound: ['AT-05'] });
  expect(await json('at', 'apply')).toMatchObject({ code: 2, error: { code: 'not-found' } });
});

test('exports the pack, and imports a zip saved on Windows', async () => {
  const folder = scratchRepository(hire());
  const away = scratchFolder();
  const { text, json } = commandLine(folder);
  const { tzVersion, files } = await json('at', 'pack', '--out', join(away, 'pack.zip'));
  expect(Object.keys(unzipSync(readFileSync(join(away, 'pack.zip'))))).toEqual(files);
  expect((await text('at', 'pack', '--out', away)).code).toBe(2);
  await text('at', 'pack', '--out', join(away, 'pack'));
  expect(readdirSync(join(away, 'pack'))).toEqual(files.toSorted());

  const [positive, negative] = Object.values(pair(tzVersion)).map(
    (one) => `\uFEFF${one.replaceAll('\n', '\r\n')}`,
  );
  writeFiles(away, {
    'half.md': `\x1b[32m${positive.slice(1)}\x1b[0m`,
    'back.zip': zipSync({ 'AT-01.md': strToU8(positive), 'AT-02.md': Buffer.from(negative, 'utf16le') }),
  });
  const take = (name: string, ...more: string[]) =>
    text(
      'at',
      'import',
      join(away, name),
      '--vendor',
      'south',
      '--model',
      'heron-3',
      '--by',
      'Architect',
      ...more,
    );
  expect(await take('back.zip')).toMatchObject({ code: 2, stderr: expect.stringContaining('--isolated') });
  expect(await take('half.md', '--isolated')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('half.md:4: error:'),
  });
  expect(await take('back.zip', '--isolated')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('2 new'),
  });
  expect(await json('at', 'discard')).toEqual({ code: 0, discarded: true });
  expect(git(folder, 'status', '--porcelain')).toBe('');
});
