import { UNIT } from '../formats/lyceum/plans';
import { Failure } from '../failure';
import { objectionsOf, unknown } from '../gates/gate';
import type { MethodGate } from '../gates/method-gate';
import type { Precondition } from '../gates/types';
import type { TraceNode } from '../model/node';
import type { Subject } from '../rules/subject';
import { checksOf, lackOf } from '../criteria/missing';
import {
  clearOf,
  condition,
  criteriaMapped,
  followedPass,
  onlyTestsChanged,
  ownerHasApproved,
  suitePasses,
  testsUnchanged,
  type Case,
} from './conditions';
import { gatesOf, typeOf, type Mechanical } from './steps';

const NEXT = {
  repro: 'Commit a test that fails, and nothing else. Then: "tracebench run --repro <test>".',
  baseline: 'Run the whole suite before any code is changed.',
};

function cleared(one: Case, gate: keyof typeof NEXT): Precondition {
  const text =
    gate === 'repro'
      ? 'The repro test was seen to fail, on a clean tree, before any fix'
      : 'The suite passed at the start, and the test files were fingerprinted';
  const message = `No run has cleared the ${gate} of ${one.unit.id}.`;
  return condition(gate, text, clearOf(one, gate) ? [] : [unknown(one.unit, message, NEXT[gate])]);
}

/** What a run must find, for the baseline to be taken. */
export const beforeBaseline = (one: Case): Precondition[] => [
  ownerHasApproved(one, 'baseline'),
  onlyTestsChanged(one),
  testsUnchanged(one, 'The owner has approved the tests that the branch changes'),
  suitePasses(one),
];

function benchmarkMet({ subject: { assessment }, unit }: Case): Precondition[] {
  return checksOf(assessment, unit).map((check) => {
    const lack = lackOf(check, 'The benchmark', assessment);
    return condition(
      'benchmark',
      'The benchmark passes',
      lack ? [{ ...unknown(check, lack.text, lack.next), weight: lack.fails ? 'failed' : 'unknown' }] : [],
    );
  });
}

function toVerify(one: Case): Precondition[] {
  const type = typeOf(one.unit);
  if (type === 'refactor')
    return [
      cleared(one, 'baseline'),
      suitePasses(one, clearOf(one, 'baseline')),
      testsUnchanged(one, 'The test files match the baseline, or the owner has approved each change'),
      ...benchmarkMet(one),
    ];
  if (type !== 'bug' || one.work?.noRepro) return [suitePasses(one), criteriaMapped(one)];
  const frozen = [
    testsUnchanged(one, 'No line of the repro test has changed without approval'),
    followedPass(one, 'The suite ran the repro test, and it passes'),
  ];
  return [cleared(one, 'repro'), suitePasses(one), ...(clearOf(one, 'repro') ? frozen : [])];
}

export const CONDITIONS: Record<Mechanical, (one: Case) => Precondition[]> = {
  repro: (one) => [...(clearOf(one, 'repro') ? [] : [onlyTestsChanged(one)]), cleared(one, 'repro')],
  baseline: (one) => [...(clearOf(one, 'baseline') ? [] : beforeBaseline(one)), cleared(one, 'baseline')],
  verify: (one) => [ownerHasApproved(one, 'verify'), ...toVerify(one)],
  run: (one) => [
    ownerHasApproved(one, 'run'),
    suitePasses(one),
    followedPass(one, 'The suite ran each new test, and it passes'),
  ],
};

const toClose = (one: Case): Precondition[] => [
  ownerHasApproved(one, 'close'),
  ...CONDITIONS[typeOf(one.unit) === 'test' ? 'run' : 'verify'](one).filter(({ id }) => id !== 'earlier'),
];

export function casesOf(subject: Subject): Case[] {
  const facts = subject.methods?.lyceum;
  const units = subject.graph.nodes.filter(({ kind }) => kind === UNIT);
  return facts ? units.map((unit) => ({ subject, facts, unit, work: facts.work.get(unit.key) })) : [];
}

/** The unit named, or those that claim the criterion named; else the current one, or all that are open. */
function casesFor(subject: Subject, node?: TraceNode): Case[] {
  const all = casesOf(subject);
  if (node?.kind === UNIT) return all.filter(({ unit }) => unit === node);
  const claimants = node && subject.graph.sources(node, 'claims');
  const open = all.filter(({ unit, work }) => work && (claimants?.includes(unit) ?? true));
  const current = open.filter(({ work }) => work?.current);
  return current.length > 0 ? current : open;
}

function gateOf(name: Mechanical | 'close', title: string): MethodGate {
  return {
    name,
    method: 'lyceum',
    title,
    judge({ subject }, node) {
      const cases = casesFor(subject, node).filter(
        ({ unit }) => name === 'close' || gatesOf(unit).includes(name),
      );
      if (node?.kind === UNIT && cases.length === 0)
        throw new Failure(
          'invalid-input',
          `A ${typeOf(node)} unit has no ${name} gate.`,
          `Its gates are: ${gatesOf(node).join(', ')}.`,
        );
      const conditions = name === 'close' ? toClose : CONDITIONS[name];
      const [only, ...others] = cases;
      if (only && others.length === 0) return { preconditions: conditions(only) };
      return {
        preconditions: cases.map((one) =>
          condition(one.unit.key, `${one.unit.id} meets the gate`, objectionsOf(conditions(one))),
        ),
      };
    },
  };
}

export const LYCEUM_GATES = [
  gateOf('repro', 'Repro'),
  gateOf('baseline', 'Baseline'),
  gateOf('verify', 'Verify'),
  gateOf('run', 'Run'),
  gateOf('close', 'Close'),
];

/** Its last gate has cleared, but on other code than today's. */
export function isStale(one: Case): boolean {
  const { facts } = one;
  const clear = clearOf(one, 'verify') ?? clearOf(one, 'run');
  const run = facts.runs.find(({ id }) => id === clear?.run);
  return (
    clear !== undefined && run?.codeFingerprint !== facts.codeFingerprint && suitePasses(one).status !== 'met'
  );
}
