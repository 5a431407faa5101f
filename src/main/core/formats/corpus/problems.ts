import type { Gathering, Problems } from '../criteria';

export const CORPUS_PROBLEMS = {
  'corpus-unbound': {
    severity: 'error',
    requires:
      'Each criterion is bound to a test, to a command of the Commands table in AGENTS.md, or to a manual check with its justification.',
    fix: 'Name its test or its command, or write "manual" and say why it cannot be run.',
  },
  'corpus-preserving-manual': {
    severity: 'error',
    requires: 'Work that must preserve behaviour has a check that would fail if the behaviour changed.',
    fix: 'Bind it to a test or a command that compares the behaviour.',
  },
  'corpus-strength': {
    severity: 'error',
    requires: 'A "Then" line has exactly one of MUST, SHOULD and MAY.',
    fix: 'Split it into criteria of one obligation each, or add the word.',
  },
  'corpus-not-ready': {
    severity: 'error',
    requires: 'A spec that says it is ready has no TBD and no blocking question.',
    fix: 'Settle it, or set the status back to draft.',
  },
  'corpus-no-id': {
    severity: 'error',
    requires: 'Each row of a table of criteria starts with an id.',
    fix: 'Start the row with the next free id, such as "**AC4:**".',
  },
  'corpus-id': {
    severity: 'warning',
    requires: 'An id ends in a number. One such as AC-004a defines no criterion.',
    fix: 'Give it the next free number.',
  },
} satisfies Problems;

export type Found = Gathering<keyof typeof CORPUS_PROBLEMS>;
