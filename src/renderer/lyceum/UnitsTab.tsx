import { GitBranch } from 'lucide-react';
import { useState } from 'react';
import type { UnitView } from '../../main/api/views';
import { useQuery } from '../engine/useQuery';
import { Empty, Loaded } from '../ui/Notice';
import { Split } from '../ui/Split';
import { VirtualList } from '../ui/VirtualList';
import { UnitPage } from './UnitPage';

export function UnitsTab() {
  return <Loaded query={useQuery('units.get', {})}>{({ units }) => <Units units={units} />}</Loaded>;
}

function Units({ units }: { units: UnitView[] }) {
  const [key, setKey] = useState<string>();
  const chosen = units.find((unit) => unit.key === key) ?? units[0];
  if (!chosen)
    return (
      <Empty icon={GitBranch} title="No units of work">
        <p>
          Lyceum adds a plan under <code>lyceum/plan/</code> for each feature, bug or refactor.
        </p>
      </Empty>
    );
  const list = (
    <VirtualList
      label="Units of work"
      items={units}
      isChosen={(unit) => unit === chosen}
      onChoose={(unit) => setKey(unit.key)}
      rowHeight={50}
    >
      {({ title, type, current, open, stale }) => (
        <span className="lines">
          <span className="truncate" title={title}>
            {title}
          </span>
          <span className="hint">
            {[type, current && 'current', !open && 'closed', stale && 'stale evidence']
              .filter(Boolean)
              .join(' · ')}
          </span>
        </span>
      )}
    </VirtualList>
  );
  return (
    <Split side={list} narrow>
      <UnitPage key={chosen.key} unit={chosen} />
    </Split>
  );
}
