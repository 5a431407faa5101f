import { nextIds } from '../editing/templates';
import { isCheck, type Check, type TraceNode } from '../model/node';
import { readFormats } from '../read-formats';
import { subjectOf, type Subject } from '../rules/subject';
import { textAt } from '../text/fields';
import type { Generation } from './generation';
import type { ReturnedTest } from './returned';
import { stamped } from './stamp';

/** A returned test, and the AT that it would be. */
export interface Candidate {
  test: ReturnedTest;
  node: Check;
}

/**
 * The project as it would be with the returned tests as its only ATs, so that they are judged as one programme.
 * They keep their own ids where they can, so that a message names what the user sees in the file.
 */
export function suppose(
  subject: Subject,
  tests: readonly ReturnedTest[],
  generation: Generation,
  version: string,
) {
  const given = tests.map(({ fields }) => /^AT-\d+$/.exec(textAt(fields, 'id') ?? '')?.[0] ?? '');
  const spare = nextIds('AT', given, tests.length);
  const files = tests.map((test, at) => {
    const own = given[at];
    const id = own && given.indexOf(own) === at ? own : (spare[at] ?? '');
    return stamped(subject, test, { id, version, generation });
  });
  const replaced = new Set([
    ...files.map(({ path }) => path),
    ...subject.graph.nodes.flatMap(({ kind, file }) => (kind === 'AT' ? file : [])),
  ]);
  const { graph } = readFormats([...subject.sources.filter(({ path }) => !replaced.has(path)), ...files]);
  const byFile = new Map(graph.nodes.filter(isCheck).map((node) => [node.file, node]));
  const { assessment } = subject;
  const today = (clause: TraceNode) => subject.graph.node(clause.key) ?? clause;
  // The rules of acceptance read no evidence, so the project is not weighed again.
  const supposed = subjectOf({
    ...subject,
    assessment: {
      ...assessment,
      graph,
      exemptionOf: (clause) => assessment.exemptionOf(today(clause)),
      needsTests: (clause) => assessment.needsTests(today(clause)),
    },
    findings: graph.findings,
  });
  const candidates = tests.map((test, at) => ({ test, node: byFile.get(files[at]?.path ?? '') }));
  return {
    supposed,
    candidates: candidates.filter((one): one is Candidate => one.node !== undefined),
    unread: candidates.flatMap(({ test, node }) => (node ? [] : test)),
  };
}
