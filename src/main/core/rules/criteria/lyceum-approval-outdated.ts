import { defineRule } from '../rule';

export default defineRule({
  id: 'lyceum-approval-outdated',
  topic: 'lyceum',
  severity: 'warning',
  level: 1,
  requires:
    "TESTING.md, and the spec files approved for an open unit, are as Lyceum's latest approval saw them.",
  fix: 'Have the owner approve it again in Lyceum, or restore the file.',
  *check({ methods }) {
    for (const { gate, file } of methods?.lyceum?.outdatedApprovals ?? [])
      yield {
        file,
        line: 1,
        message: `${file} has changed since the owner approved it at the ${gate} gate.`,
      };
  },
});
