import { useState } from 'react';
import type { Survey } from '../../main/api/operations/guide';
import { useAction } from '../engine/useAction';
import { requestRun, useRun } from '../run/store';
import { FailureNote } from '../ui/Notice';
import { WriteButton } from '../ui/WriteButton';
import { endOnGraph } from './store';

const CAVEATS = {
  committed: undefined,
  uncommitted:
    'There are uncommitted changes. Their results are shown, but a report counts only those of a commit.',
  'no-git':
    'This folder is not in a git repository. Results are shown, but a report counts only those of a commit.',
};

export function Run({ survey: { found, state, toCommit }, hasSuite }: { survey: Survey; hasSuite: boolean }) {
  const action = useAction();
  const isRunning = useRun(({ startedAt }) => startedAt !== undefined);
  const [wanted, setWanted] = useState(true);
  const mayCommit = state === 'uncommitted' && toCommit.length > 0;
  const commits = mayCommit && wanted;

  async function run() {
    if (
      commits &&
      !(await action.call('changes.commit', { files: toCommit, message: 'Set up Tracebench' })).ok
    )
      return;
    await requestRun({}, found.length > 0 ? endOnGraph : undefined);
  }
  return (
    <>
      {mayCommit && (
        <label className="inline">
          <input type="checkbox" checked={wanted} onChange={({ target }) => setWanted(target.checked)} />
          <span>First commit {toCommit.join(', ')}, so that the results count</span>
        </label>
      )}
      {!commits && CAVEATS[state] && <p className="hint">{CAVEATS[state]}</p>}
      <FailureNote failure={action.failure} />
      <div className="inline">
        <WriteButton primary disabled={!hasSuite || isRunning || action.busy} onClick={() => void run()}>
          Run and show the graph
        </WriteButton>
        <button type="button" className="button quiet" disabled={found.length === 0} onClick={endOnGraph}>
          Skip to the graph
        </button>
      </div>
    </>
  );
}
