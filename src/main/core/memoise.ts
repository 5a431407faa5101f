export function memoise<K, V>(compute: (key: K) => V): (key: K) => V {
  return remembering(new Map<K, V>(), compute);
}

function remembering<K, V>(
  known: Pick<Map<K, V>, 'get' | 'has'> & { set(key: K, value: V): unknown },
  compute: (key: K) => V,
) {
  return (key: K): V => {
    let value = known.get(key);
    if (value === undefined && !known.has(key)) known.set(key, (value = compute(key)));
    return value as V;
  };
}

/** Computes a value when it is first asked for. */
export function lazy<V>(compute: () => V): () => V {
  let entry: { value: V } | undefined;
  return () => (entry ??= { value: compute() }).value;
}

/** For as long as the key lives, so that what is known of an unchanged file outlasts a snapshot. */
export function memoiseWeakly<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  return remembering(new WeakMap<K, V>(), compute);
}

const MOST_WORDS = 4096;

/** For the few words that recur in every file, such as the names of fields. It starts afresh when it is full. */
export function memoiseWords<V extends object | string>(compute: (word: string) => V): (word: string) => V {
  const known = new Map<string, V>();
  return (word) => {
    let value = known.get(word);
    if (value !== undefined) return value;
    if (known.size === MOST_WORDS) known.clear();
    known.set(word, (value = compute(word)));
    return value;
  };
}
