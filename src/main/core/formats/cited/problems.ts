import type { Gathering, Problems } from '../criteria';

export const CITED_PROBLEMS = {
  'citation-ambiguous': {
    severity: 'warning',
    requires: 'An id that a test cites fits one requirement. Otherwise it links nothing.',
    fix: 'Name the document in a comment of the test or at the top of its file, as in "Feature: checkout".',
  },
  'citation-unknown': {
    severity: 'warning',
    requires: 'What a test cites in the shape of an id is defined.',
    fix: 'Correct the id in the test, or define it.',
  },
  'citation-too-wide': {
    severity: 'info',
    requires: 'A test cites criteria, not the story or requirement that holds several of them.',
    fix: 'Cite the criteria that the test checks.',
  },
  'citation-unplaced': {
    severity: 'info',
    requires: 'A comment that cites an id is on or in a test or a group, or at the top of its file.',
    fix: 'Move the id to the test that checks it. On a helper it links nothing.',
  },
  'requirement-unfinished': {
    severity: 'warning',
    requires: 'A requirement that is read in place has a text, with no placeholder or open question in it.',
    fix: 'Finish its text. Until then no test makes it green.',
  },
  'requirement-unread': {
    severity: 'warning',
    requires: 'Each numbered criterion of Kiro, and each scenario of spec-kit, stands under its heading.',
    fix: 'Put it under "Acceptance Criteria" of a "### Requirement 1", or "Acceptance Scenarios" of a "### User Story 1".',
  },
  'requirements-not-found': {
    severity: 'warning',
    requires: 'A spec of spec-kit, Kiro or OpenSpec holds a requirement in the form of its method.',
    fix: 'Write the requirements in that form, or give their ids under "requirements" in tracebench.yaml.',
  },
  'requirements-setting-idle': {
    severity: 'warning',
    requires: 'Each entry of `requirements` in tracebench.yaml finds a requirement.',
    fix: 'Correct its "files" or its "ids". A file that another method reads is left to that method.',
  },
} satisfies Problems;

export type Found = Gathering<keyof typeof CITED_PROBLEMS>;
