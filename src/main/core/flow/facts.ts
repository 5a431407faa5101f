import { z } from 'zod';
import type { Hash } from '../evidence/fingerprint';

export const FLOW_VERDICTS = ['PASS', 'FAIL', 'NEEDS-HUMAN-REVIEW'] as const;

/** What the judge command or a named person made of one criterion's evidence. */
export const opinionRecord = z.object({
  key: z.string(),
  verdict: z.enum(FLOW_VERDICTS),
  rationale: z.string(),
  /** Absent for the judge command. */
  by: z.string().optional(),
  at: z.iso.datetime(),
  /** Of the criterion, its evidence and the code. It holds only while they are the same. */
  fingerprint: z.string(),
});

export type Opinion = z.infer<typeof opinionRecord>;

/** What only the records and the disk tell of a project's flow documents. */
export interface FlowFacts {
  /** Oldest first. */
  opinions: readonly Opinion[];
  codeFingerprint: string;
  /** The content ids of those of the bundles' screenshots that exist, by their paths in the workspace. */
  screenshots: ReadonlyMap<string, string>;
  hash: Hash;
}
