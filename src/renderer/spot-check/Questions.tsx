import { ArrowRight } from 'lucide-react';
import { useId } from 'react';
import type { Answer, SpotCheckDraw, SpotCheckPick } from '../../main/api/views';
import { Explained } from '../ui/Explained';
import { BLANK_DRAFT, needsIssue } from './review';
import { editDraft, review, useDrafts } from './store';
import { Select } from '../ui/Select';
import { KEYS } from './keys';

const ANSWERS: [Answer, string][] = [
  ['yes', 'Yes'],
  ['no', 'No'],
  ['not-applicable', 'Not applicable'],
];

export function Questions({
  draw: { questions, sample, patterns },
  pick,
}: {
  draw: SpotCheckDraw;
  pick: SpotCheckPick;
}) {
  const prefix = useId();
  const draft = useDrafts(sample).get(pick.key) ?? BLANK_DRAFT;
  const next = sample[sample.indexOf(pick) + 1];
  const required = needsIssue(draft);
  return (
    <div className="spot-check-questions">
      {questions.map(({ id, text }) => (
        <div key={id} className="inline" role="radiogroup" aria-labelledby={prefix + id}>
          <p id={prefix + id} className="grow">
            <Explained>{text}</Explained>
          </p>
          <div className="answers">
            {ANSWERS.map(([answer, label]) => (
              <label key={answer} data-answer={answer}>
                <input
                  type="radio"
                  name={prefix + id}
                  checked={draft.answers[id] === answer}
                  onChange={() =>
                    editDraft(pick, ({ answers }) => ({ answers: { ...answers, [id]: answer } }))
                  }
                />
                {label}
              </label>
            ))}
          </div>
        </div>
      ))}
      <div className="spot-check-issue inline">
        <label className="inline grow">
          <span className="muted">Issue</span>
          <input
            className="grow"
            maxLength={4096}
            aria-invalid={required && !draft.issue.trim()}
            placeholder={
              required
                ? 'A “no” needs an issue: what is wrong with this test?'
                : 'Optional, unless an answer is “no”'
            }
            value={draft.issue}
            onChange={({ target }) => editDraft(pick, () => ({ issue: target.value }))}
            onKeyDown={({ key, currentTarget }) => ['Enter', 'Escape'].includes(key) && currentTarget.blur()}
          />
        </label>
        {draft.issue.trim() && (
          <Select
            label="Kind of fault"
            options={patterns.map(({ pattern, label }) => [pattern, label] as const)}
            value={draft.pattern ?? questions.find(({ id }) => draft.answers[id] === 'no')?.id ?? 'other'}
            onChange={(pattern) => editDraft(pick, () => ({ pattern }))}
          />
        )}
        <button type="button" className="button" disabled={!next} onClick={() => next && review(next.key)}>
          Next test <ArrowRight size={14} aria-hidden />
        </button>
      </div>
      <p className="hint inline wrap spot-check-keys">
        {KEYS.map(([keys, does]) => (
          <span key={keys}>
            <kbd>{keys}</kbd> {does}
          </span>
        ))}
      </p>
    </div>
  );
}
