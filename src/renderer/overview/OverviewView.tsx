import type { Overview } from '../../main/api/views';
import { useQuery } from '../engine/useQuery';
import { CiVerdict } from '../ingest/CiVerdict';
import { Loaded } from '../ui/Notice';
import { CountList } from './CountList';
import { LastRunCard, RoutesCard } from './Cards';
import { StateBars } from './StateBars';
import { useOverview } from './store';
import { Obstacles, Verdict } from './Verdict';
import './overview.css';

export function OverviewView() {
  const query = useQuery('overview.get', {});
  const list = useOverview((state) => state.list);
  return (
    <Loaded query={query}>
      {(overview) => (
        <>
          {list && <CountList key={JSON.stringify(list)} list={list} overview={overview} />}
          <div className="overview" hidden={list !== undefined}>
            <div className="overview-page">
              <Verdict overview={overview} />
              <CiVerdict />
              <div className="stack">
                <Obstacles obstacles={overview.obstacles} />
                <StateBars tallies={overview.tallies} />
              </div>
              <div className="stack">
                {hasRoutes(overview) && <RoutesCard routes={overview.routes} />}
                <LastRunCard run={overview.lastRun} />
              </div>
            </div>
          </div>
        </>
      )}
    </Loaded>
  );
}

/** A diagnosis weighs a clause's acceptance tests against its test cases, which criteria and mapped tests are not. */
function hasRoutes({ tallies }: Overview) {
  const roles = new Set(tallies.map(({ role }) => role));
  const isOfChecks = roles.has('criterion') || roles.has('check');
  return !isOfChecks || (roles.has('clause') && (roles.has('test') || roles.has('acceptance-test')));
}
