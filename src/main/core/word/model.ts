/** A contract as Markdown in which the clauses are exactly the headings that start with `§`. */
export interface MarkedContract {
  title?: string;
  markdown: string;
  /** A sentence for each thing, or kind of thing, in the file that is not in the text. */
  leftOut: string[];
  /** A sentence for each guess that the user should know of. */
  notes: string[];
}
