import { z } from 'zod';
import { Failure } from '../failure';
import type { Check } from '../model/node';
import { listed } from '../phrases';
import { PATTERN_NAMES, type Pattern } from './patterns';
import type { Pick } from './sample';

/** RENAR §9.14.3, worded so that "yes" is the sound answer. */
export const QUESTIONS = [
  { id: 'criteria', text: 'Do the Pass and Fail criteria match the behaviour that the requirement states?' },
  { id: 'judge', text: 'If a model judges the result, is its criterion strict enough?' },
  { id: 'preconditions', text: 'Are the preconditions real, with no seeded data that would hide a bug?' },
  { id: 'scope', text: 'Is "Out of scope" exactly what the paired test covers?' },
] as const;

const answer = z.enum(['yes', 'no', 'not-applicable']);
export const answers = z.strictObject({
  criteria: answer,
  judge: answer,
  preconditions: answer,
  scope: answer,
});

export interface Review {
  key: string;
  answers?: z.infer<typeof answers>;
  issue?: string;
  pattern?: Pattern;
}

export const spotCheckRecord = z.object({
  /** The record of RENAR §9.14.4, under the standard's own names. */
  'last-spot-check': z.object({
    date: z.iso.date(),
    by: z.string(),
    'sampled-tests': z.array(z.string()),
    'issues-found': z.int(),
    issues: z.array(z.object({ test: z.string(), issue: z.string() })),
  }),
  recordedAt: z.iso.datetime(),
  seed: z.int(),
  picks: z.array(
    z.object({
      key: z.string(),
      reason: z.string(),
      answers: answers.optional(),
      /** The kind of fault, where one was found. */
      pattern: z.enum(PATTERN_NAMES).optional(),
      /** Of the test's wording and code, to tell later whether it has changed. */
      fingerprint: z.string().optional(),
    }),
  ),
});

export type SpotCheckRecord = z.infer<typeof spotCheckRecord>;

export function recordOf(
  sample: readonly Pick[],
  { seed, by, reviews, at }: { seed: number; by: string; reviews: readonly Review[]; at: string },
  fingerprintOf: (test: Check) => string,
): SpotCheckRecord {
  const reviewOf = new Map(reviews.map((review) => [review.key, review]));
  const keys = sample.map(({ test }) => test.key);
  if (reviews.length !== keys.length || !keys.every((key) => reviewOf.has(key)))
    throw new Failure(
      'conflict',
      `Seed ${seed} now draws ${keys.length > 0 ? listed(keys, 10) : 'nothing'}, which is not what was reviewed.`,
      'The results have changed since the draw. Review the sample as it is now, then record it.',
    );

  const unexplained = reviews.find(
    ({ answers, issue }) => !issue && Object.values(answers ?? {}).includes('no'),
  );
  if (unexplained)
    throw new Failure(
      'invalid-input',
      `${unexplained.key} has a "no" but no issue.`,
      'Say what is wrong with it.',
    );

  const issues = reviews.flatMap(({ key, issue }) => (issue ? { test: key, issue } : []));
  return {
    'last-spot-check': {
      date: at.slice(0, 10),
      by,
      'sampled-tests': keys,
      'issues-found': issues.length,
      issues,
    },
    recordedAt: at,
    seed,
    picks: sample.map(({ test, reason }) => ({
      key: test.key,
      reason,
      answers: reviewOf.get(test.key)?.answers,
      pattern: patternOf(reviewOf.get(test.key)),
      fingerprint: fingerprintOf(test),
    })),
  };
}

/** The one chosen, or else that of the first question that was answered with no. */
const patternOf = ({ issue, pattern, answers: given }: Partial<Review> = {}): Pattern | undefined =>
  issue ? (pattern ?? QUESTIONS.find(({ id }) => given?.[id] === 'no')?.id ?? 'other') : undefined;

/** `records` come oldest first. */
export const lastChecked = (records: readonly SpotCheckRecord[]): Map<string, string> =>
  new Map(records.flatMap(({ picks, recordedAt }) => picks.map(({ key }) => [key, recordedAt] as const)));
