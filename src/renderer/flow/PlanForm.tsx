import type { SubmitEvent } from 'react';
import type { FlowCriterionView, FlowView } from '../../main/api/views';
import { useAction } from '../engine/useAction';
import { TextField } from '../ui/Fields';
import { FailureNote } from '../ui/Notice';
import { WriteButton } from '../ui/WriteButton';
import { useFormEdits } from './store';

const IN_GOAL = 'The goal file sets this.';

export function PlanForm({ criterion, types }: { criterion: FlowCriterionView; types: FlowView['types'] }) {
  const { key, plan, fixed, suggested, unplanned, nonGoals, prose } = criterion;
  const { edits, set, clear } = useFormEdits(`${key} plan`);
  const action = useAction();
  const type = types.find((one) => one === edits.type) ?? plan.type ?? suggested.type;
  const field = (name: 'command' | 'expected' | 'notPromised', hint?: string) => ({
    value: edits[name] ?? plan[name] ?? '',
    onChange: set(name),
    readOnly: fixed.includes(name),
    hint: fixed.includes(name) ? IN_GOAL : hint,
  });
  async function save(event: SubmitEvent) {
    event.preventDefault();
    if ((await action.call('flow.plan', { id: key, ...edits, type })).ok) clear();
  }

  const signals = suggested.signals.map((word) => `“${word}”`).join(', ');
  const expectedHint =
    prose.length > 0
      ? `A person or the judge must check: ${prose.join('; ')}.`
      : 'A machine can check an exit code and quoted text, as in: exits 0 and prints "3 passed".';
  return (
    <form className="card method-card stack" aria-label="Plan" onSubmit={(event) => void save(event)}>
      <div className="inline">
        <h3 className="grow">Plan</h3>
        {unplanned.length > 0 && (
          <span className="tag" data-tone="amber">
            Blocks: no {unplanned.join(', no ')}
          </span>
        )}
      </div>
      <div className="field">
        <label className="field">
          <span>Type</span>
          <select
            value={type}
            disabled={fixed.includes('type')}
            onChange={({ target }) => set('type')(target.value)}
          >
            {types.map((one) => (
              <option key={one}>{one}</option>
            ))}
          </select>
        </label>
        <p className="hint">
          Suggested: {suggested.type}, {signals ? `from ${signals}` : 'for want of a signal word'}.
        </p>
      </div>
      <TextField
        label="Verification command"
        mono
        rows={plan.command?.includes('\n') ? 3 : undefined}
        {...field('command')}
      />
      <TextField label="Expected evidence" {...field('expected', expectedHint)} />
      <TextField
        label="Does not promise"
        {...field(
          'notPromised',
          nonGoals.length > 0 ? `Inherited from the goal: ${nonGoals.join(' ')}` : undefined,
        )}
      />
      <FailureNote failure={action.failure} />
      <div>
        <WriteButton disabled={action.busy || (Object.keys(edits).length === 0 && plan.type !== undefined)}>
          Save the plan
        </WriteButton>
      </div>
    </form>
  );
}
