import type { Assessment } from '../assessment';
import { isGreen, STATE_PHRASES } from '../evidence/types';
import { about, type Obstacle } from './obstacle';

const BY_STATE = [
  ['failed', 'fail', 'Triage tells whether to fix the code, the interpretation or the test.'],
  ['flaky', 'fail', 'Make the result deterministic. Running again cannot clear this.'],
  ['missing', 'unknown', 'Check each automation.location, and that its file loads.'],
  ['not-run', 'unknown', 'Run the suite.'],
  ['skipped', 'unknown', 'A skipped test proves nothing: let it run.'],
  ['stale', 'unknown', 'The code or the wording has changed since. Run the suite again.'],
  ['unconfirmed', 'unknown', 'Run the suite here, to its end.'],
  [
    'witnessed',
    'unknown',
    'Only an automated run passes the release gate. The report shows them as witnessed.',
  ],
  ['passed', 'caution', 'A test that cannot fail proves nothing. Spot-check these first.'],
] as const;

const IN_CRITERIA = 'Criteria says what each one lacks.';

export function testObstacles(assessment: Assessment): Obstacle[] {
  const checks = assessment.graph.checks.filter((check) => check.live);
  const sides = [
    ['acceptance-test', 'acceptance test'],
    ['test', 'test case'],
    ['check', 'check'],
  ] as const;
  const whereLacksAre =
    assessment.graph.live('criterion').length > 0 ? IN_CRITERIA : 'The worksheet says what each one lacks.';
  const byState = BY_STATE.flatMap(([state, weight, next]) =>
    sides.flatMap(([role, noun]) =>
      about(
        checks.filter((check) => check.role === role && assessment.stateOf(check) === state),
        {
          id: `${role}-${state}`,
          weight,
          next: role === 'check' && state !== 'passed' ? whereLacksAre : next,
        },
        [`${noun} ${STATE_PHRASES[state][0]}`, `${noun}s ${STATE_PHRASES[state][1]}`],
      ),
    ),
  );

  const inadmissible = checks.filter(({ check }) => check.objections.length > 0);
  const noOracle = checks.filter((check) => check.check.needsTeeth && assessment.stateOf(check) === 'passed');
  const notCounting = checks.filter((check) => {
    const { state, counts } = assessment.evidenceOf(check);
    return isGreen(state) && !counts && check.check.objections.length === 0 && !noOracle.includes(check);
  });
  return [
    ...byState,
    ...about(
      inadmissible,
      {
        id: 'inadmissible',
        weight: 'unknown',
        next: 'Generate them again, in isolation, from the current contract.',
      },
      [
        'acceptance test cannot be admitted to the trials',
        'acceptance tests cannot be admitted to the trials',
      ],
    ),
    ...about(noOracle, { id: 'no-oracle', weight: 'unknown', next: IN_CRITERIA }, [
      'check counts only once it has been seen to fail',
      'checks count only once they have been seen to fail',
    ]),
    ...about(
      notCounting,
      { id: 'not-gate-evidence', weight: 'unknown', next: 'Commit your changes, then run the whole suite.' },
      ['pass does not count as gate evidence', 'passes do not count as gate evidence'],
    ),
  ];
}

/** A suite can be red through tests that no check is bound to. */
export function runObstacles({ failingOutside }: Assessment): Obstacle[] {
  if (!failingOutside) return [];
  const title = 'The suite fails outside the traced tests';
  return [
    {
      id: 'suite-failed',
      weight: 'fail',
      title,
      next: 'A run on this code was red. Read its log, and fix or remove the test.',
      keys: [],
      findings: [],
    },
  ];
}
