import { ChartPie } from 'lucide-react';
import type { Coverage } from '../../main/api/views';
import { useQuery } from '../engine/useQuery';
import { Explained } from '../ui/Explained';
import { Empty, Loaded } from '../ui/Notice';
import { SearchField } from '../ui/SearchField';
import { Metrics } from './Metrics';
import { ReportBar } from './ReportBar';
import { RequirementTable } from './RequirementTable';
import { useCoverage } from './store';
import { TestList } from './TestList';
import './coverage.css';

export function CoverageView() {
  return (
    <Loaded query={useQuery('coverage.get', {})}>
      {(coverage) => (
        <div className="coverage">
          <ReportBar coverage={coverage} />
          <Metrics metrics={coverage.metrics} />
          <Listing coverage={coverage} />
        </div>
      )}
    </Loaded>
  );
}

function Listing({ coverage: { metrics, rows } }: { coverage: Coverage }) {
  const { metric: opened, search } = useCoverage();
  const metric = metrics.find(({ id }) => id === opened);
  if (rows.length === 0 && !metric) {
    return (
      <Empty icon={ChartPie} title="There is nothing to cover yet">
        <p>
          <Explained>Add a BR, an SR or a SPEC, and its statements appear here with their tests.</Explained>
        </p>
        <p>Acceptance counts the clauses and criteria of any other kind of project.</p>
      </Empty>
    );
  }
  return (
    <>
      <div className="toolbar coverage-filter">
        <h2>{metric ? `${metric.title}: what is left` : 'Requirements and their statements'}</h2>
        <p className="muted grow truncate" title={metric?.next}>
          {metric && metric.keys.length > 0 && <Explained>{metric.next}</Explained>}
        </p>
        {metric && (
          <button
            type="button"
            className="button quiet"
            onClick={() => useCoverage.setState({ metric: undefined })}
          >
            Show all
          </button>
        )}
        <SearchField
          label="Search this list"
          value={search}
          onChange={(search) => useCoverage.setState({ search })}
        />
      </div>
      {metric?.unit === 'tests' ? (
        <TestList key={opened} metric={metric} search={search} />
      ) : (
        <RequirementTable key={opened} rows={rows} metric={metric} search={search} />
      )}
    </>
  );
}
