import { Grid3x3 } from 'lucide-react';
import { useMemo } from 'react';
import type { GraphView } from '../../main/api/views';
import { Empty } from '../ui/Notice';
import { Select } from '../ui/Select';
import { plural } from '../words/format';
import { AXES, matrixOf } from './matrix';
import { MatrixGrid } from './MatrixGrid';
import { useTables } from './store';

export function MatrixTab({ graph }: { graph: GraphView }) {
  const wanted = useTables((state) => state.axes);
  const gapsOnly = useTables((state) => state.gapsOnly);
  const offered = useMemo(() => {
    const has = (roles: string[]) => graph.nodes.some(({ role }) => roles.includes(role));
    const withRows = AXES.filter(({ rows }) => has(rows));
    const filled = withRows.filter(({ columns }) => has(columns));
    return filled.length > 0 ? filled : withRows;
  }, [graph]);
  const axes = offered[wanted] ?? offered[0];
  const matrix = useMemo(() => axes && matrixOf(graph, axes, gapsOnly), [graph, axes, gapsOnly]);
  if (!matrix)
    return (
      <Empty icon={Grid3x3} title="Nothing to trace yet">
        <p>Add a contract, a requirement or a criterion.</p>
      </Empty>
    );
  return (
    <>
      <div className="toolbar">
        <Select
          label="Rows and columns"
          options={offered.map((one) => [one, one.label] as const)}
          value={axes}
          onChange={(one) => useTables.setState({ axes: offered.findIndex((other) => other === one) })}
        />
        <button
          type="button"
          className="button"
          aria-pressed={gapsOnly}
          onClick={() => useTables.setState({ gapsOnly: !gapsOnly })}
        >
          Only the unlinked
        </button>
        <span className="toolbar-count hint grow truncate" role="status">
          {plural(matrix.rows.length, 'row')}, {plural(matrix.columns.length, 'column')}. A cell has the state
          of its column.
        </span>
      </div>
      {matrix.rows.length + matrix.columns.length === 0 ? (
        <p className="empty">Every row and every column has a link.</p>
      ) : (
        <MatrixGrid matrix={matrix} />
      )}
    </>
  );
}
