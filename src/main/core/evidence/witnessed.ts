/** What trials by hand add to the evidence of an acceptance test. */
import type { Check } from '../model/node';
import type { TrialSheet } from './trial-sheet';
import { isGreen, isRed, type Evidence } from './types';

export interface SheetFacts {
  /** Oldest first. */
  sheetsOf(check: Check): readonly TrialSheet[];
  ownFingerprint(check: Check): string;
  codeFingerprint(): string;
  /** The one that the latest round of trials presents. */
  build?: string;
}

const BY_HAND = 'It was performed by hand, and only an automated run passes the gate.';

/** A witnessed failure, even a stale one, outweighs any pass. A witnessed pass speaks only where no run has a verdict that counts. */
export function withSheets(automated: Evidence, check: Check, facts: SheetFacts): Evidence {
  const sheets = facts.sheetsOf(check).filter(({ voided }) => !voided);
  const isOvertaken = ({ build }: TrialSheet, at: number) =>
    sheets.slice(at).some((later) => later.build !== build);
  const fresh = sheets.filter(
    (sheet, at) => !isOvertaken(sheet, at) && stalenessOf(sheet, check, facts).length === 0,
  );
  const latest = fresh.at(-1) ?? sheets.at(-1);
  if (!latest) return automated;
  const saying = (sheet: TrialSheet, rest: Pick<Evidence, 'state'> & Partial<Evidence>): Evidence => ({
    ...{ sheet, result: sheet.result, basis: 'witnessed', message: sheet.note, date: sheet.at },
    ...{ stale: false, proved: false, counts: false, reasons: [], teeth: automated.teeth },
    ...rest,
  });

  if (fresh.length === 0) {
    const hasVerdict = ['pass', 'fail', 'flaky'].includes(automated.result);
    const isNewer = !automated.stale || Date.parse(automated.date ?? '') > Date.parse(latest.at);
    // The automated test may have been passing all along, so only a witness can say that a failure is mended.
    if (latest.result === 'fail' ? isRed(automated.state) : hasVerdict && isNewer) return automated;
    return saying(latest, { state: 'stale', stale: true, reasons: stalenessOf(latest, check, facts) });
  }
  // Trying the same build again does not undo a failure.
  const failure = fresh.findLast(({ result }) => result === 'fail');
  if (failure)
    return fresh.every(({ result }) => result === 'fail')
      ? saying(failure, { state: 'failed' })
      : saying(failure, { state: 'flaky', result: 'flaky' });
  const stands = isRed(automated.state) || (isGreen(automated.state) && automated.counts);
  return stands ? automated : saying(latest, { state: 'witnessed', reasons: [BY_HAND] });
}

/** A failure stands until the trial is repeated, or naming a new build would be enough to clear it. */
function stalenessOf(
  { result, witness, build, ...then }: TrialSheet,
  check: Check,
  facts: SheetFacts,
): string[] {
  const presented = facts.build ?? build;
  return [
    then.codeFingerprint !== facts.codeFingerprint() && `The code has changed since ${witness} witnessed it.`,
    then.fingerprint !== facts.ownFingerprint(check) &&
      `Its wording, its bench or what it verifies has changed since ${witness} witnessed it.`,
    result === 'pass' &&
      build !== presented &&
      `It was witnessed on build ${build}, and ${presented} is presented now.`,
  ].filter((reason) => typeof reason === 'string');
}
