export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export const unique = <T>(items: Iterable<T>): T[] => [...new Set(items)];

/** The starting items and all that `next` leads to, each once, nearest first. Safe on cycles. */
export function closure<T>(start: Iterable<T>, next: (item: T) => Iterable<T>): T[] {
  const seen = new Set(start);
  for (const item of seen) for (const neighbour of next(item)) seen.add(neighbour);
  return [...seen];
}

/** Orders `§2.9` before `§2.10` and `TC-9` before `TC-10`, the same on every machine. */
export const naturalOrder: (a: string, b: string) => number = new Intl.Collator('en', { numeric: true })
  .compare;

/** The keys whose values differ between two maps, or that only one has. */
export const differing = <K, V>(a: ReadonlyMap<K, V>, b: ReadonlyMap<K, V>): K[] =>
  unique([...a.keys(), ...b.keys()]).filter((key) => a.get(key) !== b.get(key));

/** For a few long lists, where it is many times as fast as `flat`. */
export const concatenated = <T>(lists: readonly (readonly T[])[]): T[] => ([] as T[]).concat(...lists);
