import type { Assessment } from '../assessment';
import { unique } from '../collections';
import { awaitedBy, waitingFor } from '../evidence/waiting';
import { isGreen } from '../evidence/types';
import { CHECKS_NOTHING } from '../evidence/weigh';
import { isCheck, isCited, type Check, type Method, type TraceNode } from '../model/node';
import { withDerived } from './derived';

/** Something that stands between a criterion and a pass that counts. */
export interface Lack {
  /** It is known not to hold, rather than not known to. */
  fails: boolean;
  text: string;
  next: string;
}

const CITE = 'Cite its id in a test, or link a test to it in the worksheet.';

export const IN_WORKSHEET =
  'In the worksheet, link a test, write a manual trial, or mark it as having nothing to test.';

const RECONFIRM = 'See whether it still fits, and confirm it in the worksheet.';

const BIND: Partial<Record<Method, string>> = {
  lyceum: 'Name its id in a test.',
  corpus: 'Bind it to a test, a command or a manual check.',
  flow: 'Give it a verification command.',
  yoke: 'Choose its sensors from the pool, or add a test that names it.',
};

export const checksOf = ({ graph }: Assessment, claim: TraceNode): Check[] =>
  unique(withDerived(graph, claim).flatMap((one) => graph.sources(one, 'verifies')))
    .filter(isCheck)
    .filter(({ live }) => live);

/** Those that derive from a claim, and have no check. */
export const uncheckedBelow = (assessment: Assessment, claim: TraceNode): TraceNode[] =>
  withDerived(assessment.graph, claim).filter(
    (one) => one !== claim && assessment.needsTests(one) && checksOf(assessment, one).length === 0,
  );

export function missingFrom(criterion: TraceNode, assessment: Assessment): Lack[] {
  if (!criterion.live || !assessment.needsTests(criterion)) return [];
  const checks = checksOf(assessment, criterion);
  const open = assessment.obscured.get(criterion);
  // Where nothing asks for a check to be named, its absence is no more than a gap in what is known.
  if (checks.length === 0)
    return [
      {
        fails: !isCited(criterion),
        text: 'It has no check.',
        next: BIND[criterion.method ?? 'corpus'] ?? CITE,
      },
    ];
  const lacks = checks.flatMap(
    (check) => lackOf(check, checks.length > 1 ? check.id : 'Its check', assessment) ?? [],
  );
  return [
    // What is wrong with a run, such as a dirty tree, is wrong with each of its checks.
    ...new Map(lacks.map((lack) => [lack.text, lack])).values(),
    ...uncheckedBelow(assessment, criterion).map(({ id }) => ({
      fails: false,
      text: `${id} derives from it, and has no check.`,
      next: CITE,
    })),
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
  if (check.check.mapped?.outdated) return doubt(check.check.mapped.outdated, RECONFIRM);
  if (state === 'not-run')
    return isManual
      ? doubt(`${name} has not been signed off.`, 'A person checks it and signs.')
      : doubt(`${name} has not been run.`, 'Run it.');
  if (state === 'skipped') return doubt(`${name} was skipped.`, 'Let it run.');
  if (state === 'missing' && check.check.mapped?.id)
    return doubt(
      `${name} was not reported by the last run.`,
      'If it was renamed, link it anew. Otherwise see that its file loads.',
    );
  if (state === 'missing')
    return doubt(`${name} was not reported by the last run.`, 'See that its file loads.');
  if (state === 'passed' && check.check.needsTeeth && !teeth.shown)
    return doubt(
      `${name} has not been seen to fail and then pass.`,
      'Break what it checks and run it. Then restore that, and run it again.',
    );
  if (reasons[0] === CHECKS_NOTHING)
    return doubt(`${name} passes. ${CHECKS_NOTHING}`, 'Make it assert something, or take another test.');
  return doubt(reasons.join(' '));
}
