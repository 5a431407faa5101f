import type { Gathering, Problems } from '../criteria';

export const LYCEUM_PROBLEMS = {
  'lyceum-registry': {
    severity: 'error',
    requires:
      'The area registry in SPEC.md lists every area file, each with exactly the criteria it defines.',
    fix: 'Bring the table under "Area registry" in lyceum/SPEC.md up to date.',
  },
  'lyceum-unmapped': {
    severity: 'warning',
    requires: 'A file of `test_files` names each criterion in force, as a whole word.',
    fix: "Put the id in a test's name or comment, in a file that `test_files` of TESTING.md matches.",
  },
  'lyceum-clarification': {
    severity: 'warning',
    requires: 'No criterion in force still needs clarification.',
    fix: 'Have the owner decide, and remove the marker.',
  },
  'lyceum-bypass': {
    severity: 'error',
    requires: "A plan's type, branch, status, gate and approvals are those that its events account for.",
    fix: 'Restore the field, and let Lyceum change it.',
  },
} satisfies Problems;

export type Found = Gathering<keyof typeof LYCEUM_PROBLEMS>;
