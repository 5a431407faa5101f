import { BaseEdge, Handle, Position, type EdgeProps, type NodeProps } from '@xyflow/react';
import { Minus } from 'lucide-react';
import { Glyph } from '../ui/Status';
import { number, withinDocument } from '../words/format';
import { explainId } from '../words/glossary';
import { ROLES } from '../words/roles';
import { STATES } from '../words/states';
import type { NodeView } from '../../main/api/views';
import type { CardNode, LinkEdge } from './elements';

/** Its clicks and keys are handled by the canvas, so that its props stay plain data. */
export function Card({ data }: NodeProps<CardNode>) {
  const { cell, light, tabStop } = data;
  return (
    <>
      <Handle type="target" position={Position.Left} isConnectable={false} />
      <Handle type="source" position={Position.Right} isConnectable={false} />
      {cell.node ? (
        <NodeCard {...data} node={cell.node} />
      ) : (
        <button
          type="button"
          className="graph-stub"
          title={cell.worst && `At worst: ${STATES[cell.worst].label}`}
          data-cell={cell.id}
          data-light={light}
          tabIndex={tabStop ? 0 : -1}
        >
          {cell.worst && !data.mark && <Glyph look={STATES[cell.worst]} size={12} />}
          {number(cell.hidden)} more…
        </button>
      )}
    </>
  );
}

function NodeCard({
  node,
  cell,
  light,
  chosen,
  match,
  tabStop,
  mark,
}: CardNode['data'] & { node: NodeView }) {
  const look = mark ?? STATES[node.state];
  const kind = explainId(node.id) ?? ROLES[node.role].one;
  const foldable = cell.unfolded || cell.hidden > 0;
  return (
    <div
      className="graph-card"
      data-tone={look.tone}
      data-role={node.role}
      data-light={light}
      data-match={match}
      data-live={node.live}
    >
      <button
        type="button"
        className="graph-card-face"
        data-cell={cell.id}
        tabIndex={tabStop ? 0 : -1}
        aria-current={chosen}
        aria-expanded={foldable ? cell.unfolded : undefined}
        aria-label={`${node.id} ${node.title}: ${look.label}`}
        title={`${node.key} ${node.title}\n${kind}\n${look.label}. ${look.meaning}`}
      >
        <span className="graph-card-head">
          <Glyph look={look} />
          <strong className="truncate">{node.role === 'clause' ? withinDocument(node.id) : node.id}</strong>
          {!mark && node.role === 'acceptance-test' && <span className="graph-card-kind">Acceptance</span>}
        </span>
        <span className="graph-card-title truncate">
          {mark && mark.tone !== 'grey' && <span className="graph-card-mark">{mark.label} </span>}
          {node.title}
        </span>
      </button>
      {foldable && (
        <button
          type="button"
          className="graph-fold"
          tabIndex={-1}
          data-unfolded={cell.unfolded}
          aria-label={cell.unfolded ? `Fold ${node.id}` : `Unfold ${node.id}: ${number(cell.hidden)} hidden`}
        >
          {cell.unfolded ? <Minus size={12} aria-hidden /> : `+${number(cell.hidden)}`}
        </button>
      )}
    </div>
  );
}

const SIGNS = { added: '+', removed: '−' };

export function Link({ data }: EdgeProps<LinkEdge>) {
  if (!data) return null;
  const { path, light, primary, marks } = data;
  return (
    <g data-mark={marks?.signs.join(' ')}>
      <BaseEdge
        className="graph-link"
        path={path}
        interactionWidth={0}
        data-light={light}
        data-primary={primary}
      />
      {marks && (
        <g className="graph-link-sign" transform={`translate(${marks.x} ${marks.y})`}>
          <circle r={7} />
          <text>{marks.signs.length > 1 ? '±' : marks.signs.map((sign) => SIGNS[sign])}</text>
        </g>
      )}
    </g>
  );
}
