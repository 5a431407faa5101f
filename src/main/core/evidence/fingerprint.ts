import { unique } from '../collections';
import { amendmentsOf, withSubClauses } from '../contract-clauses';
import { withOrigins } from '../criteria/derived';
import type { Graph } from '../model/graph';
import type { Check, TraceNode } from '../model/node';
import type { TestCode } from '../testing/types';

export type Hash = (text: string) => string;

/** Covers the code as it is: `files` pairs each path with the hash of its content. */
export function codeFingerprint(
  files: Iterable<readonly [path: string, content: string]>,
  hash: Hash,
): string {
  return hash(
    Array.from(files, ([path, content]) => `${path}\0${content}\0`)
      .sort()
      .join(''),
  );
}

/** Covers a check's text, its bench and the claims that it verifies, each clause with its signed amendments. */
export function ownFingerprint(graph: Graph, check: Check, hash: Hash): string {
  const claims = graph.targets(check, 'verifies').flatMap((claim) => inFull(graph, claim));
  const others = unique([...claims, ...graph.targets(check, 'runs-on')]).map((node) => node.wording);
  const wordings = [check.wording, ...others.sort()];
  const last = check.source && lastHashed.get(check.source);
  if (
    last?.hash === hash &&
    last.wordings.length === wordings.length &&
    wordings.every((one, at) => one === last.wordings[at])
  )
    return last.fingerprint;
  const fingerprint = hash(JSON.stringify(wordings));
  if (check.source) lastHashed.set(check.source, { hash, wordings, fingerprint });
  return fingerprint;
}

/** An edit changes few of them. */
const lastHashed = new WeakMap<object, { hash: Hash; wordings: string[]; fingerprint: string }>();

/** Covers a claim's own words and, for a clause, those of its signed amendments. */
export const clauseFingerprint = (graph: Graph, clause: TraceNode, hash: Hash): string =>
  hash(JSON.stringify([clause, ...amendmentsOf(graph, clause)].map(({ wording }) => wording)));

/** The tests of one file come one after another. */
let lastSplit = { text: '', lines: [''] };

/** Covers the test's own lines where they can be told from the file's. Reformatting does not change it. */
export function testCodeFingerprint({ text, span }: TestCode, hash: Hash): string {
  if (lastSplit.text !== text) lastSplit = { text, lines: text.split('\n') };
  const lines = lastSplit.lines.slice(span ? span.line - 1 : 0, span?.endLine);
  return hash(lines.join('').replace(/\s/g, ''));
}

function inFull(graph: Graph, claim: TraceNode): TraceNode[] {
  if (claim.role !== 'clause' && claim.role !== 'contract') return withOrigins(graph, claim);
  const parts = withSubClauses(graph, [claim]);
  return [...parts, ...withSubClauses(graph, amendmentsOf(graph, claim))];
}
