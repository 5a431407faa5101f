import type { Assessment } from '../assessment';
import { awaitedBy, waitingFor } from '../evidence/waiting';
import { isGreen } from '../evidence/types';
import { isCheck, type Check, type Method, type TraceNode } from '../model/node';

/** Something that stands between a criterion and a pass that counts. */
export interface Lack {
  /** It is known not to hold, rather than not known to. */
  fails: boolean;
  text: string;
  next: string;
}

const CITE = 'Cite its id in a test, or link a test to it in the worksheet.';

const BIND: Partial<Record<Method, string>> = {
  lyceum: 'Name its id in a test.',
  corpus: 'Bind it to a test, a command or a manual check.',
  flow: 'Give it a verification command.',
  yoke: 'Choose its sensors from the pool, or add a test that names it.',
};

export const checksOf = ({ graph }: Assessment, claim: TraceNode): Check[] =>
  graph
    .sources(claim, 'verifies')
    .filter(isCheck)
    .filter(({ live }) => live);

export function missingFrom(criterion: TraceNode, assessment: Assessment): Lack[] {
  if (!criterion.live) return [];
  const checks = checksOf(assessment, criterion);
  const open = assessment.obscured.get(criterion);
  if (checks.length === 0)
    return [{ fails: true, text: 'It has no check.', next: BIND[criterion.method ?? 'corpus'] ?? CITE }];
  return [
    ...checks.flatMap((check) => lackOf(check, checks.length > 1 ? check.id : 'Its check', assessment) ?? []),
    ...(open ? [{ fails: false, text: open, next: 'Settle that first.' }] : []),
  ];
}

export function lackOf(check: Check, name: string, assessment: Assessment): Lack | undefined {
  const { state, counts, reasons, teeth } = assessment.evidenceOf(check);
  if (isGreen(state) && counts) return undefined;
  const isManual = check.check.manual !== undefined;
  const again = isManual ? 'Commit your changes, then sign it off.' : 'Commit your changes, then run it.';
  const doubt = (text: string, next = again) => ({ fails: false, text, next });
  const awaited = awaitedBy(assessment.graph, check).filter((first) => !isGreen(assessment.stateOf(first)));

  if (state === 'failed')
    return { fails: true, text: `${name} fails.`, next: 'Fix the code, or the check if it is wrong.' };
  if (state === 'flaky')
    return {
      fails: true,
      text: `${name} both passed and failed on the same code.`,
      next: 'Make it deterministic.',
    };
  if (awaited.length > 0) return doubt(waitingFor(awaited), 'Run or sign off that first.');
  if (check.check.hollow) return doubt(check.check.hollow, 'Bind it to something that can fail.');
  if (state === 'not-run')
    return isManual
      ? doubt(`${name} has not been signed off.`, 'A person checks it and signs.')
      : doubt(`${name} has not been run.`, 'Run it.');
  if (state === 'skipped') return doubt(`${name} was skipped.`, 'Let it run.');
  if (state === 'missing')
    return doubt(`${name} was not reported by the last run.`, 'See that its file loads.');
  if (state === 'passed' && check.check.needsTeeth && !teeth.shown)
    return doubt(
      `${name} has not been seen to fail and then pass.`,
      'Break what it checks and run it. Then restore that, and run it again.',
    );
  return doubt(reasons.join(' '));
}
