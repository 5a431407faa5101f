/** The guesses about clauses that the user should know of, in words. */
export interface Guesses {
  /** What stands in for the numbers of a text that has none. */
  unnumbered?: keyof typeof UNNUMBERED;
  prefixed: string[];
  repeated: string[];
  /** Numbers such as `3.2` that were not taken for clauses. */
  doubted: string[];
  /** Where text that may bind the parties belongs to no clause. */
  outside: string[];
}

const UNNUMBERED = {
  headings: 'The text has no clause numbers, so each heading is a clause, named by its words.',
  paragraphs:
    'The text has neither clause numbers nor headings, so each paragraph is a clause, named by its place.',
};
const MOST_NAMED = 5;

export function notesOn(
  { unnumbered, prefixed, repeated, doubted, outside }: Guesses,
  amendment: boolean,
): string[] {
  const signed = (names: string[]) => names.map((name) => `§${name}`);
  return [
    unnumbered ? UNNUMBERED[unnumbered] : [],
    listed('Where the numbering starts again, a clause is named after what it stands in', signed(prefixed)),
    listed('Where a number is used twice, the later clause is kept under another name', signed(repeated)),
    listed(
      amendment
        ? 'These numbers are read as quoted from the contract, not as clauses of the amendment'
        : 'These numbers are out of sequence, and are read as text of the clause above',
      doubted,
    ),
    listed('This text is kept, but has no number and belongs to no clause', outside),
  ].flat();
}

function listed(sentence: string, items: string[]): string[] {
  const more = items.length > MOST_NAMED ? ` and ${items.length - MOST_NAMED} more` : '';
  return items.length > 0 ? [`${sentence}: ${items.slice(0, MOST_NAMED).join(', ')}${more}.`] : [];
}
