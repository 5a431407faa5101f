/** Finds tests by their words. What it finds is no link until a person makes it one. */
import MiniSearch from 'minisearch';
import { stemmer } from 'stemmer';
import { unique } from '../collections';
import type { SourceFile } from '../formats/format';
import { testsDeclaredIn } from '../testing/declared-tests';

export interface FoundTest {
  location: string;
  title: string;
  file: string;
  line: number;
  /** Its first lines. */
  code: string;
}

export interface Suggestion extends FoundTest {
  /** The claim's words that the test has too. */
  shared: string[];
}

const MOST_LINES = 40;
const LEAST_SHARED = 2;
/** Of the best score. What is far behind it is noise. */
const LEAST_SCORE = 0.3;
const RUSSIAN_STEM = 5;

const FILLERS = new Set(
  `a an the and or of to in on at by for from with as is are be been was it its this that these those each any all if when who which
  then than shall must should will may can has have do does not no system user given test tests spec expect assert equal
  const let def func return await async self и в на с по для при не должен должна должно должны система`.split(
    /\s+/,
  ),
);

const wordsIn = (text: string): string[] =>
  text
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .match(/\p{L}{2,}|\d+/gu) ?? [];

const stemOf = (word: string): string | undefined =>
  FILLERS.has(word)
    ? undefined
    : /\p{Script=Cyrillic}/u.test(word)
      ? word.slice(0, RUSSIAN_STEM)
      : stemmer(word);

export class TestFinder {
  readonly tests: FoundTest[];
  readonly #index = new MiniSearch<FoundTest>({
    idField: 'location',
    fields: ['title', 'file', 'code'],
    tokenize: wordsIn,
    processTerm: stemOf,
    searchOptions: { boost: { title: 4, file: 1, code: 0.5 } },
  });
  readonly #byLocation: Map<string, FoundTest>;

  constructor(files: readonly SourceFile[]) {
    const found = files.flatMap((file) => {
      const lines = file.text.split('\n');
      return testsDeclaredIn(file).map(({ location, titles, line, endLine }) => ({
        ...{ location, line, file: file.path, title: titles.join(' › ') },
        code: lines.slice(line - 1, Math.min(endLine, line - 1 + MOST_LINES)).join('\n'),
      }));
    });
    this.#byLocation = new Map(found.map((test) => [test.location, test]));
    this.tests = [...this.#byLocation.values()];
    this.#index.addAll(this.tests);
  }

  /** Best first. One word in common is chance, unless it is all that the text has. */
  similarTo(text: string): Suggestion[] {
    const spelt = new Map(wordsIn(text).map((word) => [stemOf(word), word]));
    spelt.delete(undefined);
    const hits = this.#index
      .search([...spelt.values()].join(' '))
      .filter(
        ({ queryTerms, match }) =>
          queryTerms.length >= Math.min(LEAST_SHARED, spelt.size) &&
          Object.values(match).flat().includes('title'),
      );
    return hits.flatMap(({ id, score, queryTerms }) => {
      const test = this.#byLocation.get(id as string);
      const shared = unique(queryTerms.flatMap((term) => spelt.get(term) ?? []));
      return test && score >= LEAST_SCORE * (hits[0]?.score ?? 0) ? { ...test, shared } : [];
    });
  }

  /** Those whose file or name holds every one of the typed words. */
  named(typed: string): FoundTest[] {
    const wanted = typed.toLowerCase().split(/\s+/);
    return this.tests.filter(({ location }) => wanted.every((word) => location.toLowerCase().includes(word)));
  }
}
