import { missingFrom } from '../../criteria/missing';
import type { TraceNode } from '../../model/node';
import { failed, precondition, unknown, type Trial } from '../gate';
import type { Precondition } from '../types';

/** Each of these criteria has a check, and each check a fresh pass that counts. */
export function criteriaMet(
  { subject }: Trial,
  criteria: readonly TraceNode[],
  section: string,
): Precondition {
  const objections = criteria.flatMap((criterion) =>
    missingFrom(criterion, subject.assessment).map(({ fails, text, next }) =>
      (fails ? failed : unknown)(criterion, `${criterion.key}: ${text}`, next),
    ),
  );
  return precondition(
    'criteria',
    section,
    'Every criterion has a check that passes on this revision',
    objections,
  );
}
