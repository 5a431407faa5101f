import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useRef, type KeyboardEvent } from 'react';
import { inspect, useSelectedKey } from '../state/navigation';
import { Id } from '../ui/Explained';
import { StateIcon } from '../ui/Status';
import type { Matrix } from './matrix';

const CELL = 26;
const HEAD = { width: 300, height: 112 };
const STEPS: Partial<Record<string, [axis: 'row' | 'column', by: number]>> = {
  ArrowDown: ['row', 1],
  ArrowUp: ['row', -1],
  PageDown: ['row', 20],
  PageUp: ['row', -20],
  Home: ['row', -Infinity],
  End: ['row', Infinity],
  ArrowRight: ['column', 1],
  ArrowLeft: ['column', -1],
};

/** Up and down choose a row, left and right a column, and each brings its first link into sight. */
export function MatrixGrid({ matrix: { rows, columns, linked } }: { matrix: Matrix }) {
  const box = useRef<HTMLDivElement>(null);
  const selected = useSelectedKey();
  const common = {
    getScrollElement: () => box.current,
    estimateSize: () => CELL,
    overscan: 4,
    useFlushSync: false,
  };
  // eslint-disable-next-line react-hooks/incompatible-library -- the React Compiler is not in this build
  const down = useVirtualizer({
    ...common,
    count: rows.length,
    paddingStart: HEAD.height,
    scrollPaddingStart: HEAD.height,
  });
  const across = useVirtualizer({
    ...common,
    horizontal: true,
    count: columns.length,
    paddingStart: HEAD.width,
    scrollPaddingStart: HEAD.width,
  });

  const isLinked = (row?: { key: string }, column?: { key: string }) =>
    linked.get(row?.key ?? '')?.has(column?.key ?? '') === true;
  const own = {
    row: rows.findIndex(({ key }) => key === selected),
    column: columns.findIndex(({ key }) => key === selected),
  };
  const row = own.column < 0 ? own.row : rows.findIndex((one) => isLinked(one, columns[own.column]));
  const column = own.row < 0 ? own.column : columns.findIndex((one) => isLinked(rows[own.row], one));

  useEffect(() => {
    // One scroll for both, since a second would undo the first.
    const offset = (along: typeof down, at: number) =>
      at < 0 ? undefined : along.getOffsetForIndex(at, 'auto')?.[0];
    box.current?.scrollTo({ top: offset(down, row), left: offset(across, column) });
  }, [row, column, down, across]);

  function onKeyDown(event: KeyboardEvent) {
    const [axis, by = 0] = STEPS[event.key] ?? [];
    const [nodes, at] = axis === 'row' ? [rows, row] : [columns, column];
    const next = axis && nodes[Math.max(0, Math.min(nodes.length - 1, at + by))];
    if (!next) return;
    event.preventDefault();
    inspect(next.key);
  }

  const shown = across
    .getVirtualItems()
    .flatMap(({ index, start }) => (columns[index] ? { node: columns[index], index, left: start } : []));
  return (
    <div
      ref={box}
      className="trace-matrix"
      role="grid"
      tabIndex={0}
      aria-label="Traceability matrix"
      aria-rowcount={rows.length + 1}
      aria-colcount={columns.length + 1}
      onKeyDown={onKeyDown}
    >
      <div role="rowgroup" style={{ width: across.getTotalSize(), height: down.getTotalSize() }}>
        <div role="row" aria-rowindex={1} className="trace-matrix-head" style={{ height: HEAD.height }}>
          <div role="columnheader" className="trace-matrix-name" style={{ width: HEAD.width }}>
            <span className="visually-hidden">What is traced</span>
          </div>
          {shown.map(({ node, index, left }) => (
            <div
              key={node.key}
              role="columnheader"
              aria-colindex={index + 2}
              aria-selected={index === own.column}
              title={`${node.key} ${node.title}`}
              style={{ left }}
              onClick={() => inspect(node.key)}
            >
              <span className="truncate">{node.id}</span>
            </div>
          ))}
        </div>
        {down.getVirtualItems().map(({ index: at, start }) => {
          const claim = rows[at];
          return (
            claim && (
              <div
                key={claim.key}
                role="row"
                aria-rowindex={at + 2}
                aria-selected={at === own.row}
                style={{ top: start }}
              >
                <div
                  role="rowheader"
                  className="trace-matrix-name inline"
                  style={{ width: HEAD.width }}
                  title={claim.title}
                  onClick={() => inspect(claim.key)}
                >
                  <StateIcon state={claim.state} /> <Id>{claim.id}</Id>{' '}
                  <span className="truncate grow">{claim.title}</span>
                  <span className="hint">{linked.get(claim.key)?.size}</span>
                </div>
                {shown.map(
                  ({ node, index, left }) =>
                    isLinked(claim, node) && (
                      <div
                        key={node.key}
                        role="gridcell"
                        aria-colindex={index + 2}
                        aria-selected={index === own.column}
                        style={{ left }}
                        onClick={() => inspect(node.key)}
                      >
                        <span className="visually-hidden">{node.id}</span>
                        <StateIcon state={node.state} />
                      </div>
                    ),
                )}
              </div>
            )
          );
        })}
      </div>
    </div>
  );
}
