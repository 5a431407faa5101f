import { z } from 'zod';

export const manualTrial = z.object({
  title: z.string().min(1),
  steps: z.string().optional(),
  expected: z.string().min(1),
});

/** A person's word that a test, or a trial by hand, checks a claim. A later entry of the same `id` replaces it. */
const mapping = z.object({
  id: z.string(),
  /** The key of a clause or a requirement. */
  claim: z.string(),
  /** Of the claim's words when it was mapped. */
  fingerprint: z.string(),
  /** A location, or the trial. */
  check: z.union([z.string().min(1), manualTrial]),
  negative: z.boolean().optional(),
  withdrawn: z.boolean().optional(),
  by: z.string().min(1),
  at: z.iso.datetime(),
});

export const mappingRecord = z.object({ at: z.iso.datetime(), mappings: z.array(mapping) });

export type Mapping = z.infer<typeof mapping>;
export type StoredMapping = Mapping & { file: string };
export type MappingRecord = z.infer<typeof mappingRecord>;

/** The last word on each, withdrawn or not, in the order in which they were first made. */
export function latestMappings(files: readonly { record: MappingRecord; file: string }[]): StoredMapping[] {
  const entries = files.flatMap(({ record, file }) => record.mappings.map((one) => ({ ...one, file })));
  return [...new Map(entries.map((entry) => [entry.id, entry])).values()];
}
