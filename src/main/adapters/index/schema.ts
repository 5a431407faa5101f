export const SCHEMA = `
  CREATE TABLE nodes (
    position INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    id TEXT NOT NULL,
    kind TEXT NOT NULL,
    role TEXT NOT NULL,
    title TEXT NOT NULL,
    file TEXT NOT NULL,
    line INTEGER NOT NULL,
    scope TEXT NOT NULL,
    live INTEGER NOT NULL,
    state TEXT NOT NULL,
    result TEXT,
    basis TEXT,
    suiteLevel INTEGER,
    stale INTEGER,
    proved INTEGER,
    negative INTEGER
  );
  CREATE TABLE links (
    source TEXT NOT NULL,
    target TEXT NOT NULL,
    kind TEXT NOT NULL,
    resolved INTEGER NOT NULL,
    trace INTEGER NOT NULL
  );
  CREATE INDEX links_by_source ON links (source);
  CREATE INDEX links_by_target ON links (target);
  -- In lower case, because SQLite folds only ASCII. Filled by the first query that names it.
  CREATE TABLE words (position INTEGER PRIMARY KEY, heading TEXT NOT NULL, text TEXT NOT NULL);
`;
