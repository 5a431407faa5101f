import { z } from 'zod';

/** A named person's word on a manual check, bound to the same fingerprints as a run's result. */
export const signOffRecord = z.object({
  key: z.string(),
  id: z.string(),
  result: z.enum(['pass', 'fail']),
  by: z.string().min(1),
  at: z.iso.datetime(),
  /** What was seen. */
  note: z.string().optional(),
  repositories: z
    .array(z.object({ path: z.string(), commit: z.string().nullable(), clean: z.boolean() }))
    .min(1),
  fingerprint: z.string(),
  codeFingerprint: z.string(),
});

export type SignOff = z.infer<typeof signOffRecord>;
