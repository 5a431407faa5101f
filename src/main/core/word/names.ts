/** Gives each clause a name that no other has: its own number wherever that is enough. */
import { wordedName } from './annexes';
import type { Start } from './outline';

const FIRST = /^(?:1(?:\.[01])?|I)$/;

export class Names {
  readonly #taken = new Set<string>();
  readonly #copies = new Map<string, number>();
  /** Names that are more than the number, because the count starts again inside a clause or an annex. */
  readonly prefixed: string[] = [];
  /** Names that are more than the number, because the document uses that number twice. */
  readonly repeated: string[] = [];

  ofAnnex(name: string): string {
    return this.#claim(this.#isTaken(name) ? this.#repeat(undefined, name) : undefined, name);
  }

  /** Names the clauses of the main text, or of one annex. */
  of(starts: readonly Start[], annex?: string): Map<Start, string> {
    const own = ownNames(starts);
    const needsAnnex = [...own].some(([{ isNamedByWords }, name]) => isNamedByWords ?? this.#isTaken(name));
    let outermost = needsAnnex ? annex : undefined;
    const names = new Map<Start, string>();
    const prefixes = new Map<Start | undefined, string | undefined>();
    /** Once a count clashes inside a clause, the rest of that count is prefixed too. */
    const restartsIn = new Set<Start>();
    let last: string | undefined;
    for (const [start, number] of own) {
      const { parent, extendsParent } = start;
      let prefix = extendsParent ? prefixes.get(parent) : outermost;
      const isOwnCount = parent && !extendsParent && !/^\p{Lu}+-\d/u.test(number);
      // Such a count would take the numbers of clauses that are still to come.
      const rivalsParent =
        FIRST.test(number) && /^\d/.test(number) && /^\d/.test(own.get(parent ?? start) ?? '');
      if (isOwnCount && (rivalsParent || restartsIn.has(parent) || this.#isTaken(within(prefix, number)))) {
        if (!start.isNamedByWords) restartsIn.add(parent);
        prefix = asPrefix(names.get(parent) ?? '', parent.word);
      }
      if (this.#isTaken(within(prefix, number))) {
        prefix = this.#repeat(prefix, number);
        // A second set of terms, which counts from the start.
        if (!parent && FIRST.test(number) && number !== last) outermost = prefix;
      }
      last = number;
      prefixes.set(start, prefix);
      names.set(start, this.#claim(prefix, number));
    }
    return names;
  }

  #isTaken(name: string): boolean {
    return this.#taken.has(name.toUpperCase());
  }

  /** The first prefix under which a number is free. */
  #repeat(taken: string | undefined, number: string): string {
    const base = taken?.replace(/^Repeat-\d+\/?/, '');
    const prefix = (copy: number) => (base ? `Repeat-${copy}/${base}` : `Repeat-${copy}`);
    const key = within(base, number);
    let copy = this.#copies.get(key) ?? 2;
    while (this.#isTaken(within(prefix(copy), number))) copy++;
    this.#copies.set(key, copy);
    return prefix(copy);
  }

  #claim(prefix: string | undefined, number: string): string {
    const name = within(prefix, number);
    this.#taken.add(name.toUpperCase());
    if (prefix !== undefined) (prefix.startsWith('Repeat-') ? this.repeated : this.prefixed).push(name);
    return name;
  }
}

/** Behind a prefix, `FR-1` would still be read as the label alone. */
const within = (prefix: string | undefined, name: string): string =>
  prefix === undefined ? name : `${prefix}/${name.replace(/^(\p{Lu}+(?:-\p{Lu}+)?)-(?=\d)/u, '$1.')}`;

/** A prefix starts with a word, or a reference would be read as far as its first number only. */
const asPrefix = (name: string, word = 'Clause'): string =>
  /^\p{Lu}\p{Ll}/u.test(name) ? name : wordedName(word, name);

/** Where `Article 1` lies in `Chapter 1`, the inner one keeps the bare number. */
function ownNames(starts: readonly Start[]): Map<Start, string> {
  const outerWords = new Set(
    starts
      .filter(({ parent, number, paragraph }) => parent?.number === number && !paragraph.isRow)
      .map(({ parent }) => parent?.word?.toLowerCase()),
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
