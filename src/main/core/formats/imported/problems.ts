import type { Problems } from '../criteria';

export const IMPORTED_PROBLEMS = {
  'imported-link-astray': {
    severity: 'warning',
    requires: 'A link of an imported requirement leads to exactly one that was imported too.',
    fix: 'Import the document that holds it, or correct the link at its source and import that again.',
  },
} satisfies Problems;
