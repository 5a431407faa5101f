import { z } from 'zod';
import type { Route } from '../triage';

/** What gets fixed, and the draft that each calls for. */
export const DECISIONS = {
  code: { label: 'The code is wrong', draft: 'bug note' },
  interpretation: { label: 'The contract was misread', draft: 'ADAPT finding' },
  requirement: { label: 'The requirement asks for the wrong thing', draft: 'requirement change' },
  test: { label: 'The test is wrong', draft: 'test change' },
  spec: { label: 'The rule in the specification is wrong', draft: 'specification change' },
  tool: { label: 'The analyzer gives a false result', draft: 'bug note' },
} as const;

export type Decision = keyof typeof DECISIONS;
export const DECISION_NAMES = Object.keys(DECISIONS) as [Decision, ...Decision[]];

export const decisionRecord = z.object({
  /** The failures that it is about. */
  keys: z.array(z.string()).min(1),
  decision: z.enum(DECISION_NAMES),
  owner: z.string().min(1),
  note: z.string().optional(),
  by: z.string().min(1),
  at: z.iso.datetime(),
});

export type DecisionRecord = z.infer<typeof decisionRecord>;

/** RENAR §9.8.1: a structural test is never what changes. */
export const STRUCTURAL: Decision[] = ['code', 'spec', 'tool'];

export const SUGGESTED: Partial<Record<Route, Decision>> = {
  'interpretation-error': 'interpretation',
  'implementation-defect': 'code',
};
