import { X } from 'lucide-react';
import type { WorksheetCheck } from '../../main/api/operations/worksheet';
import { inspect } from '../state/navigation';
import { IconButton } from '../ui/IconButton';
import { Section } from '../ui/Section';
import { StateIcon } from '../ui/Status';

export const taskOf = ({ trial }: WorksheetCheck): string =>
  [trial?.steps, trial?.expected && `**Expected:** ${trial.expected}`].filter(Boolean).join('\n\n');

export function LinkedChecks({
  checks,
  onRemove,
}: {
  checks: WorksheetCheck[];
  onRemove: (link: string) => void;
}) {
  return (
    <Section title="Linked">
      <ul className="some">
        {checks.map(({ key, title, state, trial, mappedBy, link, lack }) => (
          <li key={key} className="inline">
            <button type="button" className="row grow" onClick={() => inspect(key)}>
              <StateIcon state={state} />
              <span className="lines">
                <span className="truncate">{title}</span>
                {lack && <span className="hint">{`${lack.text} ${lack.next}`}</span>}
              </span>
              {trial && <span className="tag">By hand</span>}
              {mappedBy && <span className="tag">Mapped by {mappedBy}</span>}
            </button>
            {link && (
              <IconButton icon={X} label={`Remove the link to ${title}`} onClick={() => onRemove(link)} />
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}
