import { environmentName } from '../runner/environment';
import { usable } from '../workspace/testing';
import type { TrialPlan } from './trials';

/** What the record of a replay and that of a norm check both say: which test was tried, and how. */
export const trialFacts = ({
  snapshot,
  check,
  test,
  command,
  environment,
}: TrialPlan & { command: string }) => ({
  check: {
    key: check.key,
    id: check.id,
    fingerprint: snapshot.ownFingerprint(check),
    testCode: snapshot.testCodeFingerprint(check),
    testSide: test.fingerprint,
  },
  command,
  environment: environmentName(environment),
  testingSha256: usable(snapshot.testing).consent.testingSha256,
});
