import { statementsOf, type Statement } from '../../formats/renar/statements';
import type { TraceNode } from '../../model/node';
import { scanLines } from '../../text/markdown';

const known = new WeakMap<object, Statement[]>();

export function statementsIn({ kind, source }: TraceNode): Statement[] {
  if (!source) return [];
  const statements = known.get(source) ?? statementsOf(kind, scanLines(source.body, source.bodyLine));
  known.set(source, statements);
  return statements;
}

/** A BR, SR or SPEC: what has statements that need tests. */
export const isClaim = ({ role }: TraceNode): boolean =>
  role === 'goal' || role === 'requirement' || role === 'specification';
