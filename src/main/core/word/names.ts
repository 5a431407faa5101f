/** Gives each clause a name that no other has: its own number wherever that is enough. */
import { groupBy } from '../collections';
import { wordedName } from './annexes';
import type { Start } from './outline';

export class Names {
  readonly #taken = new Set<string>();
  readonly #copies = new Map<string, number>();
  /** Names that are more than the number, because the count starts again inside a clause or an annex. */
  readonly prefixed: string[] = [];
  /** Names that are more than the number, because the document uses that number twice. */
  readonly repeated: string[] = [];

  ofAnnex(name: string): string {
    return this.#claim(this.#isTaken(name) ? this.#repeat(name) : undefined, name);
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
    for (const [start, number] of own) {
      const { parent, extendsParent } = start;
      let prefix = extendsParent ? prefixes.get(parent) : outermost;
      const isOwnCount = parent && !extendsParent && !/^\p{Lu}+-\d/u.test(number);
      if (isOwnCount && (restartsIn.has(parent) || this.#isTaken(within(prefix, number)))) {
        if (!start.isNamedByWords) restartsIn.add(parent);
        prefix = asPrefix(names.get(parent) ?? '', parent.word);
      }
      if (this.#isTaken(within(prefix, number))) {
        prefix = [this.#repeat(within(prefix, number)), prefix].filter(Boolean).join('/');
        // A second set of terms, which counts from the start.
        if (!parent && /^(?:1(?:\.[01])?|I)$/.test(number)) outermost = prefix;
      }
      prefixes.set(start, prefix);
      names.set(start, this.#claim(prefix, number));
    }
    return names;
  }

  #isTaken(name: string): boolean {
    return this.#taken.has(name.toUpperCase());
  }

  /** The first prefix under which a name is free. */
  #repeat(name: string): string {
    let copy = this.#copies.get(name) ?? 2;
    while (this.#isTaken(within(`Repeat-${copy}`, name))) copy++;
    this.#copies.set(name, copy);
    return `Repeat-${copy}`;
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
