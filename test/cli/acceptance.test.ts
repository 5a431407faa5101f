import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import { textOf } from '../support/documents';
import { scratchFolder, scratchRepository, writeFiles } from '../support/scratch';
import { CLAUSE, SoundProject } from '../support/sound-project';
import { commandLine } from './support';

it('goes from a round of trials to a pack that the client verifies', async () => {
  const folder = scratchRepository(
    new SoundProject().section('TZ-2026-001', '§2. Terms', 'A ride is one hire.').files(),
  );
  const shots = writeFiles(scratchFolder(), {
    'receipt.png': PNG.sync.write(new PNG({ width: 8, height: 8 })),
  });
  const { json, text } = commandLine(folder, { DISPLAY: '' });
  const by = ['--by', 'Consultant'];
  await json('approve', 'testing');
  await json('nothing-to-test', '§2', '--reason', 'A definition.', ...by);
  expect(await text('trials', 'start', 'First', '--build', '1.0', ...by)).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('regenerate'),
  });
  expect(await json('trials', 'run')).toMatchObject({ code: 0, run: { gateEvidence: true } });
  expect(await json('report', 'acceptance')).toEqual({ code: 0, file: 'ACCEPTANCE.md', verdict: 'pass' });

  await json('trials', 'start', 'Second', '--keep', ...by);
  const sheet = [
    '--result',
    'fail',
    '--observed',
    'It charged 2.',
    '--witness',
    'Client',
    '--class',
    'major',
  ];
  await json('trials', 'record', 'AT-01', ...sheet, '--screenshot', join(shots, 'receipt.png'), ...by);
  expect((await text('trials', 'compare')).stdout).toMatch(/broken .*passed .*failed .*TZ-2026-001 §1/);
  expect((await text('trials', 'show')).stdout).toContain('fail, Client: It charged 2.');
  expect((await text('defects')).stdout).toMatch(/major .*AT-01 +It charged 2\./);
  expect((await text('acceptance')).stdout).toContain('Clauses: 1 failed, 1 nothing to test.');

  for (const format of ['pdf', 'docx', 'xlsx', 'html', 'md'] as const) {
    const file = join(folder, `signed.${format}`);
    expect(await json('report', 'acceptance', '--out', file, '--language', 'ru')).toMatchObject({
      code: 0,
      file,
      verdict: 'fail',
    });
    expect(await textOf(readFileSync(file), format)).toMatch(new RegExp(`Решение сторон[^]*${CLAUSE}`));
  }
  expect(await json('report', 'matrix', '--out', 'a.odt')).toMatchObject({
    code: 2,
    error: { next: expect.stringContaining('.docx or .xlsx') },
  });

  const packed = await json('pack', '--out', 'pack.zip');
  const client = commandLine(scratchFolder());
  expect(await client.json('verify', packed.file, '--manifest', packed.manifestSha256)).toMatchObject({
    ...{ code: 0, intact: true, verdict: 'fail' },
    tally: { failed: 1, stale: 0 },
  });
  writeFileSync(
    packed.file,
    zipSync({ ...unzipSync(readFileSync(packed.file)), 'report.html': strToU8('All is well.') }),
  );
  expect(await client.text('verify', packed.file)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('altered: report.html'),
  });
  expect((await client.text('verify', join(folder, 'signed.pdf'))).code).toBe(2);
}, 180_000);
