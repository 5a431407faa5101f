import { useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { prefer, usePreferences } from '../state/preferences';
import './resizable-pane.css';

interface Props {
  /** Names the pane, and the size that is remembered for it. */
  label: string;
  dock: 'left' | 'right' | 'bottom';
  initial: number;
  min: number;
  children: ReactNode;
}

const KEY_STEPS: Partial<Record<string, number>> = {
  ArrowLeft: 24,
  ArrowUp: 24,
  ArrowRight: -24,
  ArrowDown: -24,
};
const LARGEST_SHARE = 0.6;

export function ResizablePane({ label, dock, initial, min, children }: Props) {
  const panes = usePreferences((preferences) => preferences.panes);
  const [dragged, setDragged] = useState<number>();
  // Sizes were once kept in the page's own storage.
  const size = dragged ?? panes[label] ?? (Number(localStorage.getItem(`pane-size:${label}`)) || initial);
  const most = Math.round((dock === 'bottom' ? innerHeight : innerWidth) * LARGEST_SHARE);
  const within = (wanted: number) => Math.round(Math.max(min, Math.min(most, wanted)));

  function remember(next: number) {
    prefer({ panes: { ...panes, [label]: next } });
    setDragged(undefined);
  }

  function onPointerMove({ currentTarget, pointerId, clientX, clientY }: PointerEvent) {
    const box = currentTarget.parentElement?.getBoundingClientRect();
    if (box && currentTarget.hasPointerCapture(pointerId))
      setDragged(
        within({ left: clientX - box.left, right: box.right - clientX, bottom: box.bottom - clientY }[dock]),
      );
  }

  function onKeyDown({ key, altKey }: KeyboardEvent) {
    const step = KEY_STEPS[key];
    if (step && !altKey) remember(within(size + (dock === 'left' ? -step : step)));
  }

  return (
    <section className="pane" data-dock={dock} aria-label={label} style={{ flexBasis: size }}>
      <div
        className="pane-grip"
        role="separator"
        tabIndex={0}
        aria-label={`Resize ${label.toLowerCase()}`}
        aria-orientation={dock === 'bottom' ? 'horizontal' : 'vertical'}
        aria-valuenow={size}
        aria-valuemin={min}
        aria-valuemax={most}
        onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
        onPointerMove={onPointerMove}
        onPointerUp={() => remember(size)}
        onKeyDown={onKeyDown}
      />
      {children}
    </section>
  );
}
