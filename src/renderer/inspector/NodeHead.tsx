import { Focus, Grid2x2, ListTree, Pencil, Route, Workflow } from 'lucide-react';
import type { NodeDetail, NodeView } from '../../main/api/views';
import { useQuery } from '../engine/useQuery';
import { isDrawn } from '../graph/lanes';
import { nearestClauses, traceOf } from '../graph/trace';
import { showInGraph } from '../state/navigation';
import { showInTriage } from '../triage/store';
import { Explained, Id } from '../ui/Explained';
import { NodeButton } from '../ui/NodeLine';
import { Some } from '../ui/Some';
import { Badge } from '../ui/Status';
import { OF_CRITERIA, ROLES } from '../words/roles';
import { STATES } from '../words/states';
import { useReadOnlyReason } from '../compare/travel';
import { editFile } from '../editor/store';
import { focusOn, toggleStatements, useGraph } from '../graph/store';
import { openDialog } from '../shell/dialogs';
import { IconButton } from '../ui/IconButton';
import { Because, Dependants } from './Reach';

const WITH_STATEMENTS = ['goal', 'requirement', 'specification'];

export function NodeHead({ detail }: { detail: NodeDetail }) {
  const { node, why } = detail;
  const hasStatements = useGraph(({ statementsOf }) => statementsOf.includes(node.key));
  const readOnly = useReadOnlyReason();
  const belowContract = isDrawn(node) && node.role !== 'contract' && node.role !== 'clause';
  const trace = useQuery(
    'graph.trace',
    isDrawn(node) && node.role !== 'contract' ? { id: node.key } : null,
  ).data;
  const clauses = trace && belowContract ? nearestClauses(traceOf(trace), node.key) : [];
  const triaged = node.role === 'clause' ? node : clauses[0];
  return (
    <div className="inspector-head stack tight">
      <p className="caption">
        {ROLES[node.role].one}
        {node.scope && ` · ${node.scope}`}
        {!node.live && ' · not in force'}
      </p>
      <h2>
        <Id>{node.id}</Id> {node.title}
      </h2>
      <p className="inspector-why">
        <Badge look={STATES[node.state]} /> <Explained>{why.explanation}</Explained>
      </p>
      <Because detail={detail} />
      <div className="inline wrap inspector-actions">
        {isDrawn(node) && (
          <button type="button" className="button small" onClick={() => showInGraph(node.key)}>
            <Workflow size={13} aria-hidden /> Show in graph
          </button>
        )}
        {isDrawn(node) && (
          <>
            <IconButton icon={Focus} label="Focus on it" onClick={() => focusOn(node.key)} />
            <IconButton icon={Route} label="Paths from it to…" onClick={() => openDialog('paths')} />
          </>
        )}
        {WITH_STATEMENTS.includes(node.role) && (
          <IconButton
            icon={ListTree}
            label="Draw its statements"
            aria-pressed={hasStatements}
            onClick={() => toggleStatements(node.key)}
          />
        )}
        <IconButton
          icon={Pencil}
          label="Edit"
          disabled={readOnly !== undefined}
          onClick={() => editFile(node.file, node.line)}
        />
        {triaged?.live && (
          <button
            type="button"
            className="button small"
            title={triaged.id}
            onClick={() => showInTriage(triaged.key)}
          >
            <Grid2x2 size={13} aria-hidden /> Show in Triage
          </button>
        )}
      </div>
      {trace && <Dependants nodeKey={node.key} graph={trace} />}
      {trace && belowContract && !OF_CRITERIA.includes(node.role) && <Clauses clauses={clauses} />}
    </div>
  );
}

function Clauses({ clauses }: { clauses: NodeView[] }) {
  if (clauses.length === 0) return <p className="hint">It leads to no clause of the contract.</p>;
  return (
    <div className="inspector-clauses" role="group" aria-label="In the contract">
      <p className="caption">In the contract</p>
      <Some items={clauses}>{(clause) => <NodeButton node={clause} />}</Some>
    </div>
  );
}
