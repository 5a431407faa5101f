import type { GatesView } from '../../main/api/views';
import { useQuery } from '../engine/useQuery';
import { Explained, Id } from '../ui/Explained';
import { Loaded } from '../ui/Notice';
import { Split } from '../ui/Split';
import { Badge } from '../ui/Status';
import { VirtualList } from '../ui/VirtualList';
import { VERDICTS } from '../words/verdicts';
import { GateReport } from './GateReport';
import { useGates } from './store';
import { gateName, gateTitle } from './words';

export function ProjectGates({ gates }: Pick<GatesView, 'gates'>) {
  const inTheWay = gates.find(({ verdict, optional }) => verdict !== 'pass' && !optional);
  const shown = useGates(({ gate }) => gate) ?? inTheWay?.gate ?? 'release';
  const list = (
    <VirtualList
      label="Gates"
      items={gates}
      isChosen={({ gate }) => gate === shown}
      onChoose={({ gate }) => useGates.setState({ gate })}
    >
      {({ gate, title, verdict, summary, optional }) => (
        <span className="lines gate-row">
          <span className="inline">
            <span className="truncate grow">
              <Id>{gateName(gate)}</Id> {gateTitle(gate, title)}
            </span>
            {optional && (
              <span className="tag" title="The manifest does not require this gate">
                Optional
              </span>
            )}
            <Badge look={VERDICTS[verdict]} />
          </span>
          <span className="hint">
            <Explained>{summary}</Explained>
          </span>
        </span>
      )}
    </VirtualList>
  );
  return (
    <Split side={list}>
      <ProjectGate key={shown} gate={shown} />
    </Split>
  );
}

function ProjectGate({ gate }: { gate: GatesView['gates'][number]['gate'] }) {
  return (
    <Loaded query={useQuery('gate.check', { gate })}>
      {(result) => (
        <div className="page" tabIndex={0}>
          <GateReport result={result} />
        </div>
      )}
    </Loaded>
  );
}
