import { useState, type SubmitEvent } from 'react';
import type { GateResult, UnitView } from '../../main/api/views';
import { useAction } from '../engine/useAction';
import { useQuery } from '../engine/useQuery';
import { GateReport } from '../gates/GateReport';
import { RunButton } from '../run/RunButton';
import { requestRepro, useRun } from '../run/store';
import { inspect } from '../state/navigation';
import { TextField } from '../ui/Fields';
import { Loaded, Note } from '../ui/Notice';
import { Section } from '../ui/Section';
import { SignedDialog } from '../ui/SignedDialog';
import { WriteButton } from '../ui/WriteButton';
import { dateTime } from '../words/format';

export function UnitPage({ unit }: { unit: UnitView }) {
  const { key, id, title, status, gate, gates, current, open, stale, unapproved, claims, events } = unit;
  const [approving, setApproving] = useState(false);
  const needsRepro = current && gates.some((one) => one.gate === 'repro' && one.verdict !== 'pass');
  return (
    <div className="page method-page stack" tabIndex={0}>
      <header className="inline">
        <div className="grow">
          <h2>{title}</h2>
          <p className="hint">
            {id} · Its plan says: {status ?? 'no status'}, at {gate ?? 'no gate'}
          </p>
        </div>
        {unapproved.length > 0 && (
          <WriteButton onClick={() => setApproving(true)}>Approve test changes…</WriteButton>
        )}
        {current && !needsRepro && <RunButton>Run the suite</RunButton>}
      </header>
      {stale && (
        <Note tone="amber">
          The code has changed since this unit was verified. It cannot close until a new run passes.
        </Note>
      )}
      {needsRepro && <ReproForm />}
      {(open || current) && gates.map((one) => <UnitGate key={one.gate} gate={one.gate} unit={key} />)}
      {claims.length > 0 && (
        <Section title="Criteria that it claims">
          <div className="inline wrap">
            {claims.map((claim) => (
              <button
                key={claim.key}
                type="button"
                className="button small"
                onClick={() => inspect(claim.key)}
              >
                {claim.id}
                {claim.partial && ', in part'}
              </button>
            ))}
          </div>
        </Section>
      )}
      <History events={events} gates={gates} />
      {approving && <ApproveTests unit={unit} onClose={() => setApproving(false)} />}
    </div>
  );
}

function UnitGate({ gate, unit }: { gate: GateResult['gate']; unit: string }) {
  return (
    <Loaded query={useQuery('gate.check', { gate, id: unit })}>
      {(result) => <GateReport result={result} />}
    </Loaded>
  );
}

function History({ events, gates }: Pick<UnitView, 'events' | 'gates'>) {
  const logged = new Set(events.map(({ at }) => at));
  const entries = [
    ...events.map(({ at, type, gate, actor }) => ({
      at,
      text: [type, gate, actor && `by ${actor}`].filter(Boolean).join(' '),
    })),
    ...gates.flatMap(({ gate, clearedAt: at }) =>
      at && !logged.has(at) ? { at, text: `${gate} cleared by a run here` } : [],
    ),
  ].sort((a, b) => Date.parse(b.at) - Date.parse(a.at));
  if (entries.length === 0) return null;
  return (
    <Section title="Events and approvals">
      <ul>
        {entries.map(({ at, text }, index) => (
          <li key={index}>
            <span className="muted">{dateTime(at)}</span> {text}
          </li>
        ))}
      </ul>
    </Section>
  );
}

function ReproForm() {
  const [test, setTest] = useState('');
  const running = useRun((run) => run.startedAt !== undefined);
  function submit(event: SubmitEvent) {
    event.preventDefault();
    void requestRepro(test);
  }
  return (
    <form className="card method-card stack" aria-label="Reproduce the bug" onSubmit={submit}>
      <TextField
        required
        mono
        label="Name of the failing test"
        value={test}
        onChange={setTest}
        hint="Commit it, and nothing else, first. Once it is seen to fail, its lines are frozen."
      />
      <div>
        <WriteButton primary disabled={running}>
          Run the repro
        </WriteButton>
      </div>
    </form>
  );
}

function ApproveTests({ unit, onClose }: { unit: UnitView; onClose: () => void }) {
  const action = useAction();
  async function sign(by: string) {
    if ((await action.call('tests.approve', { id: unit.key, by })).ok) onClose();
  }
  return (
    <SignedDialog
      title="Approve test changes"
      verb="Approve"
      action={action}
      onSign={sign}
      onDismiss={onClose}
    >
      <p>As the owner, you accept these files as they are now. A further change needs approving again.</p>
      <ul className="bullets mono">
        {unit.unapproved.map((file) => (
          <li key={file}>{file}</li>
        ))}
      </ul>
    </SignedDialog>
  );
}
