import { closure } from '../collections';
import type { Graph } from '../model/graph';
import { isCheck, type Check } from '../model/node';
import { counted } from '../phrases';
import { sameProduct, type Observation } from './observation';
import type { IsVoided } from './run';
import type { MutationCredit, Teeth } from './types';

/** A replay in which the test itself failed on older code, and passed on the newest. */
export interface SoundReplay {
  /** The commit on which it failed. */
  commit: string;
  /** The check's own fingerprint, and its code's, at the time. */
  fingerprint: string;
  testCode?: string;
}

export interface TeethFacts {
  graph: Graph;
  isVoided: IsVoided;
  observationsOf(check: Check): readonly Observation[];
  replaysOf(check: Check): readonly SoundReplay[];
  mutationOf(check: Check): MutationCredit | undefined;
  ownFingerprint(check: Check): string;
  testCodeFingerprint(check: Check): string | undefined;
  /** Its code or criteria have changed since its file first said that it can fail. */
  changedSinceClaim(check: Check): boolean;
}

const shown = (by: Teeth['by'], explanation: string): Teeth => ({
  shown: true,
  by,
  outdated: false,
  explanation,
});

const OUTDATED: Teeth = {
  shown: false,
  outdated: true,
  explanation: 'It was once shown able to fail, but its code or criteria have changed since.',
};

/** Whether a check has been shown able to fail (RENAR §9.18.2), by the strongest means that still holds. */
export function teethOf(check: Check, facts: TeethFacts): Teeth {
  const isCurrent = ({ fingerprint, testCode }: Pick<SoundReplay, 'fingerprint' | 'testCode'>) =>
    fingerprint === facts.ownFingerprint(check) && testCode === facts.testCodeFingerprint(check);
  const red = redBeforeFirstPass(check, facts);
  const fixing = red.findLast(isCurrent);
  if (fixing) return shown('red-history', `It was seen to fail in run ${fixing.run.id}, before any pass.`);

  const flip = check.check.needsTeeth ? redBeforeLastPass(check, facts).findLast(isCurrent) : undefined;
  if (flip) return shown('red-history', `It was seen to fail in run ${flip.run.id}, and then to pass.`);

  const claimed = claimedTeeth(check, facts);
  if (claimed && !facts.changedSinceClaim(check)) return claimed;

  const mutation = facts.mutationOf(check);
  const replays = facts.replaysOf(check);
  const [killer, replayed] = [byMutants(mutation), byReplay(replays.findLast(isCurrent))];
  // A killed mutant is what the standard asks of an implementation-originated test, and of no other.
  const later = check.check.implementationOriginated ? (killer ?? replayed) : (replayed ?? killer);
  if (later) return later;

  if (claimed || red.length + replays.length + (mutation?.killed ?? 0) > 0) return OUTDATED;
  const [first] = facts.observationsOf(check);
  const caveat = first?.outsideTest
    ? ' A failure to load, or in its set-up or surroundings, does not show that.'
    : '';
  return { shown: false, outdated: false, explanation: `It has never been shown able to fail.${caveat}` };
}

const byMutants = (credit: MutationCredit | undefined): Teeth | undefined =>
  credit?.current && credit.killed > 0
    ? shown('killed-mutant', `It killed ${counted(credit.killed, 'mutant')}.`)
    : undefined;

const byReplay = (replay: SoundReplay | undefined): Teeth | undefined =>
  replay &&
  shown(
    'replay',
    `It failed in a replay on ${replay.commit.slice(0, 7)}, which is not an original fixing run.`,
  );

function claimedTeeth(check: Check, facts: TeethFacts): Teeth | undefined {
  const { mutantsKilled = 0 } = check.check;
  const recordsRed = ({ check: own }: Check) => own.redHistory && !facts.isVoided(own.fixingRunRef);
  if (recordsRed(check)) return shown('red-history', 'Its file records a red run before the implementation.');

  const [, ...ancestors] = closure([check], (heir) =>
    facts.graph.targets(heir, 'inherits-red-history').filter(isCheck),
  );
  const origin = ancestors.find(
    (ancestor) => recordsRed(ancestor) || redBeforeFirstPass(ancestor, facts).length > 0,
  );
  if (origin) return shown('inherited-red-history', `It inherits the red history of ${origin.id}.`);

  // What a mutation run found outranks what the file says.
  if (mutantsKilled < 1 || facts.mutationOf(check)?.current) return undefined;
  return shown('killed-mutant', `Its file records ${counted(mutantsKilled, 'killed mutant')}.`);
}

/** A broken set-up, a flake and a later regression all turn a test red without showing that it checks anything. */
function redBeforeFirstPass(check: Check, facts: TeethFacts): Observation[] {
  const observations = facts.observationsOf(check);
  const { declared } = check.check;
  const followsDeclaredPass = ({ run }: Observation) =>
    declared?.result === 'pass' && !(Date.parse(run.startedAt) < Date.parse(declared.date ?? ''));
  const isGreen = ({ result }: Observation) => result === 'pass' || result === 'flaky';
  const firstPass = observations.findIndex(isGreen);
  // Approving a new baseline turns a test green with no change to the product.
  const hasOtherBaseline = ({ review }: Observation) => {
    const [own, passed] = [review?.baseline, observations[firstPass]?.review?.baseline];
    return (
      own !== undefined && passed !== undefined && (own.lfBlob ?? own.blob) !== (passed.lfBlob ?? passed.blob)
    );
  };
  return observations
    .slice(0, firstPass === -1 ? undefined : firstPass)
    .filter((seen) => seen.result === 'fail' && !seen.outsideTest && !followsDeclaredPass(seen))
    .filter((seen) => !hasOtherBaseline(seen))
    .filter((seen) => !observations.some((other) => isGreen(other) && sameProduct(seen, other)));
}

/** corpus lets a test be flipped at any time: break what it checks, see it fail, restore that and see it pass. */
function redBeforeLastPass(check: Check, facts: TeethFacts): Observation[] {
  const observations = facts.observationsOf(check);
  const passes = observations.filter(({ result }) => result === 'pass');
  return observations
    .slice(0, observations.findLastIndex(({ result }) => result === 'pass') + 1)
    .filter((seen) => seen.result === 'fail' && !seen.outsideTest)
    .filter((seen) => !passes.some((pass) => sameProduct(seen, pass)));
}
