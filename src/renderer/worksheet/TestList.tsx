import type { Suggestion, WorksheetCheck } from '../../main/api/operations/worksheet';
import { WriteButton } from '../ui/WriteButton';
import { place } from '../words/format';

interface Props {
  tests: Suggestion[];
  linked: WorksheetCheck[];
  onLink: (location: string) => unknown;
}

/** Each shows its code, since a name alone is a poor reason to vouch for a test. */
export function TestList({ tests, linked, onLink }: Props) {
  return (
    <ol className="stack tight">
      {tests.map((test, at) => (
        <li key={test.location} className="card worksheet-test">
          <details open={at === 0} className="grow">
            <summary>
              <strong>{test.title}</strong>
              <span className="hint">
                {place(test)} · shares {test.shared.join(', ')}
              </span>
            </summary>
            <pre className="output" tabIndex={0}>
              {test.code}
            </pre>
          </details>
          {linked.some(({ location }) => location === test.location) ? (
            <span className="tag">Linked</span>
          ) : (
            <WriteButton onClick={() => onLink(test.location)}>
              Link <kbd aria-hidden>{at + 1}</kbd>
            </WriteButton>
          )}
        </li>
      ))}
    </ol>
  );
}
