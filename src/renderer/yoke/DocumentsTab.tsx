import { Stamp } from 'lucide-react';
import type { YokeView } from '../../main/api/views';
import { showCriteriaTab } from '../criteria/store';
import { useQuery } from '../engine/useQuery';
import { Empty, Loaded } from '../ui/Notice';
import { Split } from '../ui/Split';
import { VirtualList } from '../ui/VirtualList';
import { Ratification, STANDINGS } from './Ratification';
import { useYoke } from './store';

export function DocumentsTab() {
  return (
    <Loaded query={useQuery('yoke.get', {})}>{({ documents }) => <Documents documents={documents} />}</Loaded>
  );
}

function Documents({ documents }: Pick<YokeView, 'documents'>) {
  const key = useYoke(({ document }) => document);
  const chosen = documents.find((one) => one.key === key) ?? documents[0];
  if (!chosen)
    return (
      <Empty icon={Stamp} title="Nothing to ratify yet">
        <button type="button" className="button" onClick={() => showCriteriaTab('yoke-draft')}>
          Write criteria
        </button>
      </Empty>
    );
  const list = (
    <VirtualList
      label="Documents"
      items={documents}
      rowHeight={50}
      isChosen={(one) => one === chosen}
      onChoose={(one) => useYoke.setState({ document: one.key })}
    >
      {({ title, standing }) => (
        <span className="lines">
          <span className="truncate" title={title}>
            {title}
          </span>
          <span className="hint">{standing ? STANDINGS[standing.state].label : 'Legacy contract'}</span>
        </span>
      )}
    </VirtualList>
  );
  return (
    <Split side={list} narrow>
      {chosen.standing ? (
        <Ratification key={chosen.key} id={chosen.key} />
      ) : (
        <Empty icon={Stamp} title="A legacy contract is read-only">
          <p>Its scenarios and requirements are under All criteria, with the sensors that it names.</p>
        </Empty>
      )}
    </Split>
  );
}
