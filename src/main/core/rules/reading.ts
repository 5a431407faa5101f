import { AMBIGUOUS_DATE } from '../formats/renar/parse/dates';
import { LOOK_ALIKE_ID } from '../formats/spelling';
import { OUTSIDE, UNREADABLE, type Finding } from '../model/finding';
import { rootCauses } from './root-causes';
import { defineRule, type Rule } from './rule';
import { perSubject } from './subject';

const nodeAt = perSubject(({ graph }) => {
  const nodes = new Map(graph.nodes.map((node) => [`${node.file}\n${node.id}`, node]));
  return ({ file, artifact }: Finding) => nodes.get(`${file}\n${artifact}`);
});

/** Reading and linking find these themselves. As rules, they are levelled, waived and documented like the rest. */
export const foundByReading = (
  info: Omit<Rule, 'check'>,
  severities = [info.severity],
  source = info.id,
): Rule =>
  defineRule({
    ...info,
    *check(subject) {
      for (const finding of rootCauses(subject)) {
        if (finding.rule !== source || !severities.includes(finding.severity)) continue;
        const { message, fix, file, line, artifact } = finding;
        const node = nodeAt(subject)(finding);
        yield node ? { node, line, message, fix } : { file, line, artifact, message, fix };
      }
    },
  });

export const READING_RULES: Rule[] = [
  foundByReading({
    id: UNREADABLE,
    topic: 'reading',
    severity: 'error',
    fatal: true,
    level: 1,
    requires: 'Every artifact, record and settings file can be read. Until then no gate passes.',
    fix: 'Correct the line that the finding names.',
  }),
  foundByReading({
    id: 'empty-submodule',
    topic: 'reading',
    severity: 'warning',
    level: 1,
    requires: 'A submodule that pins the requirements is checked out.',
    fix: 'Run "git submodule update --init".',
  }),
  foundByReading({
    id: OUTSIDE,
    topic: 'reading',
    severity: 'warning',
    level: 1,
    requires:
      'No symbolic link, and no path to a test or a baseline, leads out of the workspace. What is there is not read.',
    fix: 'Bring the files into the project, or list their repository under "repositories" in tracebench.yaml.',
  }),
  foundByReading({
    id: AMBIGUOUS_DATE,
    topic: 'reading',
    severity: 'warning',
    level: 1,
    requires: 'A date can be read in only one way, which 05/04/2026 cannot.',
    fix: 'Write it as 2026-05-14.',
  }),
  foundByReading({
    id: LOOK_ALIKE_ID,
    topic: 'reading',
    severity: 'warning',
    level: 1,
    requires: 'An id has no typographic dash, and no Cyrillic letter in place of a Latin one.',
    fix: 'Type it again. Until then it is read as the id that it looks like.',
  }),
  foundByReading({
    id: 'duplicate-id',
    topic: 'references',
    section: '§3.3.1',
    severity: 'error',
    level: 1,
    requires: 'An id is defined once in its scope.',
    fix: 'Give one of them an id that has never been used, or delete the copy.',
  }),
  foundByReading({
    id: 'dangling-reference',
    topic: 'references',
    section: '§10.11.1',
    severity: 'error',
    level: 3,
    yieldsTo: ['finding-decision'],
    requires: 'What a field refers to exists.',
    fix: 'Correct the reference, or add what it names.',
  }),
  foundByReading(
    {
      id: 'outside-reference',
      topic: 'references',
      severity: 'warning',
      level: 3,
      requires: "What may be kept elsewhere, such as a tracker's task or a component's set, is known here.",
      fix: 'Correct the reference if it is mistyped; otherwise waive this.',
    },
    ['warning', 'info'],
    'dangling-reference',
  ),
  foundByReading({
    id: 'ambiguous-reference',
    topic: 'references',
    section: '§10.11.1',
    severity: 'error',
    level: 3,
    requires: 'A reference fits exactly one artifact or clause.',
    fix: 'Name its scope or its document.',
  }),
];
