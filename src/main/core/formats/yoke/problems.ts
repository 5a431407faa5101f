import type { Gathering, Problems } from '../criteria';

export const YOKE_PROBLEMS = {
  'yoke-upstream': {
    severity: 'error',
    requires: 'A criteria document rests on an approved spec, and on exactly one approved PRD or fix.',
    fix: 'Add or approve that document in yoke. Tracebench never edits it.',
  },
  'yoke-story': {
    severity: 'error',
    requires:
      'There is a user story, and each has a Definition of Done and, apart from that, acceptance criteria.',
    fix: 'Say under Done when the work is finished, and under the criteria when it is acceptable.',
  },
  'yoke-unobservable': {
    severity: 'error',
    requires: 'A criterion says what can be observed. "Works correctly" does not.',
    fix: 'Say what is done, and what is then seen: a value, a message, a status or a limit.',
  },
  'yoke-pool': {
    severity: 'error',
    requires: 'The sensor pool is not empty, is unclassified, and names only sensors that can be used.',
    fix: 'List bare ids, each with a sound file in .yoke/sensors/.',
  },
  'yoke-sensor': {
    severity: 'warning',
    requires: 'A sensor in use has its costs and its sections, and one that a legacy contract names exists.',
    fix: 'Complete its file in .yoke/sensors/.',
  },
  'yoke-open-question': {
    severity: 'warning',
    requires: 'A criteria document has no open question, TODO, FIXME, TBD or placeholder. It never blocks.',
    fix: 'Settle it, and write "None." under Open Questions.',
  },
} satisfies Problems;

export type Found = Gathering<keyof typeof YOKE_PROBLEMS>;
