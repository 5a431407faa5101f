import type { RunView } from '../../main/api/views';
import { useQuery } from '../engine/useQuery';
import { GateEvidence, outcomeOf } from '../run/RunFacts';
import { RunLog } from '../run/RunLog';
import { Loaded } from '../ui/Notice';
import { Badge } from '../ui/Status';
import { Tabs } from '../ui/Tabs';
import { STATES } from '../words/states';
import { Changes } from './Changes';
import { NoteButton } from './NoteDialog';
import { Record } from './Record';
import { Results } from './Results';
import { useRuns } from './store';
import { useLogText } from './useLogText';
import { VoidButton } from './VoidDialog';

export function RunPage({ run, runs }: { run: RunView; runs: RunView[] }) {
  const page = useRuns((state) => state.page);
  const answer = useQuery('run.get', { id: run.id });
  // One run's results must never stand under another's name.
  const query = answer.pending ? { pending: true } : answer;
  return (
    <article className="run-page" aria-label={`Run ${run.shortId}`}>
      <div className="stack tight">
        <div className="inline wrap">
          <Badge look={outcomeOf(run)} />
          <h2 className="truncate">{run.title}</h2>
          <span className="mono muted">{run.shortId}</span>
          {query.data?.codeChanged && <Badge look={STATES.stale} />}
          <span className="grow" />
          {query.data && <NoteButton detail={query.data} />}
          {!run.voided && run.outcome !== 'interrupted' && <VoidButton key={run.id} run={run} />}
        </div>
        <GateEvidence run={run} />
      </div>
      <Tabs
        label="About this run"
        tabs={[
          { id: 'results', label: 'Results' },
          { id: 'changes', label: 'Compare' },
          { id: 'record', label: 'Record' },
          { id: 'log', label: 'Log' },
        ]}
        current={page}
        onChange={(id) => useRuns.setState({ page: id })}
      >
        {page === 'results' && <Loaded query={query}>{(detail) => <Results detail={detail} />}</Loaded>}
        {page === 'changes' && <Changes key={run.id} run={run} runs={runs} />}
        {page === 'record' && <Record run={run} logFile={query.data?.logFile} />}
        {page === 'log' && <StoredLog key={run.id} id={run.id} />}
      </Tabs>
    </article>
  );
}

const StoredLog = ({ id }: { id: string }) => <RunLog text={useLogText(id)} />;
