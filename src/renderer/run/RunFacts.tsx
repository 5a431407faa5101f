import type { Result, RunView } from '../../main/api/views';
import { Explained } from '../ui/Explained';
import { Glyph } from '../ui/Status';
import { duration, number } from '../words/format';
import { PART_OUTCOMES, RUN_OUTCOMES, SUITE_LEVEL, VOIDED } from '../words/runs';
import { RESULTS, type Look } from '../words/states';
import './run.css';

export const outcomeOf = (run: RunView): Look => (run.voided ? VOIDED : RUN_OUTCOMES[run.outcome]);

export function RunCounts({
  run,
  open,
  onOpen,
}: {
  run: RunView;
  open?: Result;
  onOpen: (result: Result) => void;
}) {
  const results = (Object.keys(RESULTS) as Result[]).filter((result) => run.counts[result]);
  if (results.length === 0) return <p className="muted">It gave no results for any check.</p>;
  return (
    <div className="inline wrap">
      {results.map((result) => (
        <button
          key={result}
          type="button"
          className="button small run-count"
          aria-current={result === open}
          onClick={() => onOpen(result)}
        >
          <Glyph look={RESULTS[result]} size={13} />
          {number(run.counts[result] ?? 0)} {RESULTS[result].label.toLowerCase()}
        </button>
      ))}
      {run.suiteLevel && <Term term={SUITE_LEVEL} />}
    </div>
  );
}

export function GateEvidence({ run }: { run: RunView }) {
  return (
    <div className="hint">
      <p title="A gate is a verdict such as “can we deliver?”. It relies only on a whole, finished run of committed code.">
        {run.gateEvidence ? 'This run counts as gate evidence.' : 'This run is not gate evidence:'}
      </p>
      <Objections run={run} />
    </div>
  );
}

export function Objections({ run }: { run: RunView }) {
  return (
    <ul className="bullets">
      {run.reasons.map((reason) => (
        <li key={reason}>
          <Explained>{reason}</Explained>
        </li>
      ))}
    </ul>
  );
}

export function Term({ term }: { term: { label: string; meaning: string } }) {
  return (
    <span className="tag" title={term.meaning}>
      {term.label}
    </span>
  );
}

/** One suite of a run, or one shard. */
export function PartLine({ part }: { part: RunView['parts'][number] }) {
  const { name, outcome, exitCode, durationMs, suiteLevel, notRun } = part;
  const look = PART_OUTCOMES[outcome];
  return (
    <div className="inline">
      <Glyph look={look} />
      <strong className="truncate">{name}</strong>
      <span className="muted grow truncate" title={notRun}>
        {look.label}
        {!notRun && exitCode !== null && `, exit code ${exitCode}`}
      </span>
      {suiteLevel && <Term term={SUITE_LEVEL} />}
      {(outcome !== 'stopped' || durationMs > 0) && <span className="run-time">{duration(durationMs)}</span>}
    </div>
  );
}
