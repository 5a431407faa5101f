import { z } from 'zod';
import type { Finding, Severity } from '../model/finding';
import type { Position } from '../model/node';

const provenance = {
  at: z.iso.datetime(),
  source: z.enum(['generator', 'import']),
  vendor: z.string(),
  model: z.string(),
  /** For an import: who states that the model was given the pack and nothing else. */
  attestedBy: z.string().optional(),
};

/** What has come back from a pack, and waits to be applied or discarded. */
export const generation = z.object({
  ...provenance,
  /** The revision of the pack, where Tracebench itself handed it over. */
  tzVersion: z.string().optional(),
  /** Where the generator's own files are kept. */
  folder: z.string().optional(),
  /** A `picked` file was named by the user, and did not just come along in a folder or a zip. */
  files: z.array(z.object({ name: z.string(), text: z.string(), picked: z.boolean() })),
  /** The fingerprint of the changes that a terminal last showed. */
  shown: z.string().optional(),
});
export type Generation = z.infer<typeof generation>;
export type ReturnedFile = Generation['files'][number];

/** Who made it, when and how. */
export const originOf = ({ at, source, vendor, model, attestedBy }: Generation) => ({
  at,
  source,
  vendor,
  model,
  attestedBy,
});

const named = z.object({ id: z.string(), file: z.string() });

/** A generation that was applied. */
export const generationRecord = z.object({
  ...provenance,
  tzVersion: z.string(),
  returned: z.array(z.object({ name: z.string(), sha256: z.string() })),
  added: z.array(named),
  restamped: z.array(named),
  /** `evaded`: it was failing against the very revision from which its replacement was made. */
  retired: z.array(named.extend({ key: z.string(), evaded: z.boolean() })),
});
export type GenerationRecord = z.infer<typeof generationRecord>;

const problemOf =
  (severity: Severity) =>
  (rule: string, { file, line }: Position, message: string, fix: string): Finding => ({
    rule,
    severity,
    message,
    fix,
    artifact: '',
    file,
    line,
  });

export const error = problemOf('error');
export const warning = problemOf('warning');
