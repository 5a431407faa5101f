/** The kinds of fault that a spot-check finds. The middle four answer to its questions, under the same names. */
export const PATTERNS = {
  toothless: {
    label: 'The test cannot fail',
    guidance:
      'Assert on what the product returns or does, and let no failure be caught. See the test fail before it passes.',
  },
  criteria: {
    label: 'The criteria miss the requirement',
    guidance:
      "Take the Pass and Fail criteria from the requirement's own words, with its figures and limits.",
  },
  judge: {
    label: 'The judge is too lenient',
    guidance: 'Give a judge a criterion that a blank or a wrong answer would fail.',
  },
  preconditions: {
    label: 'The set-up hides a bug',
    guidance:
      'Reach the starting state through the product, and seed nothing that the test is meant to produce.',
  },
  scope: {
    label: '"Out of scope" leaves a hole',
    guidance: 'List under "Out of scope" only what the paired test covers.',
  },
  other: { label: 'Other faults', guidance: 'Read each of these, and do not repeat it.' },
};

export type Pattern = keyof typeof PATTERNS;
export const PATTERN_NAMES = Object.keys(PATTERNS) as [Pattern, ...Pattern[]];
