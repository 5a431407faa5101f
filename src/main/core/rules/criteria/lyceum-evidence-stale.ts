import { casesOf, isStale } from '../../lyceum/gates';
import { defineRule } from '../rule';

export default defineRule({
  id: 'lyceum-evidence-stale',
  topic: 'lyceum',
  severity: 'warning',
  failsCi: true,
  level: 1,
  requires:
    'The code has not changed since the run that verified a unit. Until a new run passes, the unit cannot close.',
  fix: 'Commit, and run the whole suite again.',
  *check(subject) {
    for (const { unit } of casesOf(subject).filter((one) => one.work && isStale(one)))
      yield {
        node: unit,
        line: subject.lineOf(unit, 'gate'),
        message: `The evidence of ${unit.id} is stale: the code has changed since it was verified.`,
      };
  },
});
