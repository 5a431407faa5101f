import type { ReactNode } from 'react';
import { useNavigation } from '../state/navigation';
import { ResizablePane } from './ResizablePane';
import './split.css';

const startingWidth = (narrow?: boolean) =>
  narrow ? Math.min(360, Math.max(230, innerWidth * 0.2)) : Math.min(460, Math.max(300, innerWidth * 0.26));

/** A list to choose from, beside what has been chosen. Each view remembers its own width. */
export function Split({
  side,
  narrow,
  children,
}: {
  side: ReactNode;
  narrow?: boolean;
  children: ReactNode;
}) {
  const view = useNavigation((navigation) => navigation.view);
  return (
    <div className="split">
      <ResizablePane
        label={`The ${view} list`}
        dock="left"
        initial={Math.round(startingWidth(narrow))}
        min={200}
      >
        <div className="split-side">{side}</div>
      </ResizablePane>
      <div className="split-main">{children}</div>
    </div>
  );
}
