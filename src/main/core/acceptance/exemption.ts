import { z } from 'zod';
import { trialsCiting } from '../contract-clauses';
import { withDerived } from '../criteria/derived';
import { clauseFingerprint, type Hash } from '../evidence/fingerprint';
import type { Graph } from '../model/graph';
import { isCited, type TraceNode } from '../model/node';

/** A person's word that a claim has nothing to test. One that is `withdrawn` takes that word back. */
const exemptionRecord = z.object({
  key: z.string(),
  fingerprint: z.string(),
  reason: z.string().min(1),
  withdrawn: z.boolean().optional(),
  by: z.string().min(1),
  at: z.iso.datetime(),
  /** When the word was given, where an import has since carried it to the clause's new number. */
  givenAt: z.iso.datetime().optional(),
});

export type Exemption = z.infer<typeof exemptionRecord>;

/** One record may say the same of many. */
export const exemptionsRecord = exemptionRecord.extend({
  others: z.array(exemptionRecord.pick({ key: true, fingerprint: true })).optional(),
});

export const exemptionsIn = ({ others = [], ...first }: z.infer<typeof exemptionsRecord>): Exemption[] => [
  first,
  ...others.map((other) => ({ ...first, ...other })),
];

/** A method that defines its own checks has its own ways to set a criterion aside. */
export const isMappable = (node: TraceNode): boolean => node.role === 'clause' || isCited(node);

export const trialsBehind = (graph: Graph, claim: TraceNode): TraceNode[] =>
  withDerived(graph, claim).flatMap((one) => trialsCiting(graph, one));

/**
 * Those that hold, of `records` that come oldest first. One lapses when its clause is reworded or amended, and
 * yields to any trial of the clause, so that it can never hide a failure.
 */
export function standingExemptions(graph: Graph, records: readonly Exemption[], hash: Hash) {
  const latest = new Map(records.map((record) => [record.key, record]));
  const standing = new Map<TraceNode, Exemption>();
  for (const record of latest.values()) {
    const clause = graph.node(record.key);
    if (!clause || !isMappable(clause) || record.withdrawn) continue;
    const isAsItWas = record.fingerprint === clauseFingerprint(graph, clause, hash);
    if (isAsItWas && trialsBehind(graph, clause).length === 0)
      standing.set(clause, { ...record, at: record.givenAt ?? record.at });
  }
  return standing;
}
