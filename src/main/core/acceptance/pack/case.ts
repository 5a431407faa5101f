/** What a pack states beside its evidence: which trials test which clauses, and what only the vendor can attest. */
import { z } from 'zod';
import { runRecord, voidRecord } from '../../evidence/run';
import { signOffRecord } from '../../evidence/sign-off';
import { trialSheetRecord } from '../../evidence/trial-sheet';
import { BARS, GAPS, OUTCOMES } from '../outcome';

export const verdict = z.enum(['pass', 'fail', 'unknown']);

const trial = z.object({
  key: z.string(),
  id: z.string(),
  negative: z.boolean(),
  fingerprint: z.string(),
  triggers: z.object({ fingerprint: z.string(), since: z.number().optional() }).optional(),
  manual: z.boolean(),
  /** Who linked it to its clause. It is then no half of a pair. */
  mappedBy: z.string().optional(),
  /** Its pass shows nothing, such as that of an empty test. */
  hollow: z.boolean(),
  /** No gate relies on its pass. */
  objected: z.boolean(),
  bars: z.array(z.enum(BARS)),
  declared: z
    .object({
      result: z.enum(['pass', 'fail', 'skipped']),
      standing: z.enum(['sound', 'stale', 'unconfirmed']),
    })
    .optional(),
});

export const caseFile = z.object({
  codeFingerprint: z.string(),
  build: z.string().optional(),
  /** Each condition of the release gate, as the vendor's Tracebench found it. */
  conditions: z.array(z.object({ id: z.string(), status: z.enum(['met', 'failed', 'unknown']) })),
  openDefects: z.int(),
  attestedQg2: verdict.optional(),
  trials: z.array(trial),
  clauses: z.array(
    z.object({
      id: z.string(),
      needsPair: z.boolean(),
      trials: z.array(z.string()),
      gaps: z.array(z.enum(GAPS)),
      outcome: z.enum(OUTCOMES),
    }),
  ),
});

export const packedRun = runRecord.extend({
  basis: z.enum(['observed', 'imported']),
  unapproved: z.boolean().optional(),
});
export const packedSheet = trialSheetRecord.extend({ voided: voidRecord.optional() });
export const packedSignOff = signOffRecord;

export type Case = z.infer<typeof caseFile>;
export type CaseTrial = z.infer<typeof trial>;

export interface PackedEvidence {
  runs: z.infer<typeof packedRun>[];
  sheets: z.infer<typeof packedSheet>[];
  signOffs: z.infer<typeof packedSignOff>[];
}
