/** What a newer version of a document changes. */
import { groupBy } from '../collections';
import { oneLine } from '../text/blocks';
import type { Change, Entry } from './model';

/** An entry of the old version → the same one in the new. */
export type Pairs = Map<Entry, Entry>;

const ALIKE = 0.5;
const SAME_SECTION = 0.3;
const SAME_NUMBER = 0.01;

/** A title that only repeats the opening of the text says nothing more. */
export const wordsOf = ({ title, text }: Entry): string =>
  oneLine(text).startsWith(oneLine(title).replace(/…$/, ''))
    ? text
    : [title, text].filter(Boolean).join('\n');

export const isAsItWas = (before: Entry, after: Entry): boolean =>
  oneLine(wordsOf(before)) === oneLine(wordsOf(after));

export function pairById(before: readonly Entry[], after: readonly Entry[]): Pairs {
  const byId = new Map(after.map((entry) => [entry.id, entry]));
  return new Map(
    before.flatMap((old) => {
      const same = byId.get(old.id);
      return same ? [[old, same] as const] : [];
    }),
  );
}

/** Word renumbers all that follows an inserted clause, so a clause is known by its words before its number. */
export function pairByWords(before: readonly Entry[], after: readonly Entry[]): Pairs {
  const pairs: Pairs = new Map();
  const free = new Set(after);
  const unpaired = () => before.filter((old) => !pairs.has(old));
  const pair = (old: Entry, now: Entry | undefined) =>
    now && !pairs.has(old) && free.delete(now) && pairs.set(old, now);
  const pairBy = (nameOf: (entry: Entry) => string) => {
    const candidates = groupBy(free, nameOf);
    for (const old of unpaired()) pair(old, candidates.get(nameOf(old))?.shift());
  };

  const inPlace = (entry: Entry) => `${entry.context ?? ''}\n${oneLine(wordsOf(entry))}`;
  pairBy((entry) => `${entry.id} ${inPlace(entry)}`);
  pairBy(inPlace);
  const others = [...free].map((now) => ({ now, words: vocabularyOf(now) }));
  const alike = unpaired().flatMap((old) => {
    const own = vocabularyOf(old);
    return others.flatMap(({ now, words }) => {
      const share = overlap(own, words);
      const besides =
        (old.context === now.context ? SAME_SECTION : 0) + (old.id === now.id ? SAME_NUMBER : 0);
      return share >= ALIKE ? { old, now, score: share + besides } : [];
    });
  });
  for (const { old, now } of alike.sort((a, b) => b.score - a.score)) pair(old, now);
  pairBy(({ id }) => id);
  return pairs;
}

export const vocabularyOf = (...entries: Entry[]): Set<string> =>
  new Set(
    entries.flatMap(
      (entry) =>
        wordsOf(entry)
          .toLowerCase()
          .match(/[\p{L}\d]+/gu) ?? [],
    ),
  );

/** From 0 to 1. */
export function overlap(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0;
  for (const word of a) if (b.has(word)) shared++;
  return shared === 0 ? 0 : shared / (a.size + b.size - shared);
}

export function changesBetween(before: readonly Entry[], after: readonly Entry[], pairs: Pairs): Change[] {
  const origins = new Map(Array.from(pairs, ([old, now]) => [now, old]));
  const present = after.flatMap((now): Change[] => {
    const old = origins.get(now);
    if (!old) return [{ fate: 'added', id: now.id, after: wordsOf(now) }];
    const was = old.id === now.id ? undefined : old.id;
    if (!isAsItWas(old, now))
      return [{ fate: 'changed', id: now.id, was, before: wordsOf(old), after: wordsOf(now) }];
    return was ? [{ fate: 'renumbered', id: now.id, was, after: wordsOf(now) }] : [];
  });
  const gone = before.filter((old) => !pairs.has(old));
  return [...present, ...gone.map((old): Change => ({ fate: 'removed', id: old.id, before: wordsOf(old) }))];
}
