/** How trials and clauses are counted. The report, the window and `verify` all go by this. */
import type { Tone } from '../documents/model';
import { isGreen, isRed, type Evidence } from '../evidence/types';

export type Outcome = Tone;

/** In the order in which reports count them. */
export const OUTCOMES = ['passed', 'witnessed', 'failed', 'stale', 'untested', 'exempt'] as const;

const WORST_FIRST = ['failed', 'untested', 'stale', 'witnessed', 'passed'] as const;

/** Why the release gate does not admit a trial, whatever its result. */
export const BARS = ['revision', 'admission', 'references', 'ready', 'automation'] as const;
export type Bar = (typeof BARS)[number];

/** These are about its code, which a trial by hand does without. */
const OF_AUTOMATION: readonly Bar[] = ['ready', 'automation'];

/** What a clause lacks beside results: half of its pair, a readable file, or what its method asks for. */
export const GAPS = [
  'trials',
  'positive',
  'negative',
  'unreadable',
  'method',
  'rejected',
  'derived',
] as const;
export type Gap = (typeof GAPS)[number];

export function trialOutcome(
  { state, basis, counts }: Pick<Evidence, 'state' | 'basis' | 'counts'>,
  bars: readonly Bar[],
): Outcome {
  if (isRed(state)) return 'failed';
  const holds = state === 'witnessed' || isGreen(state);
  if (state === 'stale' || (holds && bars.includes('revision'))) return 'stale';
  if (state === 'witnessed')
    return bars.every((bar) => OF_AUTOMATION.includes(bar)) ? 'witnessed' : 'untested';
  if (!holds || !counts || bars.length > 0) return 'untested';
  return basis === 'witnessed' ? 'witnessed' : 'passed';
}

export function clauseOutcome(trials: readonly Outcome[], gaps: readonly Gap[]): Outcome {
  const all = [...trials, ...gaps.map((gap) => (gap === 'rejected' ? 'failed' : 'untested'))];
  return WORST_FIRST.find((outcome) => all.includes(outcome)) ?? 'untested';
}

export function missingHalves(trials: readonly { negative: boolean }[]): Gap[] {
  if (trials.length === 0) return ['trials'];
  if (trials.every(({ negative }) => negative)) return ['positive'];
  return trials.some(({ negative }) => negative) ? [] : ['negative'];
}

export type Tally = Record<Outcome, number>;

export const tallyOf = (outcomes: readonly (Outcome | undefined)[]): Tally =>
  Object.fromEntries(OUTCOMES.map((one) => [one, outcomes.filter((each) => each === one).length])) as Tally;
