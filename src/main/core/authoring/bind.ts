import { unique } from '../collections';
import { Failure } from '../failure';
import { findNode } from '../model/find-node';
import type { Check, TraceNode } from '../model/node';
import { listed } from '../phrases';
import type { Subject } from '../rules/subject';
import { setField } from '../text/edit-yaml';
import { textOf } from './changes';
import { liveAts, unboundOf } from './standing';

export const benchesOf = (subject: Subject): TraceNode[] => subject.all('SPEC-TEST');

/** Sets `environment-ref` (RENAR §9.19.3) on the named ATs, or on all that have no bench. */
export function binding(subject: Subject, benchName: string, names: readonly string[]) {
  const bench = findNode(subject.graph, benchName);
  const benches = benchesOf(subject);
  if (!benches.includes(bench))
    throw new Failure(
      'invalid-input',
      `${bench.id} is not a SPEC-TEST in force.`,
      benches.length > 0
        ? `Give a bench: ${listed(benches.map(({ key }) => key))}.`
        : 'Describe the bench first, with "tracebench new SPEC-TEST TITLE".',
    );
  const tests = names.length > 0 ? unique(names.map((name) => atNamed(subject, name))) : unboundOf(subject);
  const edits = tests.map((test) => {
    const before = textOf(subject, test);
    return {
      id: test.id,
      path: test.file,
      before,
      after: setField(before, ['environment-ref'], bench.key, test.file),
    };
  });
  return { bench, edits };
}

function atNamed(subject: Subject, name: string): Check {
  const node = findNode(subject.graph, name);
  const test = liveAts(subject).find((one) => one === node);
  if (test) return test;
  throw new Failure('invalid-input', `${node.id} is not an AT in force.`, 'Leave it out.', node);
}
