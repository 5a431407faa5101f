import type { ReactNode } from 'react';
import type { AuthoringView, Remaining } from '../../main/api/operations/authoring';
import { goTo } from '../state/navigation';
import { Section } from '../ui/Section';
import { plural } from '../words/format';
import { BindButton } from './BindButton';
import { few } from './words';

const STEPS: [step: keyof Remaining, verb: string, how: string][] = [
  ['regenerate', 'Regenerate', 'A test from an older revision is not admitted to the trials.'],
  ['bind', 'Bind', 'The generator never sees the bench, so it is set afterwards.'],
  ['automate', 'Automate', 'Write the code, then set automation.status and automation.location.'],
  ['promote', 'Promote', 'A draft becomes ready once it passes its gates.'],
  ['run', 'Run', 'The last run was against an older revision.'],
];

export function LeftToDo({ view }: { view: AuthoringView }) {
  const { remaining } = view;
  const steps = STEPS.filter(([step]) => remaining[step].length > 0);
  const actions: Partial<Record<keyof Remaining, ReactNode>> = {
    bind: <BindButton view={view} />,
    promote: (
      <button type="button" className="button" onClick={() => goTo('gates')}>
        Open Gates
      </button>
    ),
  };
  if (steps.length === 0) return null;
  return (
    <Section title="Left to do">
      <ol className="card authoring-todo">
        {steps.map(([step, verb, how]) => (
          <li key={step} className="inline">
            <span className="lines">
              <span>
                <strong>
                  {verb} {plural(remaining[step].length, 'AT')}
                </strong>{' '}
                <span className="muted">· {few(remaining[step])}</span>
              </span>
              <span className="hint">{how}</span>
            </span>
            {actions[step]}
          </li>
        ))}
      </ol>
    </Section>
  );
}
