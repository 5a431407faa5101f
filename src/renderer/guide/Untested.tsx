import { X } from 'lucide-react';
import { showAcceptanceTab } from '../acceptance/store';
import { useQuery } from '../engine/useQuery';
import { useGraph } from '../graph/store';
import { showInGraph, useSelectedKey } from '../state/navigation';
import { IconButton } from '../ui/IconButton';
import { Loaded } from '../ui/Notice';
import { VirtualList } from '../ui/VirtualList';
import { number, withinDocument } from '../words/format';
import './guide.css';

/** Where the guide ends: beside the graph, the claims that no test is linked to. */
export function Untested() {
  const query = useQuery('guide.get', {});
  const selected = useSelectedKey();
  return (
    <aside className="untested" aria-label="Claims without a test">
      <Loaded query={query}>
        {({ untested }) => (
          <>
            <header className="toolbar">
              <h2 className="grow">
                {untested.length > 0 ? `${number(untested.length)} without a test` : 'Every claim has a test'}
              </h2>
              <IconButton
                icon={X}
                label="Close the list"
                onClick={() => useGraph.setState({ listsUntested: false })}
              />
            </header>
            {untested.length > 0 && (
              <VirtualList
                label="Claims without a test"
                items={untested}
                isChosen={({ key }) => key === selected}
                onChoose={({ key }) => showInGraph(key)}
              >
                {({ id, title }) => (
                  <>
                    <span className="id truncate">{id.includes(' §') ? withinDocument(id) : id}</span>
                    <span className="grow truncate">{title}</span>
                  </>
                )}
              </VirtualList>
            )}
            <footer className="inline">
              <button type="button" className="button primary" onClick={() => showAcceptanceTab('worksheet')}>
                Open the worksheet
              </button>
              <button type="button" className="button" onClick={() => showAcceptanceTab('report')}>
                Report
              </button>
            </footer>
          </>
        )}
      </Loaded>
    </aside>
  );
}
