import { SearchX } from 'lucide-react';
import type { GraphView as Graph } from '../../main/api/views';
import { useQuery } from '../engine/useQuery';
import { inspect, inspectPassage, useSelectedKey } from '../state/navigation';
import { Empty, FailureNote, Loaded } from '../ui/Notice';
import { Glyph } from '../ui/Status';
import { STATE_ORDER, STATES } from '../words/states';
import { GraphToolbar } from './GraphToolbar';
import type { Scene } from './scene';
import { Stage } from './Stage';
import { narrows, putOutLight, useGraph } from './store';
import { useScene } from './useScene';
import { useSettled } from '../ui/useSettled';
import { BELOW, CLEAR, LENSES } from './lenses';
import { STATEMENT } from './statements';
import { ViewBar } from './ViewBar';

export function GraphView() {
  const query = useQuery('graph.get', {});
  return <Loaded query={query}>{(graph) => <Explorer graph={graph} />}</Loaded>;
}

function Explorer({ graph }: { graph: Graph }) {
  // A word's first letters match nearly everything, so the engine is asked only when the typing pauses.
  const typed = useGraph(({ filter }) => filter.search.trim());
  const settled = useSettled(typed);
  const search = typed && settled;
  const found = useQuery('nodes.list', search ? { search } : null);
  const scene = useScene(graph, found.data);
  const selected = useSelectedKey();

  function choose(key: string) {
    const node = scene.trace.nodes.get(key);
    const claim = key.replace(/#\d+$/, '');
    if (node?.kind === STATEMENT)
      inspectPassage({ caption: `${claim} · ${node.id}`, text: node.title, line: node.line, keys: [claim] });
    else inspect(key);
  }

  return (
    <>
      <GraphToolbar scene={scene} />
      <ViewBar scene={scene} />
      <FailureNote failure={found.failure} />
      <Stage
        scene={scene}
        selected={selected}
        viewport={useGraph.getState().viewport}
        onChoose={choose}
        onDismiss={putOutLight}
        onMoved={(viewport) => useGraph.setState({ viewport })}
      >
        <Empty
          icon={SearchX}
          title={
            scene.filter.between
              ? 'No path joins them'
              : narrows(scene.filter)
                ? 'Nothing matches'
                : 'Nothing to draw'
          }
        >
          <p>
            {narrows(scene.filter)
              ? 'Try other words, or clear the filters.'
              : 'The project holds only records. Add a contract, a requirement or a test.'}
          </p>
        </Empty>
      </Stage>
      <Legend cells={scene.cells} />
    </>
  );
}

/** The states on the canvas, and always the two greens, which must not be confused. */
function Legend({ cells }: Pick<Scene, 'cells'>) {
  const present = new Set([...cells.map(({ node }) => node?.state), 'passed', 'proved']);
  const hit = useGraph(({ lens }) => LENSES.find((one) => one.lens === lens)?.hit);
  return (
    <ul className="graph-legend" aria-label="Legend">
      {hit &&
        [hit, BELOW, CLEAR].map((look) => (
          <li key={look.label}>
            <Glyph look={look} size={13} />
            {look.label}
          </li>
        ))}
      {STATE_ORDER.filter((state) => !hit && present.has(state)).map((state) => (
        <li key={state} title={STATES[state].meaning}>
          <Glyph look={STATES[state]} size={13} />
          {STATES[state].label}
          {state === 'proved' && ': passed, and shown able to fail'}
        </li>
      ))}
      <li title="Each item is placed beside one parent. Its other trace links are dashed.">
        <span className="graph-legend-link" /> Further link
      </li>
    </ul>
  );
}
