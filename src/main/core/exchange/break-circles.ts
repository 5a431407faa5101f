import { listed } from '../phrases';
import type { Item } from './model';

/** A file can put an item under itself, where nothing would find it. Returns what the user should know. */
export function breakCircles(items: readonly Item[]): string[] {
  const byId = new Map<string | undefined, Item>(items.map((item) => [item.id, item]));
  const reachedFrom = new Map<Item, Item>();
  const freed: string[] = [];
  for (const start of items) {
    let item: Item | undefined = start;
    for (; item && !reachedFrom.has(item); item = byId.get(item.within)) reachedFrom.set(item, start);
    if (!item || reachedFrom.get(item) !== start) continue;
    delete item.within;
    freed.push(item.id);
  }
  return freed.length > 0 ? [`Moved to the top, for standing under itself: ${listed(freed, 5)}.`] : [];
}
