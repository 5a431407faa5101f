/** With these variables set, this is the long fuzzing run of docs/limits.md. */
import fc from 'fast-check';
import { it } from 'vitest';
import { Failure } from '../../../src/main/core/failure';
import { damaged } from './damage';
import { PARSERS } from './parsers';

const { FUZZ_SEED = 1, FUZZ_RUNS = 150, FUZZ_STRETCH = 300, FUZZ_SLOW_MS = Infinity } = process.env;

/** A long run of one unit is shown once, with its count. */
const briefly = (changed: unknown) =>
  JSON.stringify(changed).replace(
    /(.{1,24}?)\1{40,}/gs,
    (run, unit) => `«${unit}»×${run.length / unit.length}`,
  );

it.each(Object.entries(PARSERS))(
  '%s: damage is read or refused, and never crashes',
  async (_, { samples, read, together, neverRefuses, share = 1 }) => {
    await read(samples);
    const property = fc.asyncProperty(damaged(samples, Number(FUZZ_STRETCH)), async (changed) => {
      const before = process.cpuUsage();
      const inputs = together
        ? [{ ...samples, ...changed }]
        : Object.entries(changed).map(([path, text]) => ({ [path]: text }));
      for (const files of inputs) {
        try {
          await read(files);
        } catch (error) {
          if (neverRefuses || !(error instanceof Failure)) throw error;
        }
      }
      const ms = process.cpuUsage(before).user / 1000;
      if (ms > Number(FUZZ_SLOW_MS)) throw new Error(`It took ${ms} ms of processor time.`);
    });
    const numRuns = Math.ceil(Number(FUZZ_RUNS) * share);
    const run = await fc.check(property, { seed: Number(FUZZ_SEED), numRuns, endOnFailure: true });
    if (run.failed)
      throw new Error(`Input ${run.numRuns}: ${briefly(run.counterexample)}`, { cause: run.errorInstance });
  },
  Math.max(60_000, Number(FUZZ_RUNS) * 400),
);
