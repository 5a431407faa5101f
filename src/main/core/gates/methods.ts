import { CORPUS_GATES } from '../corpus/gates';
import { Failure } from '../failure';
import { FLOW_GATES } from '../flow/gates';
import { METHOD_NAMES } from '../formats/criteria';
import { LYCEUM_GATES } from '../lyceum/gates';
import type { TraceNode } from '../model/node';
import { listed } from '../phrases';
import { YOKE_GATES } from '../yoke/gates';
import type { Trial } from './gate';
import type { MethodGate } from './method-gate';
import { criteriaMet } from './preconditions/criteria';
import { nothingToJudge, resultOf } from './result';
import { METHOD_GATES, type GateResult, type MethodGateName, type Precondition } from './types';

const ALL = [...LYCEUM_GATES, ...CORPUS_GATES, ...FLOW_GATES, ...YOKE_GATES];

export const isMethodGate = (name: string): name is MethodGateName =>
  (METHOD_GATES as readonly string[]).includes(name);

/** The gate of this name for one node, or else that of every method which the project uses. */
export function judgeByMethod(trial: Trial, name: MethodGateName, node?: TraceNode): GateResult {
  const named = ALL.filter((gate) => gate.name === name);
  const methods = listed(named.map(({ method }) => METHOD_NAMES[method]));
  const gates = named.filter((gate) => (node ? gate.method === node.method : inUseIn(trial).includes(gate)));
  if (node && gates.length === 0)
    throw new Failure(
      'invalid-input',
      `The ${name} gate does not apply to ${node.id}.`,
      `It is for ${methods}.`,
    );

  const judged = gates.map((gate) => gate.judge(trial, node));
  const preconditions = judged.flatMap((one, at) =>
    one.preconditions.map((each) =>
      at > 0 ? { ...each, id: `${gates[at]?.method ?? ''}-${each.id}` } : each,
    ),
  );
  const nothing = nothingToJudge(
    `The project has nothing for the ${name} gate to judge.`,
    `It is for ${methods}.`,
  );
  const title = (gates[0] ?? named[0])?.title ?? name;
  const result = resultOf(trial, { name, title }, preconditions.length > 0 ? preconditions : [nothing], node);
  const criteria = judged.flatMap((one) => one.criteria ?? []);
  return criteria.length > 0 ? { ...result, criteria } : result;
}

/** The gates that have something to judge in this project. */
export const methodGatesOf = (trial: Trial): MethodGateName[] =>
  METHOD_GATES.filter((name) =>
    inUseIn(trial).some((gate) => gate.name === name && gate.judge(trial).preconditions.length > 0),
  );

/** What a release asks of the criteria: fresh passes, and each method's last word on them. */
export function releaseOfCriteria(trial: Trial): Precondition[] {
  const criteria = trial.subject.graph.live('criterion');
  if (criteria.length === 0) return [];
  const own = inUseIn(trial).flatMap((gate) => (gate.releases ? gate.judge(trial).preconditions : []));
  return [criteriaMet(trial, criteria, 'Criteria'), ...own.filter(({ id }) => id !== 'criteria')];
}

function inUseIn({ subject }: Trial): MethodGate[] {
  return ALL.filter(({ method }) => subject.editions.includes(METHOD_NAMES[method]));
}
