import { outdatedTests } from '../acceptance/programme';
import type { Check, TraceNode } from '../model/node';
import { allTests } from '../rules/test-case/checks';
import { perSubject, type Subject } from '../rules/subject';

export const liveAts = perSubject((subject): Check[] =>
  allTests(subject).filter(({ kind }) => kind === 'AT'),
);

/** The ATs that are not known to come from the current revision of the contract. */
export const behindOf = perSubject(({ graph }): ReadonlySet<TraceNode> => new Set(outdatedTests(graph)));

export const unboundOf = (subject: Subject): Check[] =>
  liveAts(subject).filter((test) => subject.graph.targets(test, 'runs-on').length === 0);

/** What is left to do before the trials, as the keys of the ATs that need each step. */
export interface Remaining {
  regenerate: string[];
  bind: string[];
  automate: string[];
  promote: string[];
  run: string[];
}

export function remainingOf(subject: Subject): Remaining {
  const behind = behindOf(subject);
  const current = liveAts(subject).filter((test) => !behind.has(test));
  const keys = (tests: Iterable<TraceNode>) => Array.from(tests, ({ key }) => key);
  return {
    regenerate: keys(behind),
    bind: keys(unboundOf(subject)),
    automate: keys(current.filter(({ check }) => !check.location)),
    promote: keys(current.filter(({ status = 'draft' }) => status === 'draft')),
    run: keys(current.filter(({ check }) => check.outdatedPin)),
  };
}
