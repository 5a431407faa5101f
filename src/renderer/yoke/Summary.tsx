import type { DraftStart } from '../../main/api/views';
import { Section } from '../ui/Section';
import { Badge } from '../ui/Status';
import { VERDICTS } from '../words/verdicts';

const ANSWERS = { yes: { ...VERDICTS.pass, label: 'Yes' }, no: { ...VERDICTS.unknown, label: 'No' } };

interface Props {
  proposal: NonNullable<DraftStart['proposal']>;
  onConfirm: (isClear: boolean) => void;
}

export function Summary({ proposal: { summary, clarity, draft }, onConfirm }: Props) {
  const isClear = clarity.every(({ clear }) => clear);
  return (
    <>
      <header>
        <h2>{draft.title}</h2>
        <p className="hint">The pre-flight passes. This is what the approved documents say.</p>
      </header>
      <section className="card method-card summary" aria-label="Summary">
        {summary.map((line, at) =>
          line.startsWith('- ') ? (
            <p key={at}>{line.slice(2)}</p>
          ) : (
            <h3 key={at} className="caption">
              {line}
            </h3>
          ),
        )}
      </section>
      <Section title="Clarity">
        {clarity.map(({ question, clear, why }) => (
          <p key={question} className="inline wrap">
            <Badge look={clear ? ANSWERS.yes : ANSWERS.no} /> {question} <span className="muted">{why}</span>
          </p>
        ))}
      </Section>
      <div>
        <button type="button" className="button primary" onClick={() => onConfirm(isClear)}>
          {isClear ? 'Confirm, and take the quick round' : 'Confirm, and take the five rounds'}
        </button>
      </div>
    </>
  );
}
