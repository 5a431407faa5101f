import { ArrowDown, ArrowUp } from 'lucide-react';
import { useMemo } from 'react';
import type { NodeView } from '../../main/api/views';
import { useQuery } from '../engine/useQuery';
import { showKeys } from '../graph/store';
import { inspect, useSelectedKey } from '../state/navigation';
import { Id } from '../ui/Explained';
import { SearchField } from '../ui/SearchField';
import { Select } from '../ui/Select';
import { Glyph } from '../ui/Status';
import { useSettled } from '../ui/useSettled';
import { VirtualList } from '../ui/VirtualList';
import { number } from '../words/format';
import { ROLE_ORDER, ROLES } from '../words/roles';
import { STATE_ORDER, STATES } from '../words/states';
import { useTables } from './store';

const COLUMNS: Record<string, (node: NodeView) => string> = {
  Id: ({ id }) => id,
  Title: ({ title }) => title,
  Kind: ({ role }) => ROLES[role].one,
  State: ({ state }) => String(STATE_ORDER.indexOf(state)),
  Subsystem: ({ scope }) => scope,
  File: ({ file }) => file,
};

const naturally = new Intl.Collator('en', { numeric: true }).compare;

export function ArtifactTable({ nodes }: { nodes: NodeView[] }) {
  const { search, role, sort } = useTables();
  const selected = useSelectedKey();
  const words = useSettled(search.trim());
  const found = useQuery('nodes.list', words ? { search: words } : null).data;
  const roles = useMemo(() => ROLE_ORDER.filter((one) => nodes.some((node) => node.role === one)), [nodes]);
  const rows = useMemo(() => {
    const own = (found ?? nodes).filter((node) => (role ?? node.role) === node.role);
    const valueOf = sort && COLUMNS[sort.column];
    return valueOf ? own.sort((a, b) => naturally(valueOf(a), valueOf(b)) * (sort.descending ? -1 : 1)) : own;
  }, [nodes, found, role, sort]);

  return (
    <>
      <div className="toolbar">
        <SearchField
          label="Search ids, titles and text"
          value={search}
          onChange={(value) => useTables.setState({ search: value })}
        />
        <Select
          label="Kind"
          options={[[undefined, 'Any kind'], ...roles.map((one) => [one, ROLES[one].many] as const)]}
          value={role}
          onChange={(value) => useTables.setState({ role: value })}
        />
        <span className="toolbar-count hint grow truncate" role="status">
          {number(rows.length)} of {number(nodes.length)}
        </span>
        <button
          type="button"
          className="button"
          disabled={rows.length === 0}
          onClick={() => showKeys(rows.map(({ key }) => key))}
        >
          Show on the graph
        </button>
      </div>
      <div className="artifact-table">
        <div className="table-head caption">
          <div className="columns artifact-line">
            {Object.keys(COLUMNS).map((column) => {
              const own = sort?.column === column ? sort : undefined;
              const Arrow = own?.descending ? ArrowDown : ArrowUp;
              return (
                <button
                  key={column}
                  type="button"
                  className="inline"
                  aria-label={`Sort by ${column.toLowerCase()}`}
                  aria-pressed={own !== undefined}
                  onClick={() =>
                    useTables.setState({ sort: { column, descending: own?.descending === false } })
                  }
                >
                  {column} {own && <Arrow size={12} aria-hidden />}
                </button>
              );
            })}
          </div>
        </div>
        {rows.length === 0 ? (
          <p className="empty">Nothing matches. Try other words, or another kind.</p>
        ) : (
          <VirtualList
            label="Artifacts"
            items={rows}
            isChosen={({ key }) => key === selected}
            onChoose={({ key }) => inspect(key)}
          >
            {(node) => <Line node={node} />}
          </VirtualList>
        )}
      </div>
    </>
  );
}

function Line({ node: { id, title, role, state, live, scope, file } }: { node: NodeView }) {
  return (
    <span className="columns artifact-line">
      <span className="truncate">
        <Id>{id}</Id>
      </span>
      <span className="truncate" title={title}>
        {title}
      </span>
      <span className="truncate muted">{ROLES[role].one}</span>
      <span className="inline">
        <Glyph look={STATES[state]} />{' '}
        <span className="truncate">{live ? STATES[state].label : 'Not in force'}</span>
      </span>
      <span className="truncate muted">{scope}</span>
      <span className="truncate muted mono" title={file}>
        {file}
      </span>
    </span>
  );
}
