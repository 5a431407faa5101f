/** Gives each clause a name that no other has: its own number wherever that is enough. */
import { groupBy } from '../collections';
import { wordedName } from './annexes';
import type { Start } from './outline';

export class Names {
  readonly #taken = new Set<string>();
  readonly #repeats = new Map<string, number>();
  /** The names that are more than the number, because the count starts again. */
  readonly prefixed: string[] = [];
  /** The names that are more than the number, because the document uses a number twice. */
  readonly repeated: string[] = [];

  claim(wanted: string): string {
    let name = wanted;
    const key = wanted.toUpperCase();
    if (this.#taken.has(key)) {
      const copy = (this.#repeats.get(key) ?? 1) + 1;
      this.#repeats.set(key, copy);
      this.repeated.push((name = within(`Repeat-${copy}`, wanted)));
    }
    this.#taken.add(name.toUpperCase());
    return name;
  }

  /** Names the clauses of the main text, or of one annex. */
  of(starts: readonly Start[], annex?: string): Map<Start, string> {
    const isTaken = (name: string) => this.#taken.has(name.toUpperCase());
    const own = ownNames(starts);
    const clashes =
      [...own.values()].some(isTaken) ||
      starts.some(({ number }) => /^\p{L}{3}/u.test(number) && !/-\d/.test(number));
    const outermost = clashes ? annex : undefined;
    const names = new Map<Start | undefined, string>();
    const prefixes = new Map<Start | undefined, string | undefined>();
    /** Once a count clashes inside a clause, all of that count is prefixed. */
    const restartsIn = new Set<Start | undefined>();
    for (const [start, number] of own) {
      const { parent, extendsParent, countsInParent } = start;
      let prefix = extendsParent ? prefixes.get(parent) : outermost;
      if (parent && (countsInParent ?? true) && (restartsIn.has(parent) || isTaken(within(prefix, number)))) {
        restartsIn.add(parent);
        prefix = asPrefix(names.get(parent) ?? '', parent.word);
      }
      prefixes.set(start, prefix);
      names.set(start, this.claim(within(prefix, number)));
      if (prefix !== undefined) this.prefixed.push(within(prefix, number));
    }
    return names as Map<Start, string>;
  }
}

/** Behind a prefix, `FR-1` would still be read as the label alone. */
const within = (prefix: string | undefined, name: string): string =>
  prefix === undefined ? name : `${prefix}/${name.replace(/^(\p{Lu}+(?:-\p{Lu}+)?)-(?=\d)/u, '$1.')}`;

/** A prefix starts with a word, or a reference would be read as far as its first number only. */
const asPrefix = (name: string, word = 'Clause'): string =>
  /^\p{Lu}\p{Ll}/u.test(name) ? name : wordedName(word, name);

/** Where both `Chapter 1` and `Article 1` exist, the inner one keeps the bare number. */
function ownNames(starts: readonly Start[]): Map<Start, string> {
  const wordOf = ({ word }: Start) => word?.toLowerCase();
  const namesakes = groupBy(
    starts.filter(({ paragraph }) => !paragraph.isRow),
    ({ number }) => number,
  );
  const outerWords = new Set(
    [...namesakes.values()].flatMap(([first, second]) =>
      first && second && wordOf(first) !== wordOf(second) ? (wordOf(first) ?? []) : [],
    ),
  );
  return new Map(
    starts.map((start) => {
      // References know a letter after a number in lower case only.
      const number = start.number.replace(/(?<=^[\d.]+)[A-Z]$/, (letter) => letter.toLowerCase());
      const { word } = start;
      return [start, word && outerWords.has(word.toLowerCase()) ? wordedName(word, number) : number];
    }),
  );
}
