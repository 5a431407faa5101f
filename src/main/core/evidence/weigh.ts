import { groupBy } from '../collections';
import type { Check } from '../model/node';
import type { Observation } from './observation';
import { doubtAbout, objectionsTo } from './run';
import type { SignOff } from './sign-off';
import { teethOf, type TeethFacts } from './teeth';
import { isGreen, type Basis, type Evidence, type Result, type State } from './types';
import { awaitedBy, waitingFor } from './waiting';

/** What history says about a `last-run` field. */
export type Provenance = { standing: 'sound' } | { standing: 'stale' | 'unconfirmed'; reason: string };

export interface EvidenceFacts extends TeethFacts {
  codeFingerprint(): string;
  /** For an eval: what its results are bound to in place of the code, and from when on they are recent enough. */
  triggersOf(check: Check): { fingerprint: string; since?: number } | undefined;
  provenanceOf(check: Check): Provenance;
  isEmptyTest(check: Check): boolean;
  /** Oldest first. */
  signOffsOf(check: Check): readonly SignOff[];
}

/** One source's word on a check. */
interface Testimony extends Pick<
  Evidence,
  'result' | 'reasons' | 'message' | 'runId' | 'date' | 'suiteLevel' | 'behindPin'
> {
  basis?: Basis;
  standing: Provenance['standing'];
}

const NOTHING: Testimony = { result: 'not-run', standing: 'sound', reasons: [] };
export const CHECKS_NOTHING = 'Its code checks nothing, so it would pass whatever the product did.';
const NO_TEETH = 'It counts only once it has been seen to fail and then pass.';

/** The best that is known about a check: fresh before stale, and a run before a declaration. */
export function weigh(check: Check, facts: EvidenceFacts): Evidence {
  const testimonies = [
    fromRuns(check, facts),
    fromDeclaration(check, facts),
    fromSignOff(check, facts),
  ].filter((one) => one !== undefined);
  const strongest = testimonies.find((one) => one.standing !== 'stale') ?? testimonies[0] ?? NOTHING;
  const best = discounted(strongest, check, facts);
  const { standing, result, basis, message, runId, date, suiteLevel, behindPin } = best;
  const teeth = teethOf(check, facts);
  const proved = best.result === 'pass' && standing === 'sound' && teeth.shown;
  const lacksTeeth = check.check.needsTeeth && best.result === 'pass' && !teeth.shown;
  const reasons = [...best.reasons, ...check.check.objections, ...(lacksTeeth ? [NO_TEETH] : [])];
  return {
    result,
    basis,
    message,
    runId,
    date,
    suiteLevel,
    behindPin,
    state: proved ? 'proved' : stateOf(best.result, standing),
    stale: standing === 'stale',
    proved,
    counts: best.basis !== undefined && reasons.length === 0,
    reasons,
    teeth,
    mutation: facts.mutationOf(check),
  };
}

/** A pass is worth no more than its test: one that is empty, or written for another version (RENAR §9.10). */
function discounted(testimony: Testimony, check: Check, facts: EvidenceFacts): Testimony {
  const { result, standing, reasons } = testimony;
  if (result !== 'pass' || standing === 'stale') return testimony;
  const { hollow, mapped } = check.check;
  const doubt =
    hollow ?? mapped?.outdated ?? (facts.isEmptyTest(check) ? CHECKS_NOTHING : tooEarly(check, facts));
  if (doubt) return { ...testimony, standing: 'unconfirmed', reasons: [doubt, ...reasons] };
  const { pinMismatch } = check.check;
  return pinMismatch && check.role === 'test' && standing === 'sound'
    ? { ...testimony, standing: 'stale', behindPin: true, reasons: [pinMismatch, ...reasons] }
    : testimony;
}

/** Why a check may not be evaluated yet. What it waits for waits for nothing itself. */
function tooEarly(check: Check, facts: EvidenceFacts): string | undefined {
  const open = awaitedBy(facts.graph, check).filter((first) => !isGreen(weigh(first, facts).state));
  return open.length > 0 ? waitingFor(open) : undefined;
}

function fromSignOff(check: Check, facts: EvidenceFacts): Testimony | undefined {
  const latest = check.check.manual === undefined ? undefined : facts.signOffsOf(check).at(-1);
  if (!latest) return undefined;
  const { result, by, at, note, repositories } = latest;
  const staleness = [
    latest.codeFingerprint !== facts.codeFingerprint() && `The code has changed since ${by} signed it off.`,
    latest.fingerprint !== facts.ownFingerprint(check) &&
      `Its wording has changed since ${by} signed it off.`,
  ].filter((reason) => typeof reason === 'string');
  const uncommitted = repositories.some(({ clean }) => !clean)
    ? ['It was signed off with uncommitted changes.']
    : [];
  const isStale = staleness.length > 0;
  return {
    result,
    basis: 'witnessed',
    standing: isStale ? 'stale' : 'sound',
    reasons: isStale ? staleness : uncommitted,
    message: note,
    date: at,
  };
}

