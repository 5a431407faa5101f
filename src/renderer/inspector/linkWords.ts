import type { LinkKind } from '../../main/api/views';

/** How a link reads from its start, and from its end. */
const WORDS: Partial<Record<LinkKind, [out: string, back: string]>> = {
  'part-of': ['Part of', 'Contains'],
  amends: ['Amends', 'Amended by'],
  interprets: ['Interprets', 'Interpreted by'],
  concerns: ['Asks about', 'Questions about it'],
  'decided-in': ['Decided in', 'Decides'],
  'derives-from': ['Comes from', 'Gives rise to'],
  follows: ['Follows the interpretation', 'Followed by'],
  parent: ['Belongs to', 'Broken down into'],
  implements: ['Implements', 'Implemented by'],
  verifies: ['Checks', 'Checked by'],
  'verifies-task': ['Checks the task', 'Checked as a task by'],
  'constrained-by': ['Constrained by', 'Constrains'],
  'implements-spec': ['Implements the specification', 'Implemented by the task'],
  'depends-on': ['Depends on', 'Needed by'],
  covers: ['Covers', 'Covered by'],
  'covered-by': ['Covered by', 'Covers'],
  'refers-to': ['Refers to', 'Referred to by'],
  uses: ['Uses', 'Used by'],
  'waits-for': ['Evaluated after', 'Comes before'],
  claims: ['Takes on', 'Taken on by'],
  'paired-with': ['Paired with', 'Paired with'],
  'runs-on': ['Runs on the bench', 'Bench for'],
  'inherits-red-history': ['Inherits its red history from', 'Hands its red history to'],
  'reviewed-in': ['Reviewed in', 'Reviews'],
  about: ['About', 'Subject of'],
  resolves: ['Resolves', 'Resolved by'],
  produces: ['Produces', 'Produced by'],
  extends: ['Extends', 'Extended by'],
  replaces: ['Replaces', 'Replaced by'],
  'replaced-by': ['Replaced by', 'Replaces'],
  walks: ['Walks through', 'Walked through in'],
  adds: ['Adds', 'Added in'],
  changes: ['Changes', 'Changed in'],
  removes: ['Removes', 'Removed in'],
};

/** A format may bring kinds of its own; they show under their own names. */
export function linkWords(kind: LinkKind, direction: 'out' | 'in') {
  const [out, back] = WORDS[kind] ?? [kind, `Linked by ${kind}`];
  return direction === 'out' ? out : back;
}
