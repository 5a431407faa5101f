import { Minus } from 'lucide-react';
import type { DefectClass, Gap, Outcome, TrialStanding } from '../../main/api/operations/acceptance';
import { STATES, type Look } from '../words/states';
import { verdictsAs } from '../words/verdicts';

export const OUTCOMES: Record<Outcome, Look> = {
  passed: { label: 'Passed', tone: 'passed', icon: STATES.passed.icon },
  witnessed: STATES.witnessed,
  failed: STATES.failed,
  stale: STATES.stale,
  untested: { label: 'Not tested', tone: 'violet', icon: STATES.untested.icon },
  exempt: { label: 'Nothing to test', tone: 'grey', icon: Minus },
};

/** What a round found at its time. It may be stale by now, so a pass is not green here. */
export const PAST_OUTCOMES: Record<Outcome, Look> = {
  ...OUTCOMES,
  passed: { ...OUTCOMES.passed, tone: 'grey' },
};

export const RELEASE = verdictsAs('passed', 'not passed', 'not established');

export const GAPS: Record<Gap, string> = {
  trials: 'No trial cites it.',
  positive: 'It has no positive trial.',
  negative: 'It has no negative trial.',
  unreadable: 'It may have a trial that could not be read. Findings names the file.',
  method: 'Its checks pass, but its method asks for more. Criteria says what.',
  rejected: 'Its checks pass, but its evidence was rejected. Criteria says why.',
  derived: 'A requirement that derives from it has no trial.',
};

export const BARS: Record<TrialStanding['bars'][number], string> = {
  revision: 'It was written for another revision of the contract.',
  admission: 'It is not admitted to the trials.',
  references: 'It refers to something that does not exist.',
  ready: 'It is still a draft.',
  automation: 'It lacks its automation or its bench.',
};

export const CLASSES: readonly (readonly [DefectClass, string])[] = [
  ['critical', 'Critical'],
  ['major', 'Major'],
  ['moderate', 'Moderate'],
  ['minor', 'Minor'],
];

export function lookOf({ outcome, state }: TrialStanding): Look {
  if (outcome !== 'untested')
    return state === 'flaky' || (state === 'proved' && outcome === 'passed')
      ? STATES[state]
      : OUTCOMES[outcome];
  const hasPass = ['passed', 'proved', 'witnessed'].includes(state);
  return hasPass ? { ...STATES.unconfirmed, label: 'Does not count' } : STATES[state];
}