function stateOf(result: Result, standing: Provenance['standing']): State {
  if (standing === 'stale') return 'stale';
  if (result === 'pass') return standing === 'sound' ? 'passed' : 'unconfirmed';
  return result === 'fail' ? 'failed' : result;
}

function fromDeclaration(check: Check, facts: EvidenceFacts): Testimony | undefined {
  const { declared, outdatedPin } = check.check;
  if (!declared || facts.isVoided(declared.ref)) return undefined;
  const provenance: Provenance = outdatedPin
    ? { standing: 'stale', reason: outdatedPin }
    : facts.provenanceOf(check);
  const reasons = provenance.standing === 'sound' ? [] : [provenance.reason];
  return {
    result: declared.result,
    basis: 'declared',
    standing: provenance.standing,
    reasons,
    date: declared.date,
    suiteLevel: declared.suiteLevel,
  };
}

function fromRuns(check: Check, facts: EvidenceFacts): Testimony | undefined {
  const observations = facts.observationsOf(check);
  const latest = observations.at(-1);
  if (!latest) return undefined;

  const triggers = facts.triggersOf(check);
  const staleness = (seen: Observation) =>
    [
      triggers
        ? !isOn(seen, seen.triggers, triggers.fingerprint) &&
          'Its dataset, its code or another of its triggers has changed since this run.'
        : !isOn(seen, seen.run.codeFingerprint, facts.codeFingerprint()) &&
          'The code has changed since this run began.',
      Date.parse(seen.run.startedAt) < (triggers?.since ?? 0) && 'Its schedule makes a new run due.',
      seen.fingerprint !== facts.ownFingerprint(check) &&
        'Its wording, its bench or what it verifies has changed since this run.',
    ].filter((reason) => typeof reason === 'string');

  const fresh = observations.filter((seen) => staleness(seen).length === 0);
  const perEnvironment = [...groupBy(fresh, ({ run }) => run.environment).values()].map(agreedBy);
  const [worst] = perEnvironment.sort((a, b) => severity(a) - severity(b));
  return worst ?? { ...testimonyOf(latest), standing: 'stale', reasons: staleness(latest) };
}

/** A change during a run spoils its passes. Its failures stand, or a crash that leaves a file would erase itself. */
const isOn = ({ run, result }: Observation, then: string | undefined, now: string): boolean =>
  then === now && (run.changedDuringRun.length === 0 || result === 'fail');

const WORST_FIRST: Result[] = ['fail', 'flaky', 'missing', 'skipped', 'pass'];
const severity = ({ result, standing }: Testimony) =>
  WORST_FIRST.indexOf(result) + (standing === 'sound' ? 0.5 : 0);

/** Folds runs on the same fingerprints and environment, so that retrying can never make a green. */
function agreedBy(observations: Observation[]): Testimony {
  const red = observations.findLast(({ result }) => result === 'fail' || result === 'flaky');
  if (red && observations.some(({ result }) => result === 'pass' || result === 'flaky'))
    return { ...testimonyOf(red), result: 'flaky' };

  // A record that came with the repository cannot talk over what was seen here, whatever date it bears.
  // Nor can a filter that failed to select the test.
  const telling = observations.filter(({ run, result }) => run.selection !== 'test' || result === 'pass');
  const latest =
    red ?? telling.findLast(({ run }) => run.basis === 'observed') ?? telling.at(-1) ?? observations.at(-1);
  const agreeing = observations.filter(({ result }) => result === latest?.result).map(testimonyOf);
  return (
    agreeing.findLast(({ reasons }) => reasons.length === 0) ??
    agreeing.findLast(({ standing }) => standing === 'sound') ??
    agreeing.at(-1) ??
    NOTHING
  );
}

function testimonyOf({ key, result, suiteLevel, run }: Observation): Testimony {
  return {
    result,
    suiteLevel,
    basis: run.basis,
    standing: doubtAbout(run) === undefined ? 'sound' : 'unconfirmed',
    reasons: objectionsTo(run),
    message: run.messages.get(key),
    runId: run.id,
    date: run.startedAt,
  };
}
