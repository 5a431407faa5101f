import {
  Check,
  Circle,
  CircleDashed,
  CircleQuestionMark,
  CircleX,
  Eye,
  History,
  Minus,
  SearchX,
  ShieldCheck,
  SkipForward,
  Zap,
  type LucideIcon,
} from 'lucide-react';
import type { Basis, Result, State } from '../../main/api/views';

/** The colours of status. Only `passed` and `proved` are green. */
export type Tone = 'red' | 'orange' | 'amber' | 'violet' | 'blue' | 'grey' | 'passed' | 'proved';

export interface Look {
  label: string;
  tone: Tone;
  icon: LucideIcon;
}

/** Worst first. */
export const STATES: Record<State, Look & { meaning: string }> = {
  failed: { label: 'Failed', tone: 'red', icon: CircleX, meaning: 'A test failed.' },
  flaky: { label: 'Flaky', tone: 'orange', icon: Zap, meaning: 'Runs of the same code disagree.' },
  missing: {
    label: 'Missing',
    tone: 'orange',
    icon: SearchX,
    meaning: 'A run should have reported a test, and did not.',
  },
  untested: { label: 'Untested', tone: 'violet', icon: CircleDashed, meaning: 'No test checks it.' },
  'not-run': {
    label: 'Not run',
    tone: 'grey',
    icon: Circle,
    meaning: 'A test exists, but has no result yet.',
  },
  skipped: { label: 'Skipped', tone: 'grey', icon: SkipForward, meaning: 'The run skipped a test.' },
  stale: {
    label: 'Stale',
    tone: 'amber',
    icon: History,
    meaning: 'The code or the wording changed after the last result.',
  },
  unconfirmed: {
    label: 'Unconfirmed',
    tone: 'amber',
    icon: CircleQuestionMark,
    meaning: 'A result is claimed, but nothing vouches for it.',
  },
  witnessed: {
    label: 'Witnessed',
    tone: 'blue',
    icon: Eye,
    meaning: 'It passed by hand before a witness. Only an automated run passes the gate.',
  },
  passed: {
    label: 'Passed',
    tone: 'passed',
    icon: Check,
    meaning: 'It passes, but has not been shown able to fail.',
  },
  proved: {
    label: 'Proved',
    tone: 'proved',
    icon: ShieldCheck,
    meaning: 'It passes today, and has been shown able to fail.',
  },
  none: {
    label: 'No status',
    tone: 'grey',
    icon: Minus,
    meaning: 'A record, or something that is not in force.',
  },
};

export const STATE_ORDER = Object.keys(STATES) as State[];

/** What a run said at the time. It may be stale by now, so a pass is not green here. */
export const RESULTS: Record<Result, Look> = {
  fail: STATES.failed,
  flaky: STATES.flaky,
  missing: STATES.missing,
  skipped: STATES.skipped,
  'not-run': STATES['not-run'],
  pass: { ...STATES.passed, tone: 'grey' },
};

export const BASES: Record<Basis, { label: string; meaning: string }> = {
  observed: { label: 'Observed', meaning: 'Run by Tracebench on this machine.' },
  imported: { label: 'Imported', meaning: 'From a CI report, or a record that came with the repository.' },
  declared: { label: 'Declared', meaning: 'Only a field in the test’s own file says so.' },
  witnessed: {
    label: 'Witnessed',
    meaning: 'A named person signed off a manual check, or witnessed a trial.',
  },
};

export const worstOf = (states: State[]): State =>
  STATE_ORDER.find((state) => states.includes(state)) ?? 'none';
