import { expect, it } from 'vitest';
import { openProject } from '../../support/project';

const ENDLESS = 'WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)';

it('runs each useful query, and has each column that its guide lists', async () => {
  const project = await openProject();
  await project.run();
  const { schema, queries } = await project.call('query.guide');
  const answers = {};
  for (const { name, sql } of queries) answers[name] = (await project.call('query.run', { sql })).rows;
  expect(answers['Passed, but never seen to fail'].map(([key]) => key).sort()).toEqual([
    'AT-01',
    'AT-02',
    'TC-01',
  ]);
  expect(answers['Statements that lack a pair']).toEqual([
    ['SR-01', 1, 'The fare MUST be 0 for 30 minutes.', 1, 0],
  ]);
  for (const { table, columns } of schema)
    expect(
      (await project.call('query.run', { sql: `SELECT ${columns.join()} FROM ${table}` })).rows.length,
      table,
    ).toBeGreaterThan(0);
  expect(
    (await project.call('query.run', { sql: "SELECT key FROM texts WHERE texts MATCH 'half hour'" })).rows,
  ).toEqual([['TZ-2026-001'], ['TZ-2026-001 §2']]);
});

it.each([
  ['DELETE FROM nodes', 'can only read'],
  ['WITH x AS (SELECT 1) DELETE FROM nodes', 'can only read'],
  ['PRAGMA query_only = OFF', 'can only read'],
  ['-- select\nPRAGMA query_only = OFF', 'can only read'],
  [`${'-'.repeat(200)}\nSELEC 1`, 'can only read'],
  ['SELECT 1; DROP TABLE nodes', 'more than one statement'],
  ['SELECT nothing FROM nodes', 'no such column: nothing|syntax error'],
])('refuses %s', async (sql, why) => {
  const project = await openProject();
  await expect(project.call('query.run', { sql })).rejects.toThrow(new RegExp(why));
  expect((await project.call('graph.get')).nodes.length).toBeGreaterThan(0);
});

it('ends a runaway query by time, by rows, or when asked', async () => {
  const { call } = await openProject();
  const counting = `${ENDLESS} SELECT count(*) FROM n`;
  await expect(call('query.run', { sql: counting, seconds: 0.2 })).rejects.toThrow('ended after 0.2 s');
  expect(await call('query.run', { sql: `${ENDLESS} SELECT i FROM n`, limit: 2 })).toEqual({
    columns: ['i'],
    rows: [[1], [2]],
    truncated: true,
  });
  expect(await call('query.run', { sql: '-- Too large\nSELECT hex(zeroblob(17e6))' })).toMatchObject({
    rows: [],
    truncated: true,
  });
  const cancelled = expect(call('query.run', { sql: counting, seconds: 600 })).rejects.toMatchObject({
    code: 'cancelled',
  });
  await call('task.cancel', { task: 'query' });
  await cancelled;
});

it('finds words in a text, and picks out what each lens is for', async () => {
  const project = await openProject();
  expect((await project.call('search.run', { text: 'HALF hour' })).hits).toMatchObject([
    { node: { id: 'TZ-2026-001 §2' }, excerpt: 'The first half hour is free.' },
  ]);
  const seen = async (lens) => (await project.ask('lens.get', { lens })).hits.map(({ key }) => key).sort();
  await project.run();
  expect([await seen('gaps'), await seen('stale'), await seen('suspect')]).toEqual([['SR-01'], [], []]);
  expect(await seen('red-history')).toEqual(['AT-01', 'AT-02', 'TC-01']);
  project.edit((await project.call('node.get', { key: 'SR-01' })).node.file, '30 minutes', '20 minutes');
  expect([await seen('stale'), await seen('suspect')]).toEqual([['TC-01'], ['TC-01']]);
});
