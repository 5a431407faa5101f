import { ChevronsDownUp } from 'lucide-react';
import type { State } from '../../main/api/views';
import { inspect } from '../state/navigation';
import { IconButton } from '../ui/IconButton';
import { SearchField } from '../ui/SearchField';
import { number } from '../words/format';
import { STATE_ORDER, STATES } from '../words/states';
import { LANES } from './lanes';
import { narrows, NO_FILTER, setFilter } from './store';
import type { TraceScene } from './useScene';

export function GraphToolbar({
  scene: { filter, matches, cells, total, lanes, lit, refold },
}: {
  scene: TraceScene;
}) {
  const drawn = cells.filter(({ node }) => node).length;

  function inspectNextMatch() {
    const keys = [...(matches ?? [])];
    const next = keys[(keys.indexOf(lit?.key ?? '') + 1) % keys.length];
    if (next) inspect(next);
  }

  return (
    <div className="toolbar">
      <h1>Trace graph</h1>
      <SearchField
        label="Search ids, titles and text"
        value={filter.search}
        onChange={(search) => setFilter({ search })}
        onEnter={inspectNextMatch}
      />
      <select
        aria-label="Filter by state"
        value={filter.state ?? ''}
        onChange={({ target }) => setFilter({ state: (target.value || undefined) as State | undefined })}
      >
        <option value="">Any state</option>
        {STATE_ORDER.map((state) => (
          <option key={state} value={state}>
            {STATES[state].label}
          </option>
        ))}
      </select>
      <select
        aria-label="Filter by lane"
        value={filter.lane ?? ''}
        onChange={({ target }) => setFilter({ lane: target.value ? Number(target.value) : undefined })}
      >
        <option value="">Any lane</option>
        {lanes.map((lane) => (
          <option key={lane} value={lane}>
            {LANES[lane]?.label}
          </option>
        ))}
      </select>
      {narrows(filter) && (
        <button type="button" className="button quiet" onClick={() => setFilter(NO_FILTER)}>
          Clear
        </button>
      )}
      <span className="toolbar-count hint grow truncate" role="status">
        {matches ? `${number(matches.size)} found` : `${number(drawn)} of ${number(total)} shown`}
      </span>
      <IconButton icon={ChevronsDownUp} label="Fold as at the start" onClick={refold} />
    </div>
  );
}
