export type Verdict = 'pass' | 'fail' | 'unknown';

export const GATES = ['qg-0', 'qg-1', 'qg-2', 'qg-3', 'qg-4', 'release'] as const;
/** The gates of the methods that start from an acceptance criterion. */
export const METHOD_GATES = [
  'repro',
  'baseline',
  'plan',
  'ratify',
  'verify',
  'run',
  'verdict',
  'close',
] as const;

export type GateName = (typeof GATES)[number];
export type MethodGateName = (typeof METHOD_GATES)[number];

export interface CriterionVerdict {
  id: string;
  key: string;
  verdict: 'PASS' | 'FAIL' | 'NEEDS-HUMAN-REVIEW';
  reasons: string[];
}

export interface Blocker {
  message: string;
  /** What would clear it. */
  next: string;
  /** The id of the artifact concerned, or empty; `key` when it is a node of the graph. */
  artifact: string;
  key?: string;
  file?: string;
  line?: number;
  /** The rule that found it, if one did. */
  rule?: string;
}

export interface Precondition {
  id: string;
  /** What must hold, in plain words. */
  text: string;
  section: string;
  status: 'met' | 'failed' | 'unknown';
  blockers: Blocker[];
  /** What would block it but for a waiver. */
  waived: Blocker[];
  /** How the project's settings let it depart from the standard here. */
  departure?: string;
}

export interface GateResult {
  gate: GateName | MethodGateName;
  /** Such as "Approval". */
  title: string;
  /** The artifact judged; absent when the gate is over the whole project or set. */
  subject?: { key: string; id: string; title: string };
  verdict: Verdict;
  /** One sentence. */
  summary: string;
  preconditions: Precondition[];
  /** Those of all the preconditions. */
  blockers: Blocker[];
  /** From a gate that judges each criterion on its own. */
  criteria?: CriterionVerdict[];
}

/** The next step that a person can ask for. Only a runner sets `passing` and `failing`. */
export interface Promotion {
  /** The artifact; absent for a step of the whole set in v1.1. */
  key?: string;
  /** Its id, or the set version. */
  id: string;
  title: string;
  /** Such as `SR` or `set`. */
  kind: string;
  from: string;
  to: string;
  /** The gates that guard the step, and their verdict together. */
  gates: GateName[];
  verdict: Verdict;
  blockerCount: number;
}

/** One line of the gate log (RENAR §10.13). */
export interface PromotionEntry {
  /** The record, relative to the workspace. */
  file: string;
  at: string;
  by: string;
  id: string;
  key?: string;
  from: string;
  to: string;
  gates: GateName[];
}
