import type { Problems } from '../formats/criteria';

export const MAPPING_PROBLEMS = {
  'mapping-outdated': {
    severity: 'warning',
    requires: 'What a person mapped a test to still has the words that it had then.',
    fix: 'See whether the test still fits, then confirm or remove the link in the worksheet.',
  },
  'mapping-astray': {
    severity: 'warning',
    requires: 'What a person mapped a test to still exists.',
    fix: 'Link the test to what replaced it. Then remove this link, with "tracebench worksheet unlink".',
  },
} satisfies Problems;
