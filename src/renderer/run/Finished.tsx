import { useState } from 'react';
import type { Result, RunReport } from '../../main/api/views';
import { NoteButton } from '../runs/NoteDialog';
import { ResultLine } from '../runs/ResultLine';
import { rowsOf } from '../runs/rows';
import { openRun } from '../runs/store';
import { inspect } from '../state/navigation';
import { FindingButtons } from '../ui/FindingButtons';
import { Some } from '../ui/Some';
import { Badge } from '../ui/Status';
import { dateTime, duration } from '../words/format';
import { Bookkeeping } from './Bookkeeping';
import { Header } from './Header';
import { GateEvidence, outcomeOf, PartLine, RunCounts } from './RunFacts';
import { RunLog } from './RunLog';

export function Finished({ report, log }: { report: RunReport; log: string }) {
  const { run, findings, bookkeeping, gate } = report;
  const [open, setOpen] = useState<Result>('fail');
  const ending = run.exitCode === null ? 'no exit code' : `exit code ${run.exitCode}`;
  return (
    <>
      <Header>
        <span role="status">
          <Badge look={outcomeOf(run)} />
        </span>
        <span className="mono muted truncate grow" title={`Log: ${run.log}`}>
          {run.command}
        </span>
        <span className="run-time">
          {dateTime(run.startedAt)} · {duration(run.durationMs)} · {ending}
        </span>
        <NoteButton detail={report} />
        <button type="button" className="button small" onClick={() => openRun(run.id)}>
          Open in history
        </button>
      </Header>
      <div className="run-body">
        <div className="run-summary stack tight">
          <RunCounts run={run} open={open} onOpen={setOpen} />
          {run.parts.length > 1 && run.parts.map((part, index) => <PartLine key={index} part={part} />)}
          {(gate?.gate !== 'repro' || run.selection !== 'test') && <GateEvidence run={run} />}
          {gate && (
            <p role="status">
              <strong>
                The {gate.gate} gate of {gate.unit} is {gate.cleared ? 'cleared' : 'not cleared'}.
              </strong>{' '}
              <span className="muted">{gate.reasons.join(' ')}</span>
            </p>
          )}
          {bookkeeping && <Bookkeeping {...bookkeeping} />}
          {findings.length > 0 && <FindingButtons findings={findings} />}
          <Some items={rowsOf(report).filter(({ result }) => result === open)}>
            {(row) => (
              <button type="button" className="row" disabled={row.untraced} onClick={() => inspect(row.key)}>
                <ResultLine row={row} />
              </button>
            )}
          </Some>
        </div>
        <RunLog text={log} />
      </div>
    </>
  );
}
