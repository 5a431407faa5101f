import { STATE_PHRASES, type Evidence } from '../../evidence/types';
import type { Check, TraceNode } from '../../model/node';
import { isManualPending } from '../../rules/test-case/manual-pending';
import { failed, precondition, unknown, type Objection, type Trial } from '../gate';
import type { Precondition } from '../types';
import { REGENERATE } from './admission';

const RUN = 'Commit your changes, then run the whole suite.';
const REPEAT = 'Mend it, then repeat the trial by hand in a round on the new build.';
const REPIN = 'Bring the test up to date and move its pin: "tracebench impact" shows how.';

const NEXT: Partial<Record<Evidence['state'], string>> = {
  failed: 'Triage tells whether to fix the code, the interpretation or the test.',
  flaky: 'Make its result deterministic. Running it again cannot clear this.',
  missing: 'Check its automation.location, and that its file loads.',
  witnessed: 'Automate it and run it. A trial by hand never passes this gate.',
  skipped: 'A skipped test proves nothing: let it run.',
};

/** A check's state as a blocker's message, and what would change it. */
export function told(
  { id }: Check,
  { state, reasons, behindPin, sheet }: Evidence,
  run = RUN,
): [message: string, next: string] {
  const phrase = state === 'none' ? 'has no result' : STATE_PHRASES[state][0];
  const why = state === 'stale' || state === 'unconfirmed' ? reasons.slice(0, 1) : [];
  return [
    [`${id} ${phrase}.`, ...why].join(' '),
    sheet && sheet.result === 'fail' ? REPEAT : behindPin ? REPIN : (NEXT[state] ?? run),
  ];
}

/** Whichever of these checks lacks a fresh pass that a gate may rely on. */
export function notPassing({ subject }: Trial, checks: readonly Check[]): Objection[] {
  return checks.flatMap((check) => {
    const evidence = subject.assessment.evidenceOf(check);
    const { state, result, stale, counts, reasons } = evidence;
    if (!stale && (result === 'fail' || result === 'flaky')) return failed(check, ...told(check, evidence));
    if (isManualPending(check))
      return unknown(
        check,
        `${check.id} is manual-pending, which is never a pass.`,
        'Automate it and run it.',
      );
    if (stale || result !== 'pass' || state === 'witnessed') return unknown(check, ...told(check, evidence));
    if (counts) return [];
    const next = check.check.objections.length > 0 ? REGENERATE : RUN;
    return unknown(check, `The pass of ${check.id} does not count. ${reasons.join(' ')}`, next);
  });
}

/** Whichever of these claims may have a test that is not linked to it. */
export const obscured = ({ subject }: Trial, claims: readonly TraceNode[]): Objection[] =>
  claims.flatMap((claim) => {
    const reason = subject.assessment.obscured.get(claim);
    const next = 'Correct that file: "tracebench check" names the line.';
    return reason ? unknown(claim, `Not every test of ${claim.id} may be known. ${reason}`, next) : [];
  });

export const suiteIsGreen = ({ subject }: Trial): Precondition =>
  precondition(
    'suite',
    '§9.15.2',
    'The suite does not fail outside the traced tests',
    subject.assessment.failingOutside
      ? [
          failed(
            undefined,
            'The suite fails outside the traced tests.',
            'A run on this code was red, and no test in force accounts for it. "tracebench runs" lists them.',
          ),
        ]
      : [],
  );
