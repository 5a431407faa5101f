import type { GraphView, NodeDetail } from '../../main/api/views';
import { focusOn } from '../graph/store';
import { pathThrough, traceOf } from '../graph/trace';
import { NodeButton } from '../ui/NodeLine';
import { plural } from '../words/format';

/** From a red node down to what its tests said. */
export function Because({ detail: { node, because } }: { detail: NodeDetail }) {
  if (because.length === 0) return null;
  return (
    <div className="inspector-because" role="group" aria-label="Why it is red">
      {because.map(({ node: cause, through, said }) => (
        <div key={cause.key}>
          {cause.key !== node.key && (
            <div className="some">
              <NodeButton node={cause} />
            </div>
          )}
          <p className="hint" title={said}>
            {through.length > 0 && `Through ${through.join(', ')}. `}
            {said}
          </p>
        </div>
      ))}
    </div>
  );
}

/** What would have to be looked at again if it changed. */
export function Dependants({ nodeKey, graph }: { nodeKey: string; graph: GraphView }) {
  const trace = traceOf(graph);
  const [, ...below] = [...pathThrough(trace, nodeKey).below].flatMap((key) => trace.nodes.get(key) ?? []);
  const tests = below.filter(({ result, live }) => live && result !== undefined).length;
  const claims = below.filter(
    ({ role, live }) => live && ['goal', 'requirement', 'specification', 'criterion'].includes(role),
  ).length;
  if (tests + claims === 0) return null;
  const counts = [claims > 0 && plural(claims, 'requirement'), tests > 0 && plural(tests, 'test')]
    .filter(Boolean)
    .join(' and ');
  return (
    <p className="hint">
      A change to it reaches{' '}
      <button type="button" className="link" onClick={() => focusOn(nodeKey, 0)}>
        {counts}
      </button>
      .
    </p>
  );
}
