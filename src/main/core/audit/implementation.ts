import { groupBy, unique } from '../collections';
import { canonicalId } from '../formats/renar/ids';
import { textAt } from '../text/fields';
import { isImplementationOriginated } from './facets';
import type { Commit, Thread, Version } from './model';
import type { Sighting } from './results';
import type { Subject } from './subject';

const ID = /(?<![\w-])(?:TC|AT|TR)(?:-[A-Z][A-Z\d]*)*(?:-\d+)+(?:\.\d+)*(?:-neg|-pos)?(?!\w)/gi;

/** Where the work that a test verifies began, as far as history shows. */
export interface Implementation {
  commit: Commit;
  /** The id of the test, or of its task, in the commit's message. Without it, a pass is all that points here. */
  names?: string;
  /** The id could mean nothing else, or no other commit lies between a failure and that pass. */
  certain: boolean;
}

/** The first commit of implementation that names a test or its task; else the last before it first passed. */
export function implementationFinder(subject: Subject): (test: Thread) => Implementation | undefined {
  const { lifecycle, results, threads } = subject;
  const namings = groupBy(
    subject
      .implementing()
      .filter((commit) => !lifecycle.isImport(commit))
      .flatMap((commit) =>
        unique(commit.message.match(ID) ?? []).map((id) => ({ commit, id: canonicalId(id) })),
      ),
    ({ id }) => id,
  );
  const namesakes = groupBy(threads, ({ edits }) => canonicalId(edits[0]?.version.id ?? ''));

  function named(test: Version): Implementation | undefined {
    const [first] = [test.id, textAt(test.fields, 'verifies-tr', 'verifies-tr.id') ?? '']
      .flatMap((id) => namings.get(canonicalId(id))?.[0] ?? [])
      .sort((a, b) => a.commit.date.localeCompare(b.commit.date));
    return (
      first && { commit: first.commit, names: first.id, certain: (namesakes.get(first.id)?.length ?? 0) < 2 }
    );
  }

  // Thousands of tests are first seen to pass at one commit.
  const lastImplementing = new Map<string, Commit | undefined>();
  function lastImplementingIn(green: Sighting): Commit | undefined {
    const tested = green.commits.map(({ oid }) => oid).join();
    if (!lastImplementing.has(tested))
      lastImplementing.set(
        tested,
        subject.implementing().findLast((one) => results.includes(green, one)),
      );
    return lastImplementing.get(tested);
  }

  function passing(test: Thread): Implementation | undefined {
    const sightings = results.of(test);
    const at = sightings.findIndex(({ passed, dirty }) => passed && !dirty);
    const [red, green] = [sightings[at - 1], sightings[at]];
    const commit = green && lastImplementingIn(green);
    if (!commit || lifecycle.isImport(commit)) return undefined;
    const within = red && !red.passed ? subject.implementingWithin({ red, green }) : [];
    return { commit, certain: within.length === 1 };
  }

  return (test) => {
    const version = test.edits.at(-1)?.version;
    // An AT is generated again for each revision of the contract, so it is often younger than the code.
    return version && (named(version) ?? (version.kind === 'TC' ? passing(test) : undefined));
  };
}

/** Such a test is not expected to come before its code (RENAR §9.18.2). It must have said so when it was frozen. */
export function isBornGreen({ lifecycle, timeline, tests }: Subject, thread: Thread): boolean {
  const [frozen] = lifecycle.freezings(thread);
  const test = frozen && timeline.latest(thread.edits, frozen)?.version;
  if (!test) return false;
  const heirOf = test.references.flatMap(({ kind, target }) =>
    kind === 'inherits-red-history' && 'id' in target ? canonicalId(target.id) : [],
  );
  const bequeaths = (other: Thread) =>
    other !== thread &&
    heirOf.includes(canonicalId(other.edits[0]?.version.id ?? '')) &&
    timeline.latest(other.edits, frozen) !== undefined;
  return isImplementationOriginated(test) || (heirOf.length > 0 && tests.some(bequeaths));
}
