import { Worker } from 'node:worker_threads';
import sqlJsSource from 'sql.js/dist/sql-wasm.js?raw';
import { Failure } from '../../core/failure';
import type { QueryResult } from './query-result';
import { wasmBinary } from './sqlite';

const MOST_ROWS = 100_000;
const MOST_CHARACTERS = 32 * 1024 * 1024;
const MOST_HEAP_BYTES = 256 * 1024 * 1024;

// As text, because it must run after sql.js's own script wherever the engine is bundled.
const WORKER = `${sqlJsSource}
const { parentPort, workerData: { wasmBinary, database, sql, limit } } = require('node:worker_threads');
module.exports({ wasmBinary }).then(({ Database }) => {
  const db = new Database(database);
  db.run('PRAGMA query_only = ON; PRAGMA hard_heap_limit = ${MOST_HEAP_BYTES}');
  parentPort.postMessage({ started: true });
  if (Array.from(db.iterateStatements(sql)).length > 1) throw new Error('it has more than one statement');
  const statement = db.prepare(sql);
  const rows = [];
  let size = 0;
  let truncated = false;
  while (!truncated && statement.step()) {
    const row = statement.get().map((value) => (value instanceof Uint8Array ? Buffer.from(value).toString('hex') : value));
    size += row.join().length;
    truncated = rows.length >= limit || size > ${MOST_CHARACTERS};
    if (!truncated) rows.push(row);
  }
  parentPort.postMessage({ result: { columns: statement.getColumnNames(), rows, truncated } });
}).catch((error) => parentPort.postMessage({ error: String(error.message ?? error) }));`;

// Each comment can be matched in one way only: this runs on the engine's own thread, where no time limit ends it.
const READS = /^(?:\s|--[^\n]*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*(?:select|with|values|explain)\b/i;

const readOnly = () =>
  new Failure(
    'invalid-input',
    'A query can only read.',
    'Start it with SELECT or WITH. The files are the record.',
  );

/** SQLite cannot be interrupted here, so the query runs on a copy, in a thread that can be ended. */
export async function runQuery(
  database: Uint8Array,
  { sql, limit = MOST_ROWS, seconds }: { sql: string; limit?: number; seconds: number },
  signal: AbortSignal,
): Promise<QueryResult> {
  if (!READS.test(sql)) throw readOnly();
  const worker = new Worker(WORKER, {
    eval: true,
    workerData: { wasmBinary: wasmBinary(), database, sql, limit },
  });
  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise<QueryResult>((resolve, reject) => {
      const cancel = () =>
        reject(new Failure('cancelled', 'The query was cancelled.', 'Run it again when you like.'));
      const tooLong = () =>
        reject(
          new Failure(
            'invalid-input',
            `The query was ended after ${seconds} s.`,
            'Narrow it, or see that each join and each recursion has its condition.',
          ),
        );
      if (signal.aborted) cancel();
      signal.addEventListener('abort', cancel);
      worker
        .on('error', reject)
        .on('message', ({ result, error }: { result?: QueryResult; error?: string }) => {
          if (result) resolve(result);
          else if (error === undefined) timer = setTimeout(tooLong, seconds * 1000);
          else if (error.includes('readonly')) reject(readOnly());
          else
            reject(
              new Failure(
                'invalid-input',
                `The query failed: ${error}.`,
                'Correct it. "tracebench query --schema" lists the tables.',
              ),
            );
        });
    });
  } finally {
    clearTimeout(timer);
    await worker.terminate();
  }
}
