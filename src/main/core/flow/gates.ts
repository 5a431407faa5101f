import { unplanned } from '../formats/flow/issues';
import { failed, precondition, unknown } from '../gates/gate';
import { isAtOrUnder, type MethodGate } from '../gates/method-gate';
import type { TraceNode } from '../model/node';
import { listed } from '../phrases';
import type { Subject } from '../rules/subject';
import { casesOf, stepAfter, verdictOn } from './verdict';

const casesUnder = (subject: Subject, node?: TraceNode) =>
  casesOf(subject).filter((one) => isAtOrUnder(subject.graph, one.node, node));

const plan: MethodGate = {
  name: 'plan',
  method: 'flow',
  title: 'Plan',
  releases: true,
  judge({ subject }, node) {
    const cases = casesUnder(subject, node);
    const objections = cases.flatMap((one) => {
      const lacks = unplanned(one.issue, one.criterion);
      const next = 'Plan it under Criteria in the window, or with "tracebench plan".';
      return lacks.length > 0 ? failed(one.node, `${one.node.key} lacks its ${listed(lacks)}.`, next) : [];
    });
    const text = 'Each criterion has its type, command, expected evidence and "does not promise"';
    return { preconditions: cases.length > 0 ? [precondition('planned', 'flow', text, objections)] : [] };
  },
};

const verdict: MethodGate = {
  name: 'verdict',
  method: 'flow',
  title: 'Verdict',
  releases: true,
  judge({ subject }, node) {
    const judged = casesUnder(subject, node).map((one) => ({ ...one, ...verdictOn(subject, one) }));
    const required = judged.filter((one) => one.criterion.mustPass !== false || one.node === node);
    const objections = required.flatMap((one) => {
      if (one.verdict === 'PASS') return [];
      return (one.verdict === 'FAIL' ? failed : unknown)(
        one.node,
        `${one.key}: ${one.verdict}. ${one.reasons.join(' ')}`,
        stepAfter(one),
      );
    });
    const text = 'Each criterion that must pass has complete evidence that it does';
    return {
      preconditions: required.length > 0 ? [precondition('verdict', 'flow', text, objections)] : [],
      criteria: judged.map(({ id, key, verdict: own, reasons }) => ({ id, key, verdict: own, reasons })),
    };
  },
};

export const FLOW_GATES = [plan, verdict];
