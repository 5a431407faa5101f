import type { Assessment } from './assessment';
import { unique } from './collections';
import { amendmentsOf, hasOwnText, mappedTo, type ClauseTests } from './contract-clauses';
import { IN_WORKSHEET, lackOf } from './criteria/missing';
import { describeStates } from './evidence/explain';
import { isGreen } from './evidence/types';
import { isCheck, type TraceNode } from './model/node';

export type Side = 'pass' | 'fail' | 'unknown';

export type Route =
  'interpretation-error' | 'implementation-defect' | 'stricter-or-wrong-test' | 'normal' | 'undetermined';

type Tested = Omit<ClauseTests, 'claims'>;

export interface Diagnosis extends Tested {
  /** Why the route should be taken with care, if so. */
  caveat?: string;
  route: Route;
  atSide: Side;
  tcSide: Side;
  summarises: boolean;
  diagnosis: string;
  fix: string;
  suspects: TraceNode[];
  /** The tests that a person linked, which stand on neither side. */
  mapped: TraceNode[];
}

/** RENAR §9.19.5, as MATRIX[AT side][TC side]. */
const MATRIX = {
  fail: { pass: 'interpretation-error', fail: 'implementation-defect' },
  pass: { pass: 'normal', fail: 'stricter-or-wrong-test' },
} as const;

const ADVICE = {
  'interpretation-error': {
    diagnosis: 'The system does what the requirements say, but the requirements misread the contract.',
    fix: 'Correct the interpretation (ADAPT), or agree it with the client (ACTZ). Then correct the requirements derived from it.',
  },
  'implementation-defect': {
    diagnosis: 'The system meets neither the contract nor its own requirements.',
    fix: 'Fix the code. Leave the tests as they are.',
  },
  'stricter-or-wrong-test': {
    diagnosis: 'The contract is met, but a requirement asks for more than it does, or a test case is wrong.',
    fix: 'Compare the requirement with the clause. Drop what the contract does not ask for, or correct the test case.',
  },
  normal: {
    diagnosis: 'The acceptance tests and the test cases all pass on this revision.',
    fix: 'Nothing to fix.',
  },
};

export function triage(assessment: Assessment): Diagnosis[] {
  return assessment.clauses.map(({ claims, ...tested }) => {
    const mapped = mappedTo(assessment.graph, tested.clause);
    const doubts = claims.flatMap((claim) => assessment.obscured.get(claim) ?? []);
    const atSide = sideOf(tested.acceptanceTests, doubts, assessment);
    const tcSide = sideOf(tested.tests, doubts, assessment);
    const route = atSide === 'unknown' || tcSide === 'unknown' ? 'undetermined' : MATRIX[atSide][tcSide];
    return {
      ...tested,
      ...(route === 'undetermined'
        ? (ofWorksheet(tested, mapped, assessment) ?? whatIsUnknown(tested, doubts, assessment))
        : ADVICE[route]),
      mapped,
      route,
      atSide,
      tcSide,
      caveat: caveatOn(tested.acceptanceTests),
      summarises: onlySummarises(tested.clause, assessment),
      suspects: suspectsOf(tested, route, assessment),
    };
  });
}

function sideOf(checks: TraceNode[], doubts: string[], assessment: Assessment): Side {
  const states = checks.map((check) => assessment.stateOf(check));
  if (states.includes('failed')) return 'fail';
  return states.length > 0 && states.every(isGreen) && doubts.length === 0 ? 'pass' : 'unknown';
}

function caveatOn(acceptanceTests: TraceNode[]): string | undefined {
  const [objection] = acceptanceTests.flatMap(
    ({ id, check }) => check?.objections.map((why) => ({ id, why })) ?? [],
  );
  return objection && `${objection.id} cannot be admitted to the trials. ${objection.why}`;
}

function onlySummarises(clause: TraceNode, { graph }: Assessment): boolean {
  const isSection = graph.sources(clause, 'part-of').length > 0;
  return isSection && !hasOwnText(clause) && graph.sources(clause, 'verifies').length === 0;
}

/** Where nothing but the worksheet speaks for a clause, there are no two sides to weigh. */
function ofWorksheet(
  { clause, acceptanceTests, tests }: Tested,
  mapped: TraceNode[],
  assessment: Assessment,
) {
  if (acceptanceTests.length + tests.length > 0) return undefined;
  const exemption = assessment.exemptionOf(clause);
  if (exemption) return { diagnosis: `It has nothing to test: ${exemption.reason}`, fix: ADVICE.normal.fix };
  if (mapped.length === 0)
    return assessment.graph.checks.every(({ method }) => method) && assessment.graph.checks.length > 0
      ? { diagnosis: 'No test is linked to it.', fix: IN_WORKSHEET }
      : undefined;
  const lacks = mapped.filter(isCheck).flatMap((check) => lackOf(check, check.id, assessment) ?? []);
  return {
    diagnosis: lacks.map(({ text }) => text).join(' ') || 'Each test that was mapped to it passes.',
    fix: unique(lacks.map(({ next }) => next)).join(' ') || ADVICE.normal.fix,
  };
}

function whatIsUnknown({ acceptanceTests, tests }: Tested, doubts: string[], assessment: Assessment) {
  const notGreen = [...acceptanceTests, ...tests].filter((check) => !isGreen(assessment.stateOf(check)));
  const automated = notGreen.filter(({ check }) => check?.location !== undefined);
  const states = new Set(automated.map((check) => assessment.stateOf(check)));
  const gaps = [
    acceptanceTests.length === 0 && 'No acceptance test cites this clause.',
    tests.length === 0 && 'No test case verifies a requirement derived from it.',
  ];
  const steps = [
    doubts.length > 0 && 'Correct that file.',
    automated.length < notGreen.length && 'Give each test an automation.location.',
    acceptanceTests.length === 0 && 'Add an acceptance test for the clause.',
    tests.length === 0 && 'Derive a requirement from it, and test that.',
    states.has('flaky') && 'Make the flaky tests deterministic.',
    states.has('missing') && 'Check the automation.location of the tests that were not reported.',
    states.has('skipped') && 'Let the skipped tests run.',
    (states.has('not-run') || states.has('stale') || states.has('unconfirmed')) && 'Run the suite.',
  ];
  return {
    diagnosis: [...doubts, ...gaps, ...describeStates(notGreen, assessment)].filter(Boolean).join(' '),
    fix: steps.filter(Boolean).join(' '),
  };
}

function suspectsOf({ clause, tests }: Tested, route: Route, assessment: Assessment): TraceNode[] {
  const { graph } = assessment;
  const verifiedBy = (checks: TraceNode[]) =>
    unique(checks.flatMap((check) => graph.targets(check, 'verifies')));
  const failing = tests.filter((test) => assessment.stateOf(test) === 'failed');
  if (route !== 'interpretation-error') return [...verifiedBy(failing), ...failing];

  const requirements = verifiedBy(tests);
  const readings = requirements.flatMap((requirement) => graph.targets(requirement, 'follows'));
  return unique([
    ...readings,
    ...graph.sources(clause, 'concerns'),
    ...amendmentsOf(graph, clause),
    ...requirements,
  ]);
}
