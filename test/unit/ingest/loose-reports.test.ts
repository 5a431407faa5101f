import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { zipOf } from '../../support/pipeline';
import { code, openProject, requirements } from '../../support/project';
import { commitAll, scratchFolder, scratchRepository, writeFiles } from '../../support/scratch';

const report = (cases: Record<string, string>, timestamp = '2026-03-01T10:00:00') =>
  `<testsuite name="" timestamp="${timestamp}">${Object.entries(cases)
    .map(([name, inside]) => `<testcase file="hire.test.mjs" name="${name}">${inside}</testcase>`)
    .join('')}</testsuite>`;
const GREEN = report({ fare: '', free: '', paid: '' });
const folderOf = (files) => writeFiles(scratchFolder(), files);

test('without a manifest a pass is unconfirmed, and does not stand in the way of a real run', async () => {
  const { ask, evidence, run, obstacles, folder, write } = await openProject();
  const paths = [folderOf({ 'a/junit.xml': GREEN, 'b/junit.xml': GREEN, 'pom.xml': '<project/>' })];
  expect((await ask('ingest.preview', { paths })).run.counts).toEqual({ pass: 3 });
  expect(existsSync(join(folder, '.tracebench'))).toBe(false);

  const first = await ask('ingest.record', { paths });
  expect(first.run).toMatchObject({ startedAt: '2026-03-01T10:00:00.000Z', exitCode: null, succeeded: true });
  expect(first.run.reasons).toEqual([
    expect.stringContaining('No manifest'),
    expect.stringContaining('HEAD is assumed'),
  ]);
  expect(await evidence()).toMatchObject({ state: 'unconfirmed', basis: 'imported', counts: false });

  await run();
  expect(await evidence()).toMatchObject({ state: 'passed', counts: true });
  expect(await obstacles()).not.toContainEqual(expect.stringMatching(/fail/));

  write({ 'more.mjs': '' });
  commitAll(folder);
  expect(await ask('ingest.record', { paths })).toMatchObject({
    run: { id: first.run.id },
    ingest: { known: true },
  });
  expect((await evidence()).state).toBe('stale');
});

test('shards merge, a repeat that disagrees is flaky, and a report that is cut off is a finding', async () => {
  const withoutTesting = { 'hire.test.mjs': code()['hire.test.mjs'] };
  const { ask, evidence } = await openProject(scratchRepository({ ...requirements(), ...withoutTesting }));
  const folder = folderOf({
    '1.xml': report({ fare: '' }, '2026-03-01T11:00:00'),
    '2.xml': report({ fare: '<failure/>' }),
    '3.xml': report({ free: '<failure/>' }),
    '4.xml': report({ paid: '' }).slice(0, -5),
  });
  const { results, findings, run } = await ask('ingest.record', { paths: [folder], revision: 'main' });
  expect(Object.fromEntries(results.map(({ id, result }) => [id, result]))).toEqual({
    'TC-01': 'flaky',
    'AT-01': 'fail',
    'AT-02': 'missing',
  });
  expect(findings).toMatchObject([{ rule: 'unreadable-report', file: expect.stringContaining('4.xml') }]);
  expect(run.gateEvidence).toBe(false);
  expect((await evidence('AT-01')).teeth.shown).toBe(false);
});

test('bad input is refused, and stores nothing', async () => {
  const { ask, folder } = await openProject();
  const refusal = (path, more = {}) => expect(ask('ingest.record', { paths: [path], ...more })).rejects;
  const loose = folderOf({ 'junit.xml': GREEN });
  await refusal(loose, { revision: 'nowhere' }).toThrow('does not name one commit');
  await refusal(loose, { suite: 'web' }).toThrow('no suite "web"');
  await refusal(loose, { environment: 'stage' }).toThrow('no environment "stage"');
  await refusal(join(loose, 'absent.xml')).toThrow('no such file');
  await refusal(folderOf({ 'notes.txt': '' })).toThrow('no test report');
  await refusal(join(folderOf({ 'a.txt': 'hello' }), 'a.txt')).toThrow('cannot be used');

  const zip = zipOf(folderOf({ 'xx/junit.xml': GREEN.repeat(20) }), scratchFolder());
  const bytes = readFileSync(zip);
  const sized = (size) => {
    const copy = Buffer.from(bytes);
    copy.writeUInt32LE(size, copy.lastIndexOf('PK\x01\x02') + 24);
    return copy;
  };
  for (const [content, message] of [
    [bytes.subarray(0, 100), 'cannot be unzipped'],
    [Buffer.from(bytes.toString('latin1').replaceAll('xx/', '../'), 'latin1'), 'leads out of it'],
    [sized(10), 'too many bytes'],
    [sized(2 ** 30), 'over 256 MiB'],
  ]) {
    writeFileSync(zip, content);
    await refusal(zip).toThrow(message);
  }
  expect(existsSync(join(folder, '.tracebench'))).toBe(false);
});
