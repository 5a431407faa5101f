import { z } from 'zod';
import { signOffRecord } from './sign-off';
import type { VoidRecord } from './run';

export const SCREENSHOT_NAME = /^[\da-f]{64}\.(?:png|jpeg)$/;

/** An acceptance test performed by hand before a witness. `by` performed it, and `note` is what was observed. */
export const trialSheetRecord = signOffRecord.extend({
  sheet: z.string().regex(/^[\w-]+$/),
  round: z.string(),
  steps: z.string(),
  expected: z.string(),
  note: z.string().min(1),
  witness: z.string().min(1),
  build: z.string().min(1),
  /** Each is named by the SHA-256 of its content. */
  screenshots: z.array(z.string().regex(SCREENSHOT_NAME)),
});

export type TrialSheetRecord = z.infer<typeof trialSheetRecord>;

export interface TrialSheet extends TrialSheetRecord {
  voided?: VoidRecord;
}
