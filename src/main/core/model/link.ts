import type { Position } from './node';

/** Links of the trace chain. Each points up, from the tests towards the contract. */
export const TRACE_LINKS = [
  /** Sub-clause → clause → document; finding → ADAPT; criterion → group. */
  'part-of',
  /** Clause of an ACTZ or a delta-TZ → the clause that it changes. */
  'amends',
  /** ADAPT → TZ. */
  'interprets',
  /** Finding → the clause that it asks about. */
  'concerns',
  /** Finding → the ACTZ clause that settles it. */
  'decided-in',
  /** Requirement or specification → the clause, or whole contract document, that it comes from. */
  'derives-from',
  /** Requirement or specification → the ADAPT that it follows. */
  'follows',
  'parent',
  'implements',
  'verifies',
  'verifies-task',
] as const;

/** Links beside the chain: they are shown and checked, but no status rolls along them. */
export type SideLink =
  | 'constrained-by'
  | 'implements-spec'
  | 'depends-on'
  | 'covers'
  | 'refers-to'
  | 'uses'
  | 'paired-with'
  | 'runs-on'
  /** Check → a check that must pass before it is evaluated. */
  | 'waits-for'
  /** Plan or task → a criterion that it takes on. */
  | 'claims'
  | 'inherits-red-history'
  | 'covered-by'
  | 'reviewed-in'
  | 'about'
  | 'resolves'
  | 'produces'
  | 'extends'
  | 'replaces'
  | 'replaced-by'
  | 'walks'
  | 'adds'
  | 'changes'
  | 'removes';

export type LinkKind = (typeof TRACE_LINKS)[number] | SideLink;

export interface Link extends Position {
  from: string;
  /** A key when resolved; otherwise the reference as written. */
  to: string;
  kind: LinkKind;
  resolved: boolean;
  /** The numbered statement of the target that is meant, as in `SR-01#2`. */
  statement?: number;
}

export const isTraceLink = (kind: LinkKind): boolean => (TRACE_LINKS as readonly string[]).includes(kind);
