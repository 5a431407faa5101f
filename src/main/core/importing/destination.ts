import { Failure } from '../failure';
import { listed } from '../phrases';
import { overlap, vocabularyOf, wordsOf } from './changes';
import type { Destination, Entry } from './model';

export interface Earlier {
  id: string;
  /** The name of the file that it was imported from. */
  source: string;
  entries: Entry[];
}

/** The document of which `entries` are a newer version, if there is one. */
export function documentToUpdate<T extends Earlier>(
  earlier: readonly T[],
  { source, entries }: Omit<Earlier, 'id'>,
  { into, asNew }: Destination,
): T | undefined {
  if (asNew) return undefined;
  if (into !== undefined) {
    const named = earlier.find(({ id }) => id.toLowerCase() === into.toLowerCase());
    if (named) return named;
    const next =
      earlier.length > 0
        ? `Give ${listed(
            earlier.map(({ id }) => id),
            8,
          )}.`
        : 'Import it as a new document.';
    throw new Failure('not-found', `No document of this kind was imported as ${into}.`, next);
  }
  const [best] = earlier
    .map((one) => ({ one, share: likeness(one.entries, entries) + (one.source === source ? SAME_NAME : 0) }))
    .sort((a, b) => b.share - a.share);
  return best && best.share >= ENOUGH ? best.one : undefined;
}

const ENOUGH = 0.5;
/** Not enough alone: two tools may both call what they write `export.csv`. */
const SAME_NAME = 0.35;

/** The share of the old entries that are still there: in the same words, or under the same id in similar ones. */
function likeness(before: Entry[], after: Entry[]): number {
  const texts = new Set(after.map(wordsOf));
  const byId = new Map(after.map((entry) => [entry.id, entry]));
  const claims = before.filter(({ heading }) => !heading);
  const kept = claims.filter((old) => {
    const now = byId.get(old.id);
    return texts.has(wordsOf(old)) || (now && overlap(vocabularyOf(old), vocabularyOf(now)) >= ENOUGH);
  });
  return kept.length / Math.max(1, claims.length);
}
