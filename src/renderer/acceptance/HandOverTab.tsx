import { useState } from 'react';
import type { PackedLog, Verification } from '../../main/api/operations/reports';
import { bytesOf } from '../engine/base64';
import { saveFile } from '../engine/save-file';
import { useAction } from '../engine/useAction';
import { useQuery } from '../engine/useQuery';
import { FailureNote, Loaded, Note } from '../ui/Notice';
import { Section } from '../ui/Section';
import { dateTime, plural } from '../words/format';
import { useAcceptance } from './store';
import { VerifyCard } from './VerifyCard';
import { EditionSelect } from './EditionSelect';

export function HandOverTab() {
  const edition = useAcceptance((state) => state.edition);
  return (
    <div className="page stack">
      <PackCard key={edition} edition={edition} />
      <VerifyCard />
    </div>
  );
}

function PackCard({ edition }: { edition: Verification['edition'] }) {
  const action = useAction();
  const [logs, setLogs] = useState<string[]>([]);
  const [manifest, setManifest] = useState<string>();
  const plan = useQuery('pack.plan', { edition, logs });

  async function save() {
    const made = await action.call('pack.make', { edition, logs });
    if (!made.ok) return;
    setManifest(made.value.manifestSha256);
    await saveFile(`hand-over${edition === 'internal' ? '-internal' : ''}.zip`, bytesOf(made.value.base64));
  }
  const toggle = (run: string) =>
    setLogs(logs.includes(run) ? logs.filter((one) => one !== run) : [...logs, run]);

  return (
    <section className="card padded stack" aria-label="Pack">
      <header className="inline">
        <div className="grow">
          <h2>A pack that the client can check</h2>
          <p className="muted">
            One zip of the report, the contract, the trials, their evidence and a manifest of hashes.{' '}
            {edition === 'client'
              ? 'It leaves out the inner contour, and states QG-2 as attested.'
              : 'It holds every artifact of the project.'}
          </p>
        </div>
        <EditionSelect />
        <button
          type="button"
          className="button primary"
          disabled={action.busy || !plan.data}
          onClick={() => void save()}
        >
          Save the pack…
        </button>
      </header>
      <Loaded query={plan}>
        {(contents) => (
          <>
            <Section title="Logs, which may hold secrets and go in only if you tick them">
              {contents.logs.length === 0 && <p className="muted">The pack rests on no run.</p>}
              {contents.logs.map((log) => (
                <LogLine
                  key={log.run}
                  log={log}
                  ticked={logs.includes(log.run)}
                  onToggle={() => toggle(log.run)}
                />
              ))}
            </Section>
            <details>
              <summary>{plural(contents.files.length, 'file')}</summary>
              <pre className="output" tabIndex={0}>
                {contents.files.join('\n')}
              </pre>
            </details>
          </>
        )}
      </Loaded>
      <FailureNote failure={action.failure} />
      {manifest && (
        <Note>
          <p>
            Send the hash of its manifest by another way, so that the client can tell this pack from any
            other:
          </p>
          <p className="mono">{manifest}</p>
        </Note>
      )}
    </section>
  );
}

function LogLine({
  log: { run, startedAt, withheld },
  ticked,
  onToggle,
}: {
  log: PackedLog;
  ticked: boolean;
  onToggle: () => void;
}) {
  return (
    <label className="inline">
      <input type="checkbox" checked={ticked} disabled={withheld !== undefined} onChange={onToggle} />
      Run <span className="mono">{run.slice(-8)}</span> of {dateTime(startedAt)}
      {withheld && <span className="hint">Left out. {withheld}</span>}
    </label>
  );
}
