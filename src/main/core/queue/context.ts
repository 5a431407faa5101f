/** The words that a failing test answers to: the contract's, their interpretation, and the requirement's. */
import { unique } from '../collections';
import { amendmentsOf } from '../contract-clauses';
import type { Graph } from '../model/graph';
import type { TraceNode } from '../model/node';
import { itemsOf, partsOf } from '../text/blocks';
import { joinLines, scanLines } from '../text/markdown';
import type { QueuedFailure } from './queue';

const MOST = 6;

export interface Quoted {
  key: string;
  id: string;
  title: string;
  /** Untrusted Markdown. */
  text: string;
}

const quoted = ({ key, id, title, body }: TraceNode, text = body): Quoted => ({ key, id, title, text });

export function claimsOf(graph: Graph, { check, diagnosis }: QueuedFailure): TraceNode[] {
  // An acceptance test verifies the clause, and the requirements are those that its test cases verify.
  const tests = check?.role === 'acceptance-test' ? (diagnosis?.tests ?? []) : check ? [check] : [];
  return unique(tests.flatMap((test) => graph.targets(test, 'verifies'))).filter(
    ({ role }) => role !== 'clause' || check?.check.mapped !== undefined,
  );
}

export function adaptsOf(graph: Graph, failure: QueuedFailure): TraceNode[] {
  const followed = unique(claimsOf(graph, failure).flatMap((claim) => graph.targets(claim, 'follows')));
  const clause = failure.diagnosis?.clause;
  const ofContract = graph
    .live('interpretation')
    .filter((adapt) => graph.targets(adapt, 'interprets').some(({ file }) => file === clause?.file));
  return followed.length > 0 ? followed : ofContract;
}

export function contextOf(graph: Graph, failure: QueuedFailure) {
  const clause = failure.diagnosis?.clause;
  return {
    contract: clause ? [clause, ...amendmentsOf(graph, clause)].map((one) => quoted(one)) : [],
    interpretation: clause
      ? [
          ...adaptsOf(graph, failure).map((adapt) => quoted(adapt, passageOn(clause, adapt))),
          ...graph.sources(clause, 'concerns').map((one) => quoted(one)),
        ].slice(0, MOST)
      : [],
    requirements: claimsOf(graph, failure)
      .slice(0, MOST)
      .map((claim) => quoted(claim)),
  };
}

/** The points of an ADAPT that name the clause, or else its section on the clause or on one that holds it. */
function passageOn({ id }: TraceNode, { body }: TraceNode): string {
  const steps = id.slice(id.indexOf('§') + 1).split('.');
  const naming = (depth: number) =>
    new RegExp(`§\\s?${steps.slice(0, depth).join('.').replace(/\W/g, '\\$&')}(?!\\.?\\d)`);
  const lines = scanLines(body);
  const points = itemsOf(lines).filter(
    ({ text }) => naming(steps.length).test(text) && !/^\W*(?:TZ section|Decided in)/i.test(text),
  );
  const [section] = steps.flatMap((_, dropped) => partsOf(lines, naming(steps.length - dropped)));
  return points.length > 0
    ? points.map(({ text }) => `- ${text}`).join('\n')
    : joinLines(section?.lines ?? []);
}
