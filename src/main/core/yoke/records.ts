import { z } from 'zod';

const signed = { by: z.string().min(1), at: z.iso.datetime() };

/** Which sensors of the pool judge a criterion. The latest choice holds. */
export const sensorChoiceRecord = z.object({ key: z.string(), sensors: z.array(z.string()), ...signed });

export const DECISIONS = ['approve-and-continue', 'approve', 'revise', 'reject'] as const;

export const ratificationRecord = z.object({
  /** Of the document. */
  key: z.string(),
  decision: z.enum(DECISIONS),
  /** Of its content when the decision was taken. */
  sha256: z.string(),
  feedback: z.string().optional(),
  ...signed,
});

export type SensorChoice = z.infer<typeof sensorChoiceRecord>;
export type Ratification = z.infer<typeof ratificationRecord>;
