import type { Database, SqlValue } from 'sql.js';
import type { Graph } from '../../core/model/graph';
import type { Project } from '../workspace/project';
import { QUERY_TABLES } from './query-tables';
import { linkRow, nodeRow, searchedWords, type NodeView } from './rows';
import { SCHEMA } from './schema';
import { sqlite } from './sqlite';

/** The index in SQLite, for a user's queries. Filling it takes seconds, so the views do without. */
export class TraceDatabase {
  readonly #database: Database;
  readonly #filled = new Set<string>();

  static async of(nodes: NodeView[], { links }: Graph): Promise<TraceDatabase> {
    const database = new TraceDatabase(new (await sqlite()).Database().run(SCHEMA));
    database.#insert('nodes', nodes.map(nodeRow));
    database.#insert('links', links.map(linkRow));
    return database;
  }

  private constructor(database: Database) {
    this.#database = database;
  }

  close(): void {
    this.#database.close();
  }

  copyFor(sql: string, project: Project): Uint8Array {
    const isWanted = (name: string) =>
      !this.#filled.has(name) && new RegExp(`\\b(?:${name}|sqlite_master|sqlite_schema)\\b`, 'i').test(sql);
    if (isWanted('words'))
      this.#insert(
        'words',
        project.graph.nodes
          .map(searchedWords)
          .map(({ heading, text }, position) => [position, heading, text]),
      );
    for (const [name, table] of Object.entries(QUERY_TABLES)) {
      if (!isWanted(name)) continue;
      this.#database.run(table.create);
      this.#insert(name, table.rows(project));
    }
    return this.#database.export();
  }

  #insert(table: string, rows: SqlValue[][]): void {
    this.#filled.add(table);
    if (!rows[0]) return;
    const statement = this.#database.prepare(
      `INSERT INTO ${table} VALUES (${rows[0].map(() => '?').join()})`,
    );
    this.#database.run('BEGIN');
    for (const row of rows) statement.run(row);
    this.#database.run('COMMIT');
    statement.free();
  }
}
