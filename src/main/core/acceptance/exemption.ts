import { z } from 'zod';
import { acceptanceTestsCiting } from '../contract-clauses';
import { clauseFingerprint, type Hash } from '../evidence/fingerprint';
import type { Graph } from '../model/graph';
import type { TraceNode } from '../model/node';

/** A person's word that a clause has nothing to test. One that is `withdrawn` takes that word back. */
export const exemptionRecord = z.object({
  key: z.string(),
  fingerprint: z.string(),
  reason: z.string().min(1),
  withdrawn: z.boolean().optional(),
  by: z.string().min(1),
  at: z.iso.datetime(),
});

export type Exemption = z.infer<typeof exemptionRecord>;

/**
 * Those that hold, of `records` that come oldest first. One lapses when its clause is reworded or amended, and
 * yields to any acceptance test of the clause, so that it can never hide a failure.
 */
export function standingExemptions(graph: Graph, records: readonly Exemption[], hash: Hash) {
  const latest = new Map(records.map((record) => [record.key, record]));
  const standing = new Map<TraceNode, Exemption>();
  for (const record of latest.values()) {
    const clause = graph.node(record.key);
    if (clause?.role !== 'clause' || record.withdrawn) continue;
    const isAsItWas = record.fingerprint === clauseFingerprint(graph, clause, hash);
    if (isAsItWas && acceptanceTestsCiting(graph, clause).length === 0) standing.set(clause, record);
  }
  return standing;
}
