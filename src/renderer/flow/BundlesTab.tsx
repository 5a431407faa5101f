import { ClipboardCheck } from 'lucide-react';
import type { FlowView } from '../../main/api/views';
import { useQuery } from '../engine/useQuery';
import { select, useSelectedKey } from '../state/navigation';
import { Empty, Loaded } from '../ui/Notice';
import { Split } from '../ui/Split';
import { Glyph } from '../ui/Status';
import { VirtualList } from '../ui/VirtualList';
import { EvidenceForm } from './EvidenceForm';
import { PlanForm } from './PlanForm';
import { VerdictHead } from './VerdictHead';
import { FLOW_VERDICTS } from './words';

export function BundlesTab() {
  return <Loaded query={useQuery('flow.get', {})}>{(view) => <Bundles view={view} />}</Loaded>;
}

function Bundles({ view: { criteria, types, hasJudge } }: { view: FlowView }) {
  const selected = useSelectedKey();
  const chosen = criteria.find(({ key }) => key === selected) ?? criteria[0];
  if (!chosen)
    return (
      <Empty icon={ClipboardCheck} title="No goal is open">
        <p>
          Goals are read from <code>.flow/goals/</code>, and bundles from <code>.decisions/</code>.
        </p>
      </Empty>
    );
  const firsts = new Set(criteria.filter((one, at) => one.issue !== criteria[at - 1]?.issue));
  const list = (
    <VirtualList
      label="Criteria of flow"
      items={criteria}
      isChosen={(one) => one === chosen}
      onChoose={({ key }) => select(key)}
      headingOf={(one) => firsts.has(one) && <p className="caption criteria-group">{one.issue}</p>}
    >
      {({ id, text, verdict }) => (
        <>
          <Glyph look={FLOW_VERDICTS[verdict]} />
          <span className="visually-hidden">{FLOW_VERDICTS[verdict].label}</span>
          <span className="id">{id}</span>
          <span className="truncate" title={text}>
            {text}
          </span>
        </>
      )}
    </VirtualList>
  );
  return (
    <Split side={list} narrow>
      <div key={chosen.key} className="page method-page stack">
        <VerdictHead criterion={chosen} hasJudge={hasJudge} />
        <PlanForm criterion={chosen} types={types} />
        <EvidenceForm criterion={chosen} />
      </div>
    </Split>
  );
}
