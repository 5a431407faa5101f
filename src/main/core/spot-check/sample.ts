import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { Assessment } from '../assessment';
import { groupBy, naturalOrder } from '../collections';
import { mutantsKilledBy } from '../evidence/kills';
import type { Check } from '../model/node';

export type Signal = 'no-red-history' | 'survived-mutants' | 'implementation-originated' | 'top-up';

export interface Pick {
  test: Check;
  signal: Signal;
  reason: string;
}

export interface SampleRequest {
  seed: number;
  size: number;
  /** By key: when each test was last spot-checked, as an ISO date. */
  lastChecked: ReadonlyMap<string, string>;
}

const SIGNALS_IN_ORDER: Signal[] = ['no-red-history', 'survived-mutants', 'implementation-originated'];

/** The directed sample of RENAR §9.14.2. The same seed on the same evidence draws the same tests. */
export function drawSample(assessment: Assessment, { seed, size, lastChecked }: SampleRequest) {
  const pool = assessment.graph.checks
    .filter((check) => check.live && isTest(check) && assessment.runnerEvidenceOf(check).result === 'pass')
    .sort((a, b) => naturalOrder(a.key, b.key));
  const shuffle = shuffler(seed);
  const tiers = groupBy(
    shuffle(pool).map((test) => pick(test, assessment)),
    ({ signal }) => signal,
  );

  const checkedOn = ({ test }: Pick) => lastChecked.get(test.key) ?? '';
  const leastRecentFirst = (a: Pick, b: Pick) => naturalOrder(checkedOn(a), checkedOn(b));
  const suspect = SIGNALS_IN_ORDER.flatMap((signal) => (tiers.get(signal) ?? []).sort(leastRecentFirst));
  const byType = groupBy(tiers.get('top-up') ?? [], ({ test }) => test.check.type);
  const topUp = interleave(shuffle([...byType.values()]));
  return { pool: pool.length, sample: [...suspect, ...topUp].slice(0, size) };
}

function pick(test: Check, assessment: Assessment): Pick {
  const { state, basis, reasons, suiteLevel } = assessment.evidenceOf(test);
  const [signal, reason] = signalOf(test, assessment);
  const caveats = [
    state === 'stale' && 'Its pass is stale.',
    basis === 'declared' && 'Its pass is only declared in its file.',
    basis !== 'declared' && state === 'unconfirmed' && reasons[0],
    suiteLevel && 'Only the exit code of its suite speaks for it.',
  ];
  return { test, signal, reason: [reason, ...caveats].filter(Boolean).join(' ') };
}

function signalOf(test: Check, assessment: Assessment): [Signal, string] {
  const { implementationOriginated, type } = test.check;
  const evidence = assessment.evidenceOf(test);
  const { teeth } = evidence;
  const mutantsKilled = mutantsKilledBy(test, evidence);

  // Such a test is born green by construction, so its lack of red history says nothing.
  if (implementationOriginated)
    return mutantsKilled
      ? ['implementation-originated', 'Implementation-originated: it was written after the code.']
      : ['survived-mutants', 'Killed no mutant, and was written after the code.'];
  if (teeth.outdated)
    return ['no-red-history', 'No red history for the test as it is now: it has been edited since.'];
  if (teeth.by === 'replay') return ['no-red-history', 'No red history: it has failed only in a replay.'];
  if (!teeth.shown || teeth.by === 'killed-mutant')
    return ['no-red-history', 'No red history: it has never been seen to fail before its first pass.'];
  if (mutantsKilled === 0) return ['survived-mutants', 'Killed no mutant in mutation checking.'];
  return ['top-up', `Random top-up${type ? `, from the ${type} tests` : ''}.`];
}

function shuffler(seed: number) {
  const random = mersenne(seed);
  return <T>(items: readonly T[]): T[] =>
    items
      .map((item) => ({ item, rank: uniformInt(random, 0, 0x7fffffff) }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ item }) => item);
}

/** The first of each group, then the second of each, so that any prefix is spread evenly. */
function interleave<T>(groups: T[][]): T[] {
  return groups
    .flatMap((group) => group.map((item, round) => ({ item, round })))
    .sort((a, b) => a.round - b.round)
    .map(({ item }) => item);
}

/** Acceptance tests have a review of their own, and a manual check has no code to read. */
const isTest = ({ role, check }: Check) =>
  role === 'test' || (role === 'check' && check.manual === undefined);
