import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder } from '../support/scratch';
import { commandLine } from './support';

async function demo() {
  const folder = join(scratchFolder(), 'lockers');
  await commandLine(scratchFolder()).json('demo', folder);
  return { folder, ...commandLine(folder) };
}

it('answers a query, and refuses one that writes or never ends', async () => {
  const { json, text } = await demo();
  expect(await json('query', "SELECT key FROM nodes WHERE kind = 'BR' ORDER BY key")).toMatchObject({
    code: 0,
    rows: [['BR-01'], ['BR-02']],
  });
  expect((await text('query', '--schema')).stdout).toContain('statements');
  expect(await json('query', 'DELETE FROM nodes')).toMatchObject({
    code: 2,
    error: { code: 'invalid-input' },
  });
  const endless = 'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n';
  expect((await json('query', endless, '--timeout', '1')).error.message).toContain('1 s');
});

it('writes a test with its negative pair, under the next free ids', async () => {
  const { folder, json } = await demo();
  const { created } = await json('new', 'TC', 'Counts a weekend', '--under', 'SR-05');
  expect(created.map(({ id }) => id)).toEqual(['TC-35', 'TC-36']);
  expect(readFileSync(join(folder, created[1].file), 'utf8')).toContain('negative: true');
});

it('lists the failures by cause, records a decision and drafts its note', async () => {
  const { json, text } = await demo();
  await json('approve', 'testing');
  await json('run');
  expect((await json('queue')).groups).toHaveLength(3);
  expect(
    await json('queue', 'decide', 'code', 'AT-09', '--owner', 'Developer', '--by', 'Lead'),
  ).toMatchObject({
    code: 0,
    keys: ['AT-09'],
  });
  expect((await text('queue')).stdout).toMatch(/AT-09.*Developer/s);
  expect((await text('queue', 'draft', 'code', 'AT-09')).stdout).toContain('Five hours late');
});
