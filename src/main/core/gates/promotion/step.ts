import type { Hash } from '../../evidence/fingerprint';
import type { Check, TraceNode } from '../../model/node';
import { worstOf } from '../gate';
import type { Wordings } from '../sets';
import { GATES, type GateResult, type Promotion } from '../types';

/** What is asked for: the next step of an artifact, or without one of the set. */
export interface Request {
  node?: TraceNode;
  to?: string;
  major: boolean;
  /** Where the findings of a major version's full audit are. */
  audit?: string;
}

/** Who takes a step, when, and on what. */
export interface Act {
  by: string;
  at: string;
  runner: string;
  productVersion: string;
  evidenceRefs: string[];
}

export interface FileChange {
  file: string;
  /** `text` is absent where there is no such file yet. */
  rewrite(text: string | undefined, act: Act): string;
}

/** A step that has been judged. It may be taken if its promotion's verdict is `pass`. */
export interface Step {
  promotion: Promotion;
  gates: GateResult[];
  alternatives: string[];
  changes: FileChange[];
  /** The tests whose results it relies on. */
  tests: Check[];
  setVersion?: string;
  /** For a new set version: what it approves. */
  wordings?(hash: Hash): Wordings;
}

export const promotionOf = (
  move: Omit<Promotion, 'gates' | 'verdict' | 'blockerCount'>,
  gates: GateResult[],
): Promotion => ({
  ...move,
  gates: gates.flatMap(({ gate }) => GATES.filter((name) => name === gate)),
  verdict: worstOf(gates.map(({ verdict }) => verdict)),
  blockerCount: gates.reduce((sum, { blockers }) => sum + blockers.length, 0),
});

export const named = ({ key, id, title, kind }: TraceNode) => ({ key, id, title, kind });
