import { useState, type SubmitEvent } from 'react';
import type { AnswerField, FlowCriterionView } from '../../main/api/views';
import { useAction } from '../engine/useAction';
import { TextField } from '../ui/Fields';
import { FailureNote } from '../ui/Notice';
import { Section } from '../ui/Section';
import { WriteButton } from '../ui/WriteButton';
import { AttachDialog } from './AttachDialog';
import { useFormEdits } from './store';

const HINTS: Partial<Record<AnswerField, string>> = {
  notTested:
    'Inputs, environments and loads that this evidence leaves out. Blank fails, and “N/A” is refused.',
  limitations: 'How it could mislead though it looks good, such as a mocked service.',
  negative: 'The bad inputs that it shows to be refused. “none” is an answer, and a gap.',
};

export function EvidenceForm({ criterion }: { criterion: FlowCriterionView }) {
  const { key, answers, output, screenshots } = criterion;
  const { edits, set, clear } = useFormEdits(`${key} evidence`);
  const [attaching, setAttaching] = useState(false);
  const action = useAction();
  async function save(event: SubmitEvent) {
    event.preventDefault();
    if ((await action.call('bundle.write', { id: key, answers: edits })).ok) clear();
  }
  return (
    <>
      <form className="card method-card stack" aria-label="Evidence" onSubmit={(event) => void save(event)}>
        <h3>Evidence</h3>
        <Section title="Output on today’s code">
          {output === undefined ? (
            <p className="muted">Its command has not been run here on this code.</p>
          ) : (
            <pre className="output" tabIndex={0}>
              {output || '(no output)'}
            </pre>
          )}
        </Section>
        {screenshots.length > 0 && (
          <Section title="Screenshots">
            {screenshots.map(({ path, viewport, observed }) => (
              <p key={path}>
                <code>{path}</code>{' '}
                <span className="muted">{[viewport, observed].filter(Boolean).join(' · ')}</span>
              </p>
            ))}
          </Section>
        )}
        {answers.map(({ field, heading, text }) => (
          <TextField
            key={field}
            label={heading}
            rows={2}
            hint={HINTS[field]}
            value={edits[field] ?? text}
            onChange={set(field)}
          />
        ))}
        <FailureNote failure={action.failure} />
        <div className="inline">
          <WriteButton primary disabled={action.busy}>
            Write the bundle
          </WriteButton>
          <WriteButton onClick={() => setAttaching(true)}>Attach a screenshot…</WriteButton>
        </div>
      </form>
      {attaching && <AttachDialog criterion={criterion} onClose={() => setAttaching(false)} />}
    </>
  );
}
