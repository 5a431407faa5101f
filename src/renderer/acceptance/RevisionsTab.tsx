import type { AcceptanceView, ClauseStanding } from '../../main/api/operations/acceptance';
import { useQuery } from '../engine/useQuery';
import { inspect } from '../state/navigation';
import { Markdown } from '../ui/Markdown';
import { Loaded } from '../ui/Notice';
import { Section } from '../ui/Section';
import { plural } from '../words/format';
import { lookupIn } from './Clause';

export function RevisionsTab() {
  return <Loaded query={useQuery('acceptance.get', {})}>{(view) => <Revisions view={view} />}</Loaded>;
}

function Revisions({ view }: { view: AcceptanceView }) {
  const lookup = lookupIn(view);
  const { signed, notInForce } = view.history;
  return (
    <div className="page stack">
      <p className="muted">
        Each signed amendment makes a new revision, and acceptance tests must be of the current one. Compare
        shows edits to the files themselves.
      </p>
      {signed.toReversed().map(({ key, id, title, version, signedAt, isAmendment, current, clauses }) => {
        const worded = lookup.clauses(clauses).filter(({ text }) => text);
        return (
          <section key={version + key} className="card padded stack" aria-label={id}>
            <header>
              <div className="inline">
                <h2 className="grow">
                  {id}: {title}
                </h2>
                {current && (
                  <span className="tag" data-tone="blue">
                    Current
                  </span>
                )}
              </div>
              <p className="hint">
                <span className="mono">{version}</span> ·{' '}
                {signedAt ? `signed on ${signedAt.slice(0, 10)}` : 'no signing date'}
              </p>
            </header>
            {isAmendment ? (
              worded.map((clause) => (
                <Change key={clause.key} clause={clause} amended={lookup.clauses(clause.amends)} />
              ))
            ) : (
              <p>The first revision, with {plural(worded.length, 'clause')}.</p>
            )}
          </section>
        );
      })}
      {notInForce.length > 0 && (
        <Section title="Not in force, and so in no revision">
          <div className="some">
            {notInForce.map(({ key, id, title, status }) => (
              <button key={key} type="button" className="row" onClick={() => inspect(key)}>
                <span className="id">{id}</span>
                <span className="truncate grow">{title}</span>
                <span className="tag">{status ?? 'not signed'}</span>
              </button>
            ))}
          </div>
        </Section>
      )}
    </div>
  );
}

/** Side by side, since prose is never merged. */
function Change({ clause, amended }: { clause: ClauseStanding; amended: ClauseStanding[] }) {
  return (
    <div className="revision-change">
      <div className="stack tight">
        {amended.length === 0 && <p className="hint">It names no earlier clause.</p>}
        {amended.map(({ key, id, title, text }) => (
          <div key={key} className="quote">
            <p className="caption">Before: {id}</p>
            <Markdown>{text || title}</Markdown>
          </div>
        ))}
      </div>
      <div className="quote amendment">
        <p className="caption">
          {amended.length > 0 ? 'Amendment' : 'Added'}: {clause.id}
        </p>
        <Markdown>{clause.text}</Markdown>
      </div>
    </div>
  );
}
