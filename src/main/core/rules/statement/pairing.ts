import { groupBy } from '../../collections';
import { memoise } from '../../memoise';
import { isCheck, type Check, type TraceNode } from '../../model/node';
import { perSubject, type Subject } from '../subject';
import { addressesOf } from './addresses';
import { statementsIn } from './statements-in';

export interface StatementCoverage {
  /** From 1, as in `SR-01#2`. */
  number: number;
  text: string;
  line: number;
  /** Its operator is MUST NOT, so one negative test is enough (RENAR §9.7). */
  negativeInvariant: boolean;
  positive: Check[];
  negative: Check[];
  /** `unattributed`: there may be a pair for it among tests that name no statement. That never counts as paired. */
  state: 'paired' | 'unattributed' | 'unpaired';
}

export type Half = 'positive' | 'negative';

export const halfOf = ({ check }: Check): Half => (check.negative ? 'negative' : 'positive');

export const testsOf = ({ graph }: Subject, claim: TraceNode): Check[] =>
  graph
    .sources(claim, 'verifies')
    .filter(isCheck)
    .filter(({ live, role }) => live && role === 'test');

/** The halves of its pair that a statement still needs. */
export function lackedBy({
  negativeInvariant,
  positive,
  negative,
}: Omit<StatementCoverage, 'state'>): Half[] {
  // A security TC only attacks; that the right actor gets in is for a system TC to show (§9.6.4).
  const isAttacked = negative.length > 0 && negative.every(({ check }) => check.type === 'security');
  const hasPositive = positive.some(({ check }) => !isAttacked || (check.type ?? 'system') === 'system');
  return [
    ...(negativeInvariant || hasPositive ? [] : (['positive'] as const)),
    ...(negative.length > 0 ? [] : (['negative'] as const)),
  ];
}

function pair(subject: Subject, claim: TraceNode): StatementCoverage[] {
  const uses = testsOf(subject, claim).flatMap((test): { test: Check; number?: number }[] => {
    const numbers = addressesOf(subject, test, claim);
    return numbers.length > 0 ? numbers.map((number) => ({ test, number })) : [{ test }];
  });
  const usesOf = groupBy(uses, ({ number }) => number);
  const testsAt = (number: number | undefined, half: Half) =>
    (usesOf.get(number) ?? []).map(({ test }) => test).filter((test) => halfOf(test) === half);

  const statements = statementsIn(claim).map(({ number, text, line, negativeInvariant }) => ({
    number,
    text,
    line,
    negativeInvariant,
    positive: testsAt(number, 'positive'),
    negative: testsAt(number, 'negative'),
  }));
  const lacked = groupBy(statements.flatMap(lackedBy), (half) => half);
  const mayBePaired = [...lacked].every(([half, { length }]) => testsAt(undefined, half).length >= length);
  return statements.map((statement) => ({
    ...statement,
    state: lackedBy(statement).length === 0 ? 'paired' : mayBePaired ? 'unattributed' : 'unpaired',
  }));
}

const pairings = perSubject((subject) => memoise((claim: TraceNode) => pair(subject, claim)));

/** The statements of a BR, SR or SPEC that need a pair, each with the live TCs that cover it. */
export const pairingOf = (subject: Subject, claim: TraceNode): StatementCoverage[] =>
  pairings(subject)(claim);
