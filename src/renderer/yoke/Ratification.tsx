import { useState } from 'react';
import type { Decision, RatificationView } from '../../main/api/views';
import { useQuery } from '../engine/useQuery';
import { Markdown } from '../ui/Markdown';
import { Loaded, Note } from '../ui/Notice';
import { Section } from '../ui/Section';
import { Badge } from '../ui/Status';
import { WriteButton } from '../ui/WriteButton';
import { VERDICTS } from '../words/verdicts';
import { DecisionDialog, DECISIONS } from './DecisionDialog';

export const STANDINGS = {
  draft: { ...VERDICTS.unknown, label: 'Draft' },
  ratified: { ...VERDICTS.pass, label: 'Ratified' },
  changed: { ...VERDICTS.fail, label: 'Changed since ratified' },
  unconfirmed: { ...VERDICTS.unknown, label: 'Unconfirmed' },
  revise: { ...VERDICTS.unknown, label: 'To be revised' },
  rejected: { ...VERDICTS.fail, label: 'Rejected' },
};

export function Ratification({ id }: { id: string }) {
  return <Loaded query={useQuery('ratification.get', { id })}>{(view) => <Page view={view} />}</Loaded>;
}

function Page({ view }: { view: RatificationView }) {
  const { title, text, standing, blockers } = view;
  return (
    <div className="page method-page stack">
      <header className="inline">
        <div className="grow">
          <h2>{title}</h2>
          <p className="hint">{standing.text}</p>
        </div>
        <Badge look={STANDINGS[standing.state]} />
      </header>
      <div className="card method-card">
        <div className="document" tabIndex={0} role="region" aria-label="The document">
          <Markdown>{text.slice(Math.max(0, text.search(/^## /m)))}</Markdown>
        </div>
      </div>
      {blockers.length > 0 ? (
        <Note tone="amber">
          <strong>Ratification is not offered until this is settled.</strong>
          <ul className="bullets">
            {blockers.map(({ message }) => (
              <li key={message}>{message}</li>
            ))}
          </ul>
        </Note>
      ) : (
        <Offer view={view} />
      )}
    </div>
  );
}

function Offer({ view }: { view: RatificationView }) {
  // What is decided on is the text that was shown, though the file may change meanwhile.
  const [deciding, setDeciding] = useState<{ decision: Decision; shown: RatificationView }>();
  const { statement, openQuestions, standing } = view;
  const offered = (Object.keys(DECISIONS) as Decision[]).filter(
    (one) => standing.state !== 'ratified' || !one.startsWith('approve'),
  );
  return (
    <>
      <Section title="Binding statement">
        <p className="quote">{statement}</p>
      </Section>
      <Section title="Open questions">
        {openQuestions.length === 0 && <p>None.</p>}
        {openQuestions.map(({ text, line }) => (
          <p key={line}>
            <span className="muted">Line {line}:</span> {text}
          </p>
        ))}
      </Section>
      <div className="inline wrap">
        {offered.map((decision) => (
          <WriteButton key={decision} onClick={() => setDeciding({ decision, shown: view })}>
            {DECISIONS[decision]}…
          </WriteButton>
        ))}
      </div>
      {deciding && <DecisionDialog {...deciding} onClose={() => setDeciding(undefined)} />}
    </>
  );
}
