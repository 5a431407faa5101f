import {
  Ban,
  Check,
  Circle,
  CircleMinus,
  CirclePlus,
  CircleQuestionMark,
  CircleSlash,
  CircleX,
  SearchX,
  Snail,
  TimerOff,
  Unplug,
  Zap,
} from 'lucide-react';
import type { Change, PartOutcome, RunOutcome, RunView } from '../../main/api/views';
import { number } from './format';
import { RESULTS, STATES, type Look } from './states';

/** What a run came to at the time. It may be stale by now, so a success is not green. */
export const RUN_OUTCOMES: Record<RunOutcome, Look> = {
  passed: { label: 'Run succeeded', tone: 'grey', icon: Check },
  failed: { label: 'Run failed', tone: 'red', icon: CircleX },
  'timed-out': { label: 'Run timed out', tone: 'red', icon: TimerOff },
  cancelled: { label: 'Run cancelled', tone: 'grey', icon: Ban },
  interrupted: { label: 'Run interrupted', tone: 'amber', icon: Unplug },
  'not-run': { label: 'Tests not run', tone: 'amber', icon: Circle },
  unconfirmed: { label: 'Run unconfirmed', tone: 'amber', icon: CircleQuestionMark },
  'partly-run': { label: 'Some suites not run', tone: 'amber', icon: Circle },
};

export const VOIDED: Look = { label: 'Run voided', tone: 'grey', icon: CircleSlash };

export const PART_OUTCOMES: Record<PartOutcome, Look> = {
  passed: RESULTS.pass,
  failed: RESULTS.fail,
  'timed-out': { label: 'Timed out', tone: 'red', icon: TimerOff },
  stopped: { label: 'Stopped', tone: 'grey', icon: Ban },
  'not-run': RESULTS['not-run'],
  unconfirmed: STATES.unconfirmed,
  'no-report': { label: 'No report', tone: 'orange', icon: SearchX },
};

export const CHANGES: Record<Change, Look> = {
  'newly-failing': { label: 'Newly failing', tone: 'red', icon: CircleX },
  'still-failing': { label: 'Still failing', tone: 'red', icon: CircleX },
  flaky: { label: 'Another result on the same code', tone: 'orange', icon: Zap },
  vanished: { label: 'Vanished', tone: 'amber', icon: CircleMinus },
  slower: { label: 'Much slower', tone: 'amber', icon: Snail },
  fixed: { label: 'Fixed', tone: 'grey', icon: Check },
  appeared: { label: 'Appeared', tone: 'grey', icon: CirclePlus },
};

export const SUITE_LEVEL = {
  label: 'Suite-level',
  meaning:
    'Only the exit code of its suite speaks for it. Set “reports” in TESTING.md for a result of its own.',
};

export const UNTRACED = { label: 'Untraced', meaning: 'No TC or AT points at this test.' };

export const shortCommit = (commit: string | null) => commit?.slice(0, 7) ?? 'no commit';

/** Worst first: “2 failed, 14 passed”. */
export function tally(counts: RunView['counts']): string[] {
  return (Object.keys(RESULTS) as (keyof typeof RESULTS)[]).flatMap((result) => {
    const count = counts[result];
    return count ? `${number(count)} ${RESULTS[result].label.toLowerCase()}` : [];
  });
}
