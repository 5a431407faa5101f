import { casesOf } from '../../lyceum/gates';
import { defineRule } from '../rule';

export default defineRule({
  id: 'lyceum-test-changed',
  topic: 'lyceum',
  severity: 'error',
  level: 1,
  requires: "A frozen repro test, and the tests of a refactor, change only with the owner's approval.",
  fix: 'Restore it, or have the owner run "tracebench approve tests".',
  *check(subject) {
    for (const { unit, work } of casesOf(subject))
      for (const file of Object.keys(work?.unapproved ?? {}))
        yield {
          file,
          line: 1,
          artifact: unit.id,
          message: `${file} has changed during ${unit.id}, and the owner has not approved that.`,
        };
  },
});
