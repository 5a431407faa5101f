import { naturalOrder } from '../collections';
import { Failure } from '../failure';
import { unreadable, type Finding } from '../model/finding';
import { listed } from '../phrases';
import type { Subject } from '../rules/subject';
import { textAt } from '../text/fields';
import { succession, type Succession } from './changes';
import { error, warning, type Generation } from './generation';
import { originProblems } from './origin-problems';
import { FORMAT_FILE, packOf } from './pack';
import { placeOf, readReturned } from './returned';
import { ruleProblems } from './rule-problems';
import { suppose } from './suppose';

/** With an error among its problems, it has no changes. */
export interface Review extends Succession {
  /** How many tests came back. */
  tests: number;
  problems: Finding[];
  /** The clauses for which nothing came back. Their ATs stay as they are. */
  uncovered: string[];
}

const NOTHING: Succession = { changes: [], unchanged: [], retired: [], evaded: [] };

/** Judges what came back, and works out what applying it would write. `taken` holds every id that was ever used. */
export function reviewOf(subject: Subject, generation: Generation, taken: readonly string[]): Review {
  const { version, clauses } = packOf(subject);
  const returned = readReturned(generation.files);
  const { tests } = returned;
  const { supposed, candidates, unread } = suppose(subject, tests, generation, version);
  const origin = originProblems(subject, generation, returned);
  // Against another revision, every quotation may be wrong for that one reason.
  const isOutdated = origin.some(({ rule }) => rule === 'at-revision');
  const problems = [
    ...returned.problems,
    ...origin,
    ...(isOutdated ? [] : ruleProblems(supposed, candidates)),
    ...unread.map((test) =>
      error(
        'returned-unreadable',
        placeOf(test),
        'This test cannot be read as an artifact.',
        'Take any conflict markers out of it.',
      ),
    ),
    ...tests
      .filter(({ fields }) => !textAt(fields, 'title'))
      .map((test) =>
        error('at-fields', placeOf(test), 'This test has no title.', 'Add one to its front matter.'),
      ),
  ];
  const isSound = () => problems.every(({ severity }) => severity !== 'error');
  if (tests.length === 0 && isSound()) {
    const place = { file: generation.files[0]?.name ?? '', line: 1 };
    problems.push(
      error(
        'returned-nothing',
        place,
        'No acceptance test came back.',
        `Have them written as ${FORMAT_FILE} shows.`,
      ),
    );
  }

  let next = NOTHING;
  try {
    if (isSound()) next = succession(subject, supposed.graph, candidates, generation, taken);
  } catch (failure) {
    // An AT of the project whose fields cannot be edited.
    if (!(failure instanceof Failure)) throw failure;
    problems.push(unreadable(failure, failure.data.file ?? ''));
  }
  problems.push(
    ...next.evaded.map((test) =>
      warning(
        'failing-test-replaced',
        { file: test.file, line: subject.lineOf(test, 'status') },
        `${test.id} is failing, and would be replaced though the contract has not changed.`,
        `Check that the new tests of ${listed(subject.graph.targets(test, 'verifies').map(({ id }) => id))} are as strict. The audit will point this out.`,
      ),
    ),
  );
  const cited = new Set(
    candidates.flatMap(({ node }) => supposed.graph.targets(node, 'verifies').map(({ key }) => key)),
  );
  return {
    ...next,
    tests: tests.length,
    problems: problems.sort(
      (a, b) => naturalOrder(a.severity, b.severity) || naturalOrder(a.file, b.file) || a.line - b.line,
    ),
    uncovered: clauses.flatMap(({ key, id }) => (cited.has(key) ? [] : id)),
  };
}
