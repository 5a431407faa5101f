/** How the returned tests take the place of the project's ATs. No AT is deleted, and none is reworded. */
import { groupBy, naturalOrder } from '../collections';
import { nextIds } from '../editing/templates';
import { isRed } from '../evidence/types';
import { canonical } from '../formats/renar/wording';
import type { Graph } from '../model/graph';
import type { Check } from '../model/node';
import { perSubject, type Subject } from '../rules/subject';
import { setField } from '../text/edit-yaml';
import { textAt, valueAt } from '../text/fields';
import type { Generation } from './generation';
import type { ReturnedTest } from './returned';
import { provenanceOf, stamped } from './stamp';
import { behindOf, liveAts } from './standing';
import type { Candidate } from './suppose';

export interface Change {
  /** `restamped`: it came back word for word, and keeps its id, bench and automation. */
  fate: 'added' | 'restamped' | 'retired';
  id: string;
  title: string;
  clauses: string[];
  file: string;
  before: string | null;
  after: string;
}

export interface Succession {
  changes: Change[];
  /** They came back word for word, and carry this revision already. */
  unchanged: Check[];
  retired: Check[];
  /** Retired while failing, though the contract has not moved. */
  evaded: Check[];
}

const AT_ID = /\bAT-\d+\b/g;

const textsOf = perSubject(({ sources }) => new Map(sources.map(({ path, text }) => [path, text])));
export const textOf = (subject: Subject, { file }: Check): string => textsOf(subject).get(file) ?? '';

const clausesOf = (graph: Graph, test: Check) => graph.targets(test, 'verifies');

/** All that makes it this test, whatever the line breaks, its title and the numbers of its neighbours. */
const wordsOf = (graph: Graph, test: Check): string =>
  JSON.stringify([
    test.check.negative,
    clausesOf(graph, test)
      .map(({ key }) => key)
      .sort(),
    canonical(valueAt(test.fields, 'tz-text')),
    (test.source?.body ?? '').replace(AT_ID, 'AT').replace(/\s+/g, ' ').trim(),
  ]);

export function succession(
  subject: Subject,
  supposed: Graph,
  candidates: readonly Candidate[],
  generation: Generation,
  taken: readonly string[],
): Succession {
  const { graph } = subject;
  const standing = groupBy(liveAts(subject), (test) => wordsOf(graph, test));
  // The same test may come twice, as in a folder that also holds its own zip.
  const distinct = [...groupBy(candidates, ({ node }) => wordsOf(supposed, node))].flatMap(([words, same]) =>
    same.slice(0, 1).map((candidate) => ({ ...candidate, twins: standing.get(words) ?? [] })),
  );
  const free = nextIds('AT', taken, distinct.length);
  const numbered = distinct.map((one) => ({ ...one, id: one.twins[0]?.id ?? free.shift() ?? '' }));

  const changeOf = (fate: Change['fate'], test: Check, edit: (text: string) => string): Change => {
    const { id, title, file } = test;
    const before = textOf(subject, test);
    return {
      fate,
      id,
      title,
      file,
      clauses: clausesOf(graph, test).map(({ id }) => id),
      before,
      after: edit(before),
    };
  };
  const changes: Change[] = [];
  const unchanged: Check[] = [];
  for (const { test, node, twins, id } of numbered) {
    const version = node.check.versions['tz-version'] ?? '';
    for (const twin of twins)
      if (textAt(twin.fields, 'tz-version') === version && twin.check.objections.length === 0)
        unchanged.push(twin);
      else
        changes.push(
          changeOf('restamped', twin, (text) =>
            setField(
              setField(text, ['tz-version'], version, twin.file),
              ['generator'],
              provenanceOf(generation),
              twin.file,
            ),
          ),
        );
    if (twins.length > 0) continue;
    const clauses = clausesOf(supposed, node);
    const renumbered = { ...test, body: renumber(test, numbered) };
    const clause = graph.node(clauses[0]?.key ?? '');
    const { path, text } = stamped(subject, renumbered, { id, version, generation, clause });
    changes.push({
      fate: 'added',
      id,
      title: node.title,
      clauses: clauses.map(({ id }) => id),
      file: path,
      before: null,
      after: text,
    });
  }

  const kept = new Set(numbered.flatMap(({ twins }) => twins));
  const covered = new Set(candidates.flatMap(({ node }) => clausesOf(supposed, node).map(({ key }) => key)));
  const retired = liveAts(subject).filter((test) => !kept.has(test) && isSucceeded(subject, test, covered));
  for (const test of retired)
    changes.push(
      changeOf('retired', test, (text) =>
        setField(
          setField(text, ['status'], 'obsolete', test.file),
          ['obsoleted-date'],
          generation.at.slice(0, 10),
          test.file,
        ),
      ),
    );
  const isFailing = (test: Check) =>
    test.status === 'failing' || isRed(subject.assessment.evidenceOf(test).state);
  return {
    changes: changes.sort((a, b) => naturalOrder(a.fate, b.fate)),
    unchanged,
    retired,
    evaded: retired.filter((test) => isFailing(test) && !behindOf(subject).has(test)),
  };
}

/** Every clause that it cites has come back, or has left the contract. */
function isSucceeded(subject: Subject, test: Check, covered: ReadonlySet<string>): boolean {
  const inForce = clausesOf(subject.graph, test).filter(({ live }) => live);
  return inForce.length > 0 ? inForce.every(({ key }) => covered.has(key)) : behindOf(subject).has(test);
}

/** A test that names its pair must name it by its final id. A quotation stays as it is. */
function renumber({ file, body }: ReturnedTest, all: readonly { test: ReturnedTest; id: string }[]): string {
  const finalId = (given: string) => {
    const namesakes = all.filter(({ test }) => textAt(test.fields, 'id') === given);
    return (namesakes.find(({ test }) => test.file === file) ?? namesakes[0])?.id ?? given;
  };
  return body.replace(/^(?!\s*>).+/gm, (line) => line.replace(AT_ID, finalId));
}
