import { useState } from 'react';
import type { QueryResult } from '../../main/api/views';
import { showKeys } from '../graph/store';
import { inspect } from '../state/navigation';
import { VirtualList } from '../ui/VirtualList';
import { plural } from '../words/format';

const KEY_COLUMNS = ['key', 'source', 'target'];

export function QueryRows({ result: { columns, rows, truncated } }: { result: QueryResult }) {
  const [chosen, setChosen] = useState<QueryResult['rows'][number]>();
  const keysOf = (row: (typeof rows)[number]) =>
    row.flatMap((value, at) =>
      KEY_COLUMNS.includes(columns[at] ?? '') && typeof value === 'string' ? value : [],
    );
  const hasKeys = columns.some((column) => KEY_COLUMNS.includes(column));
  const widthOf = (at: number) =>
    Math.min(60, Math.max(...[columns, ...rows.slice(0, 50)].map((row) => String(row[at] ?? '').length)) + 2);
  const style = { gridTemplateColumns: columns.map((_, at) => `minmax(0, ${widthOf(at)}ch)`).join(' ') };

  function choose(row: (typeof rows)[number]) {
    const [key] = keysOf(row);
    setChosen(row);
    if (key !== undefined) inspect(key);
  }

  const cells = (row: (string | number | null)[]) => (
    <span className="columns mono" style={style}>
      {row.map((value, at) => (
        <span key={at} className={value === null ? 'muted' : 'truncate'} title={String(value ?? '')}>
          {value ?? 'NULL'}
        </span>
      ))}
    </span>
  );
  return (
    <>
      <div className="table-head caption">{cells(columns)}</div>
      {rows.length === 0 ? (
        <p className="empty">The query gives no row.</p>
      ) : (
        <VirtualList label="Rows" items={rows} isChosen={(row) => row === chosen} onChoose={choose}>
          {cells}
        </VirtualList>
      )}
      <div className="toolbar console-foot">
        <span className="hint grow" role="status">
          {plural(rows.length, 'row')}
          {truncated && ', and more that are not shown'}.
          {!hasKeys && ' Select a column named key to show rows on the graph.'}
        </span>
        <button
          type="button"
          className="button"
          disabled={!hasKeys || rows.length === 0}
          onClick={() => showKeys(rows.flatMap(keysOf))}
        >
          Show on the graph
        </button>
      </div>
    </>
  );
}
