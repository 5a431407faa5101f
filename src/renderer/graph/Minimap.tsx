import { useReactFlow, useViewport } from '@xyflow/react';
import type { PointerEvent } from 'react';
import { STATES } from '../words/states';
import { ROW_PITCH } from './geometry';
import type { Scene } from './scene';
import { TOP_MARGIN, type Size } from './useCamera';

export const MINIMAP_WIDTH = 44;
/** Fewer rows than this do not fill the strip, so that a small graph is not stretched. */
const LEAST_ROWS = 80;

/** All that is unfolded, in a strip beside the canvas. The keyboard has Home, End and the arrows for the same. */
export function Minimap({
  scene: { cells, lanes, marks },
  size,
  reach,
}: {
  scene: Scene;
  size: Size;
  reach: number;
}) {
  const flow = useReactFlow();
  const { x, y, zoom } = useViewport();
  const rows = Math.max(LEAST_ROWS, reach / ROW_PITCH);

  function scrollTo({ currentTarget, clientY, buttons }: PointerEvent) {
    if (buttons !== 1) return;
    const { top, height } = currentTarget.getBoundingClientRect();
    const centred = size.height / 2 - ((clientY - top) / height) * rows * ROW_PITCH * zoom;
    void flow.setViewport({
      x,
      zoom,
      y: Math.min(TOP_MARGIN, Math.max(size.height - reach * zoom, centred)),
    });
  }

  return (
    <svg
      className="graph-minimap"
      role="img"
      aria-label="Minimap"
      width={MINIMAP_WIDTH}
      viewBox={`0 0 ${lanes.length} ${rows}`}
      preserveAspectRatio="none"
      onPointerDown={scrollTo}
      onPointerMove={scrollTo}
    >
      {cells.map(
        ({ id, node, lane, row }) =>
          node && (
            <rect
              key={id}
              data-tone={(marks?.lookOf(id) ?? STATES[node.state]).tone}
              x={lanes.indexOf(lane) + 0.15}
              y={row + 0.2}
              width={0.7}
              height={0.6}
            />
          ),
      )}
      <rect
        className="graph-minimap-window"
        x={0}
        y={Math.max(0, -y / zoom / ROW_PITCH)}
        width={lanes.length}
        height={(size.height - TOP_MARGIN) / zoom / ROW_PITCH}
      />
    </svg>
  );
}
