import { z } from 'zod';
import { perFile } from '../criteria';

const hashes = z.record(z.string(), z.string()).nullish();

/** Lyceum's own record of a run. It has no results of single tests. */
export const lyceumRun = z.object({
  ts: z.iso.datetime({ offset: true }),
  command: z.string().default(''),
  subset: z.string().nullish(),
  repro: z.string().nullish(),
  benchmark: z.unknown().optional(),
  commit: z.string(),
  dirty: z.boolean(),
  exit: z.int(),
  timed_out: z.boolean().default(false),
  duration_ms: z.number().default(0),
  output_sha256: z.string().default(''),
  testing_sha256: z.string().default(''),
});

const event = z.object({
  ts: z.iso.datetime({ offset: true }),
  type: z.string(),
  unit: z.string().nullish(),
  actor: z.string().nullish(),
  commit: z.string().nullish(),
  gate: z.string().nullish(),
  status: z.string().nullish(),
  branch: z.string().nullish(),
  unit_type: z.string().nullish(),
  counts: z.boolean().nullish(),
  hashes,
  fingerprint: hashes,
  run: lyceumRun.nullish(),
});

export type LyceumRun = z.infer<typeof lyceumRun>;
export type LyceumEvent = z.infer<typeof event> & { line: number };

export function parseJson<T>(schema: z.ZodType<T>, text: string): T | undefined {
  try {
    return schema.safeParse(JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}

/** Oldest first, which a union merge does not leave them. */
export const eventsIn = perFile(({ text }) => {
  const events: LyceumEvent[] = [];
  const badLines: number[] = [];
  for (const [at, own] of text.split('\n').entries()) {
    if (!own.trim()) continue;
    const read = parseJson(event, own);
    if (read) events.push({ ...read, line: at + 1 });
    else badLines.push(at + 1);
  }
  return { events: events.sort((a, b) => Date.parse(a.ts) - Date.parse(b.ts)), badLines };
});

/** Those that count, oldest first. */
export const approvalsOf = (events: readonly LyceumEvent[], wanted?: string): LyceumEvent[] =>
  events.filter(
    ({ type, gate, counts }) => type === 'approve' && counts !== false && gate === (wanted ?? gate),
  );
