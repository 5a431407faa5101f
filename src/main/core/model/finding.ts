import { Failure } from '../failure';
import type { Position } from './node';

export type Severity = 'error' | 'warning' | 'info';

export interface Finding extends Position {
  rule: string;
  severity: Severity;
  message: string;
  /** The next step. */
  fix: string;
  /** The id of the artifact concerned; empty when the file could not be read that far. */
  artifact: string;
}

/** A project with a finding of this rule passes no gate: what the file says is unknown. */
export const UNREADABLE = 'unreadable-file';

/** A link or a path that leads out of the workspace. */
export const OUTSIDE = 'outside-workspace';

/** Turns the refusal of a file into a finding, so that one bad file never hides the rest. */
export function unreadable(error: unknown, file: string): Finding {
  if (!(error instanceof Failure)) throw error;
  const { message, next, line = 1 } = error.data;
  return { rule: UNREADABLE, severity: 'error', message, fix: next, artifact: '', file, line };
}
