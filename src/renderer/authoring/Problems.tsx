import type { ReactNode } from 'react';
import type { GenerationReview } from '../../main/api/operations/authoring';
import { FindingLine } from '../ui/FindingLine';
import { Note } from '../ui/Notice';
import { Some } from '../ui/Some';
import { plural } from '../words/format';
import { few } from './words';

interface Props {
  review: GenerationReview;
}

const ProblemList = ({ review }: Props) => (
  <div role="group" aria-label="Problems" className="authoring-problems">
    <Some items={review.problems} first={50}>
      {(problem) => <FindingLine finding={problem} />}
    </Some>
  </div>
);

/** Why it cannot be applied, above the ways to try again. */
export function Problems({ review, children }: Props & { children: ReactNode }) {
  const { problems, folder } = review;
  const errors = problems.filter(({ severity }) => severity === 'error');
  return (
    <div className="authoring-refused" tabIndex={0} role="region" aria-label="Why they cannot be applied">
      <div className="page stack">
        <Note tone="amber">
          <strong>They cannot be applied: {plural(errors.length, 'error')}.</strong>
          {folder ? (
            <p>
              Generate them again, or have them corrected and import them. They are kept in{' '}
              <span className="mono">{folder}</span>
            </p>
          ) : (
            <p>Have them corrected, and import them again.</p>
          )}
        </Note>
        <ProblemList review={review} />
        {children}
      </div>
    </div>
  );
}

/** What to know before applying it. */
export function Remarks({ review }: Props) {
  const { problems, unchanged, uncovered } = review;
  return (
    <>
      {uncovered.length > 0 && (
        <p className="muted">Nothing came back for {few(uncovered)}. Any ATs of theirs stay as they are.</p>
      )}
      {unchanged.length > 0 && <p className="muted">Unchanged and current: {few(unchanged)}.</p>}
      {problems.length > 0 && (
        <div className="authoring-warnings" tabIndex={0}>
          <ProblemList review={review} />
        </div>
      )}
    </>
  );
}
