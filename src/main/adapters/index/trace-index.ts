import type { BindParams, Database, SqlValue } from 'sql.js';
import type { Assessment } from '../../core/assessment';
import type { State } from '../../core/evidence/types';
import { lazy } from '../../core/memoise';
import type { Role, TraceNode } from '../../core/model/node';
import type { Project } from '../workspace/project';
import { QUERY_TABLES } from './query-tables';
import { fromSql, linkRow, nodeRow, wordsRow, type LinkView, type NodeView } from './rows';
import { SCHEMA } from './schema';
import { sqlite } from './sqlite';

const LINKS = 'SELECT DISTINCT source AS "from", target AS "to", kind, resolved, trace FROM links';

const PATH = `
  WITH RECURSIVE
    up (key) AS (SELECT $key UNION SELECT target FROM links JOIN up ON source = key WHERE trace AND resolved),
    down (key) AS (SELECT $key UNION SELECT source FROM links JOIN down ON target = key WHERE trace AND resolved),
    path (key) AS (SELECT key FROM up UNION SELECT key FROM down)`;

/** The graph with its states in an in-memory database, which answers the views. It is never the record. */
export class TraceIndex {
  readonly #database: Database;
  readonly #loadWords: () => void;
  readonly #filled = new Set<string>();

  static async of(assessment: Assessment): Promise<TraceIndex> {
    return new TraceIndex(new (await sqlite()).Database(), assessment);
  }

  private constructor(database: Database, assessment: Assessment) {
    const { nodes, links } = assessment.graph;
    this.#database = database.run(SCHEMA);
    this.#insert(
      'nodes',
      nodes.map((node, position) => nodeRow(node, position, assessment)),
    );
    this.#insert('links', links.map(linkRow));
    this.#loadWords = lazy(() => this.#insert('words', nodes.map(wordsRow)));
  }

  /** SQLite's memory is not garbage-collected. */
  close(): void {
    this.#database.close();
  }

  graph(): { nodes: NodeView[]; links: LinkView[] } {
    return { nodes: this.#all('SELECT * FROM nodes ORDER BY position'), links: this.#all(LINKS) };
  }

  /** A node with all that is above it and below it, and the links among them. Their dangling links stay. */
  trace(key: string): { nodes: NodeView[]; links: LinkView[] } {
    return {
      nodes: this.#all(`${PATH} SELECT * FROM nodes WHERE key IN path ORDER BY position`, { $key: key }),
      links: this.#all(`${PATH} ${LINKS} WHERE source IN path AND (target IN path OR NOT resolved)`, {
        $key: key,
      }),
    };
  }

  view(node: TraceNode): NodeView {
    const [view] = this.#all<NodeView>('SELECT * FROM nodes WHERE key = ?', [node.key]);
    if (!view) throw new Error(`${node.key} is not from the graph that was indexed`);
    return view;
  }

  /** In reading order. */
  views(nodes: readonly Pick<TraceNode, 'key'>[]): NodeView[] {
    const keys = JSON.stringify(nodes.map(({ key }) => key));
    return this.#all('SELECT * FROM nodes WHERE key IN (SELECT value FROM json_each(?)) ORDER BY position', [
      keys,
    ]);
  }

  linksOf(key: string): LinkView[] {
    return this.#all(`${LINKS} WHERE source = $key OR (target = $key AND resolved)`, { $key: key });
  }

  list({ role, state, search }: { role?: Role; state?: State; search?: string }): NodeView[] {
    const filter = { $role: role ?? null, $state: state ?? null };
    const fits = `($role IS NULL OR (role = $role AND live)) AND ($state IS NULL OR (state = $state AND live))`;
    if (search === undefined) return this.#all(`SELECT * FROM nodes WHERE ${fits} ORDER BY position`, filter);

    this.#loadWords();
    const phrase = search.trim().toLowerCase();
    return this.#all(
      `SELECT nodes.* FROM nodes JOIN words USING (position)
       WHERE ${fits} AND NOT EXISTS (SELECT 1 FROM json_each($words) WHERE instr(words.text, value) = 0)
       ORDER BY instr(heading, $phrase || ' ') <> 1, instr(heading, $phrase) = 0, position`,
      { ...filter, $phrase: phrase, $words: JSON.stringify(phrase.split(/\s+/)) },
    );
  }

  tallies(): { role: Role; state: State; count: number }[] {
    return this.#all('SELECT role, state, count(*) AS count FROM nodes WHERE live GROUP BY role, state');
  }

  /** The database as a file, with each further table that a query names. */
  copyFor(sql: string, project: Project): Uint8Array {
    for (const [name, table] of Object.entries(QUERY_TABLES)) {
      if (
        this.#filled.has(name) ||
        !new RegExp(`\\b(?:${name}|sqlite_master|sqlite_schema)\\b`, 'i').test(sql)
      )
        continue;
      this.#database.run(table.create);
      this.#insert(name, table.rows(project));
      this.#filled.add(name);
    }
    return this.#database.export();
  }

  #insert(table: string, rows: SqlValue[][]): void {
    if (!rows[0]) return;
    const statement = this.#database.prepare(
      `INSERT INTO ${table} VALUES (${rows[0].map(() => '?').join()})`,
    );
    this.#database.run('BEGIN');
    for (const row of rows) statement.run(row);
    this.#database.run('COMMIT');
    statement.free();
  }

  #all<Row>(sql: string, parameters?: BindParams): Row[] {
    const statement = this.#database.prepare(sql, parameters);
    const rows: Row[] = [];
    while (statement.step()) rows.push(fromSql(statement.getAsObject()) as Row);
    statement.free();
    return rows;
  }
}
