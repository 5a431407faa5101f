import { useState } from 'react';
import type { ProposedChange } from '../../main/api/operations/authoring';
import { DiffView } from '../code/DiffView';
import { Split } from '../ui/Split';
import { VirtualList } from '../ui/VirtualList';
import { counted } from '../words/format';
import { FATES } from './words';

const ROW_HEIGHT = 48;

export function Changes({ changes }: { changes: ProposedChange[] }) {
  const [wanted, setWanted] = useState<string>();
  const shown = changes.find(({ file }) => file === wanted) ?? changes[0];

  function headingOf(change: ProposedChange) {
    const alike = changes.filter(({ fate }) => fate === change.fate);
    return (
      change === alike[0] && (
        <h3 className="caption authoring-group">{counted(FATES[change.fate], alike.length)}</h3>
      )
    );
  }

  const list = (
    <VirtualList
      label="Changes"
      items={changes}
      rowHeight={ROW_HEIGHT}
      headingOf={headingOf}
      isChosen={(change) => change === shown}
      onChoose={({ file }) => setWanted(file)}
    >
      {({ id, title, clauses, fate }) => (
        <span className="lines">
          <span className="truncate" title={title}>
            <span className="visually-hidden">{FATES[fate]}: </span>
            <span className="id">{id}</span> {title}
          </span>
          <span className="hint truncate">{clauses.join(', ')}</span>
        </span>
      )}
    </VirtualList>
  );
  return (
    <Split side={list}>
      {shown && <DiffView key={shown.file} file={shown.file} before={shown.before} after={shown.after} />}
    </Split>
  );
}
