import { memo, useState } from 'react';
import type { AcceptanceView, ClauseStanding, TrialStanding } from '../../main/api/operations/acceptance';
import { inspect, select } from '../state/navigation';
import { Markdown } from '../ui/Markdown';
import { Badge, Glyph } from '../ui/Status';
import { WriteButton } from '../ui/WriteButton';
import { dateTime } from '../words/format';
import { BASES } from '../words/states';
import { ReasonDialog } from './ReasonDialog';
import { BARS, GAPS, lookOf, OUTCOMES } from './words';

export function lookupIn({ documents, trials }: AcceptanceView) {
  const byKey = <T extends { key: string }>(items: T[]) => {
    const known = new Map(items.map((item) => [item.key, item]));
    return (keys: string[]) => keys.flatMap((key) => known.get(key) ?? []);
  };
  return { clauses: byKey(documents.flatMap(({ clauses }) => clauses)), trials: byKey(trials) };
}

interface Props {
  clause: ClauseStanding;
  lookup: ReturnType<typeof lookupIn>;
  current: boolean;
}

export const Clause = memo(function Clause({ clause, lookup, current }: Props) {
  const { id, number, title, text, depth, outcome, gaps, after } = clause;
  return (
    <article className="clause stack tight" aria-label={id} aria-current={current} data-depth={depth}>
      <header className="inline">
        <h3 className="grow">
          {number} {title}
        </h3>
        {outcome && <Badge look={OUTCOMES[outcome]} />}
      </header>
      {text && <Markdown>{text}</Markdown>}
      {lookup.clauses(clause.amends).map((amended) => (
        <p key={amended.key} className="hint">
          Amends <ClauseLink clause={amended} />
        </p>
      ))}
      {lookup.clauses(clause.amendments).map((amendment) => (
        <div key={amendment.key} className="quote amendment">
          <p className="hint">
            Amended by <ClauseLink clause={amendment} />
          </p>
          <Markdown>{amendment.text}</Markdown>
        </div>
      ))}
      {clause.trials.length > 0 && (
        <ul className="some">
          {lookup.trials(clause.trials).map((trial) => (
            <TrialLine key={trial.key} trial={trial} />
          ))}
        </ul>
      )}
      {(gaps.length > 0 || clause.exemption) && <Untested clause={clause} />}
      {after && <p className="hint">This text is in no numbered clause, so no trial tests it.</p>}
      {after && <Markdown>{after}</Markdown>}
    </article>
  );
});

const ClauseLink = ({ clause: { key, id } }: { clause: ClauseStanding }) => (
  <button type="button" className="link" onClick={() => select(key)}>
    {id}
  </button>
);

function TrialLine({ trial }: { trial: TrialStanding }) {
  const { key, id, title, negative, basis, date, outcome, bars, reasons, mappedBy } = trial;
  const look = lookOf(trial);
  const [why] =
    outcome === 'untested' || outcome === 'stale' ? [...bars.map((bar) => BARS[bar]), ...reasons] : [];
  return (
    <li>
      <button type="button" className="row" onClick={() => inspect(key)}>
        <Glyph look={look} />
        <span className="id">{id}</span>
        <span className="lines">
          <span className="truncate">
            {title} {negative && <span className="hint">(negative)</span>}{' '}
            {mappedBy && <span className="hint">(mapped by {mappedBy})</span>}
          </span>
          {why && <span className="hint">{why}</span>}
        </span>
        <span className="hint" title={date && dateTime(date)}>
          {look.label}
        </span>
        {basis && basis !== outcome && <span className="tag">{BASES[basis].label}</span>}
      </button>
    </li>
  );
}

function Untested({ clause: { key, id, gaps, exemption, needsPair, trials } }: { clause: ClauseStanding }) {
  const [asking, setAsking] = useState(false);
  const withdraw = exemption !== undefined;
  return (
    <div className="inline">
      <p className="muted grow">
        {exemption
          ? `${exemption.reason} (${exemption.by}, ${dateTime(exemption.at)})`
          : gaps.map((gap) => GAPS[gap]).join(' ')}
      </p>
      {(withdraw || (needsPair && trials.length === 0)) && (
        <WriteButton onClick={() => setAsking(true)}>
          {withdraw ? 'Take back…' : 'Nothing to test…'}
        </WriteButton>
      )}
      {asking && (
        <ReasonDialog
          title={withdraw ? `${id} needs tests again` : `${id} has nothing to test`}
          verb={withdraw ? 'Take back' : 'Mark'}
          operation="clause.nothing-to-test"
          about={{ id: key, withdraw }}
          onClose={() => setAsking(false)}
        >
          {withdraw
            ? 'The release gate will ask for its trials.'
            : 'For context or a definition. The report prints your reason and your name, and the mark lapses if the clause is reworded or amended.'}
        </ReasonDialog>
      )}
    </div>
  );
}
