import { FileQuestionMark } from 'lucide-react';
import { useEffect } from 'react';
import type { ClauseTriage, Route } from '../../main/api/views';
import { useQuery } from '../engine/useQuery';
import { useNavigation } from '../state/navigation';
import { Explained, Id } from '../ui/Explained';
import { Empty, Loaded } from '../ui/Notice';
import { VirtualList } from '../ui/VirtualList';
import { ROUTE_ORDER, ROUTES } from '../words/routes';
import { ClauseDiagnosis } from './ClauseDiagnosis';
import { Matrix } from './Matrix';
import { showInTriage, useTriage } from './store';
import './triage.css';
import { TabbedView } from '../ui/TabbedView';
import { counted } from '../words/format';
import { Queue } from './Queue';

export function TriageView() {
  const tab = useTriage((state) => state.tab);
  const queue = useQuery('queue.get', {});
  const failures = queue.data?.groups.reduce((sum, group) => sum + group.failures.length, 0);
  const tabs = [
    { id: 'queue' as const, label: counted('Queue', failures) },
    { id: 'clauses' as const, label: 'By clause' },
  ];
  return (
    <TabbedView label="Triage" tabs={tabs} current={tab} onChange={(id) => useTriage.setState({ tab: id })}>
      {tab === 'queue' ? (
        <Loaded query={queue}>{({ groups }) => <Queue groups={groups} />}</Loaded>
      ) : (
        <ByClause />
      )}
    </TabbedView>
  );
}

function ByClause() {
  return (
    <Loaded query={useQuery('triage.get', {})}>
      {({ clauses }) =>
        clauses.length > 0 ? (
          <Triage clauses={clauses} />
        ) : (
          <Empty icon={FileQuestionMark} title="There are no contract clauses">
            <p>
              <Explained>
                Triage goes clause by clause. Add the contract (TZ) with numbered sections, such as `## §2.1
                Refunds`.
              </Explained>
            </p>
          </Empty>
        )
      }
    </Loaded>
  );
}

function Triage({ clauses }: { clauses: ClauseTriage[] }) {
  const wanted = useTriage();
  const clausesOn = (route: Route) =>
    clauses.filter((clause) => clause.route === route && !clause.summarises);
  const selection = useNavigation((navigation) => navigation.selection);
  const selected =
    selection === wanted.overruled ? undefined : clauses.find(({ key }) => key === selection?.key);
  const chosen = selected ?? clauses.find(({ key }) => key === wanted.clause);
  const route =
    chosen?.route ?? wanted.route ?? ROUTE_ORDER.find((each) => clausesOn(each).length > 0) ?? 'undetermined';
  const listed = clausesOn(route);
  const shown = chosen ?? listed[0];
  const { label, meaning, icon } = ROUTES[route];

  // The clause stays when the selection moves on to one of its tests.
  useEffect(() => {
    if (selected) useTriage.setState({ clause: selected.key });
  }, [selected]);

  return (
    <div className="triage">
      <div className="triage-side">
        <Matrix clausesOn={clausesOn} current={route} first={clauses[0]?.clause ?? ''} />
        <h2 className="caption">Clauses: {label.toLowerCase()}</h2>
        {listed.length > 0 && (
          <VirtualList
            key={route}
            label={`Clauses: ${label}`}
            items={listed}
            isChosen={(clause) => clause === shown}
            onChoose={({ key }) => showInTriage(key)}
          >
            {({ clause, title }) => (
              <>
                <Id>{clause}</Id>
                <span className="truncate" title={title}>
                  {title}
                </span>
              </>
            )}
          </VirtualList>
        )}
      </div>
      {shown ? (
        <ClauseDiagnosis key={shown.key} clause={shown} />
      ) : (
        <Empty icon={icon} title="No clause is in this cell">
          <p>Clauses come here when {meaning.toLowerCase()} Choose another cell.</p>
        </Empty>
      )}
    </div>
  );
}
