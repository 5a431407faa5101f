import { z } from 'zod';

/**
 * What an operation may do. The dispatcher queues the writes, and refuses `execute` without the user's consent.
 */
export type Effect = 'read' | 'write' | 'execute';

/** Long work: it reports progress, can be cancelled, and runs one of a kind at a time. */
export const TASKS = ['clone', 'fetch', 'switch', 'run', 'query'] as const;
export type Task = (typeof TASKS)[number];

export interface Operation<Input extends z.ZodType = z.ZodType, Output = unknown> {
  input: Input;
  effect: Effect;
  task?: Task;
  /** Never set: it only carries the type. */
  output?: Output;
}

export const op =
  <Output>() =>
  <Shape extends z.ZodRawShape>(effect: Effect, shape: Shape, task?: Task) =>
    ({ input: z.strictObject(shape), effect, task }) as Operation<z.ZodObject<Shape, z.core.$strict>, Output>;

export const text = z.string().min(1).max(4096);
export const words = z.string().trim().min(1, 'it must not be empty').max(4096);
