/** What a query can rely on. Columns are only ever added. */
export const QUERY_SCHEMA = [
  {
    table: 'nodes',
    about: 'Every artifact, clause, criterion and check. The columns from result on are set for checks only.',
    columns: [
      'key',
      'id',
      'kind',
      'role',
      'title',
      'file',
      'line',
      'scope',
      'live',
      'state',
      'result',
      'basis',
      'suiteLevel',
      'stale',
      'proved',
      'negative',
    ],
  },
  {
    table: 'links',
    about: 'From key to key. A trace link points up, towards the contract.',
    columns: ['source', 'target', 'kind', 'resolved', 'trace'],
  },
  {
    table: 'statements',
    about: 'The statements of each requirement, and how many tests of each polarity they have.',
    columns: ['key', 'number', 'text', 'state', 'positive', 'negative'],
  },
  {
    table: 'findings',
    about: 'What "check" reports.',
    columns: ['key', 'rule', 'severity', 'message', 'file', 'line'],
  },
  {
    table: 'results',
    about: 'What each stored run said of each check.',
    columns: ['key', 'run', 'startedAt', 'result', 'durationMs', 'voided'],
  },
  {
    table: 'texts',
    about: "The full text, for MATCH and snippet(): SQLite's FTS4.",
    columns: ['key', 'title', 'body'],
  },
];

export const USEFUL_QUERIES = [
  {
    name: 'Failing tests',
    sql: "SELECT key, title, file\nFROM nodes\nWHERE live AND result IN ('fail', 'flaky') AND NOT stale",
  },
  {
    name: 'Passed, but never seen to fail',
    sql: "SELECT key, title, basis\nFROM nodes\nWHERE live AND result IS NOT NULL AND state = 'passed'",
  },
  {
    name: 'Requirements without a test',
    sql: "SELECT key, title\nFROM nodes\nWHERE live AND role IN ('goal', 'requirement', 'specification', 'criterion')\n  AND key NOT IN (SELECT target FROM links WHERE kind = 'verifies')",
  },
  {
    name: 'Statements that lack a pair',
    sql: "SELECT key, number, text, positive, negative\nFROM statements\nWHERE state <> 'paired'",
  },
  {
    name: 'States by subsystem',
    sql: 'SELECT scope, state, count(*) AS tests\nFROM nodes\nWHERE live AND result IS NOT NULL\nGROUP BY scope, state',
  },
  {
    name: 'What most depends on',
    sql: 'SELECT key, title, count(*) AS dependants\nFROM links JOIN nodes ON key = target\nGROUP BY key\nORDER BY dependants DESC\nLIMIT 20',
  },
  {
    name: 'Slowest tests',
    sql: 'SELECT key, round(avg(durationMs)) AS ms\nFROM results\nGROUP BY key\nORDER BY ms DESC\nLIMIT 20',
  },
  {
    name: 'Search the full text',
    sql: "SELECT key, snippet(texts, '[', ']', '…') AS found\nFROM texts\nWHERE texts MATCH 'must NEAR/1 not'",
  },
];
