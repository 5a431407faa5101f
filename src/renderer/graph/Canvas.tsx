import { ReactFlow, useReactFlow, ViewportPortal, type CoordinateExtent, type Viewport } from '@xyflow/react';
import { Scan, ZoomIn, ZoomOut } from 'lucide-react';
import { useMemo, useState, type KeyboardEvent, type MouseEvent } from 'react';
import { IconButton } from '../ui/IconButton';
import { Card, Link } from './Card';
import { edgesOf, nodesOf } from './elements';
import { gridFor, ROW_PITCH } from './geometry';
import { moveFor } from './keys';
import { LaneLabels } from './LaneLabels';
import { SUBSYSTEM } from './lanes';
import { Minimap, MINIMAP_WIDTH } from './Minimap';
import type { Cell } from './rows';
import { firstRedIn } from './subsystems';
import type { Scene } from './scene';
import { reachOf, TOP_MARGIN, useCamera, type Size } from './useCamera';

const NODE_TYPES = { card: Card };
const EDGE_TYPES = { link: Link };

interface Props {
  scene: Scene;
  size: Size;
  selected?: string;
  /** Where it starts. */
  viewport?: Viewport;
  onChoose: (key: string) => void;
  /** Escape, or a click on the background. */
  onDismiss: () => void;
  onMoved?: (viewport: Viewport) => void;
}

export function Canvas({ scene, size: room, selected, viewport, onChoose, onDismiss, onMoved }: Props) {
  const size = { ...room, width: room.width - MINIMAP_WIDTH };
  const { cells, untracedRow } = scene;
  const flow = useReactFlow();
  const [focused, setFocused] = useState<string>();
  const [startViewport] = useState(viewport ?? { x: 0, y: TOP_MARGIN, zoom: 1 });

  // By value, so that a refresh with the same lanes leaves the grid, and so the user's zoom, alone.
  const laneList = JSON.stringify(scene.lanes);
  const grid = useMemo(() => gridFor(JSON.parse(laneList) as number[], size.width), [laneList, size.width]);
  const camera = useCamera(scene, grid, size);

  const cellOf = (id: string | undefined) => cells.find((cell) => cell.id === id);
  const cursor = cellOf(focused) ?? cellOf(selected) ?? cells[0];
  const tabStop = cursor?.id;
  const nodes = useMemo(() => nodesOf(scene, grid, selected, tabStop), [scene, grid, selected, tabStop]);
  const edges = useMemo(() => edgesOf(scene, grid), [scene, grid]);

  const width = Math.max(grid.lanes.length * grid.laneWidth, size.width / grid.zoom);
  const height = reachOf(cells, size, grid.zoom);
  const extent = useMemo(
    (): CoordinateExtent => [
      [0, -TOP_MARGIN / grid.zoom],
      [width, height],
    ],
    [grid, width, height],
  );

  function focus(cell: Cell | undefined) {
    if (!cell) return;
    document
      .querySelector<HTMLElement>(`[data-cell="${CSS.escape(cell.id)}"]`)
      ?.focus({ preventScroll: true });
    camera.show(cell);
  }

  function toggle(cell: Cell) {
    if (cell.unfolded) scene.fold(cell.id);
    else if (cell.node) scene.unfold(cell.id);
    else {
      // The stub may go, and the focus must not go with it.
      focus(cells[cells.indexOf(cell) - 1]);
      scene.unfold(cell.parent);
    }
  }

  function onNodeClick({ target }: MouseEvent, cell: Cell) {
    const onFoldButton = target instanceof Element && target.closest('.graph-fold');
    const key = cell.node?.kind === SUBSYSTEM ? firstRedIn(scene.trace, cell.node) : cell.node?.key;
    if (key !== undefined && !onFoldButton) onChoose(key);
    else toggle(cell);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Escape') onDismiss();
    const move = cursor && moveFor(event.key, cells, cursor);
    if (!move) return;
    event.preventDefault();
    if ('toggle' in move) toggle(move.toggle);
    else focus(move.to);
  }

  return (
    <>
      <LaneLabels grid={grid} />
      <ReactFlow
        aria-label="Trace graph. Arrow keys move and fold, Enter selects."
        style={{ maxWidth: size.width }}
        nodes={nodes}
        edges={edges}
        nodeTypes={NODE_TYPES}
        edgeTypes={EDGE_TYPES}
        defaultViewport={startViewport}
        translateExtent={extent}
        minZoom={0.3}
        maxZoom={1.6}
        panOnScroll
        panOnScrollSpeed={1}
        zoomOnDoubleClick={false}
        nodesDraggable={false}
        nodesFocusable={false}
        edgesFocusable={false}
        elementsSelectable={false}
        disableKeyboardA11y
        deleteKeyCode={null}
        panActivationKeyCode={null}
        onMoveEnd={(_, moved) => onMoved?.(moved)}
        onNodeClick={(event, { data }) => onNodeClick(event, data.cell)}
        onPaneClick={onDismiss}
        onKeyDown={onKeyDown}
        onFocus={({ target }) => {
          const cell = cellOf(target.dataset.cell);
          setFocused(cell?.id);
          if (cell && target.matches(':focus-visible')) camera.show(cell);
        }}
      >
        {untracedRow !== undefined && (
          <ViewportPortal>
            <p className="graph-untraced caption" style={{ top: untracedRow * ROW_PITCH, width }}>
              Not traced to the contract
            </p>
          </ViewportPortal>
        )}
      </ReactFlow>
      <Minimap scene={scene} size={size} reach={height} />
      <div className="graph-zoom">
        <IconButton icon={ZoomOut} label="Zoom out" onClick={() => void flow.zoomOut()} />
        <IconButton icon={ZoomIn} label="Zoom in" onClick={() => void flow.zoomIn()} />
        <IconButton icon={Scan} label="Reset the view" onClick={camera.reset} />
      </div>
    </>
  );
}
