import { groupBy } from '../../collections';
import { counted, listed } from '../../phrases';
import type { Item } from '../model';
import { freeId } from '../table/settle-ids';
import { STANDARD, valueOf, type SpecObject, type Specification } from './model';
import { isOwn } from './object-item';

export interface Entry {
  object: SpecObject;
  item: Item;
  specification?: Specification;
  above?: Entry;
}

/** Gives each item the id that people know it by, if that is its alone. Returns what the user should know. */
export function nameItems(entries: readonly Entry[]): string[] {
  for (const { item, object, specification } of entries) {
    const prefix =
      valueOf(object.values, STANDARD.prefix) ?? valueOf(specification?.values ?? [], STANDARD.prefix);
    if (prefix && item.id && !isOwn(object) && !item.id.startsWith(prefix)) item.id = prefix + item.id;
  }

  const unnamed = entries.filter(({ item }) => !item.id);
  const qualified: Item[] = [];
  const shared: string[] = [];
  for (const [id, sharing] of groupBy(entries, ({ item }) => item.id)) {
    if (!id || sharing.length < 2) continue;
    // DOORS numbers each module from 1.
    const modules = new Set(sharing.flatMap(({ specification }) => specification?.name || []));
    const byModule = modules.size === sharing.length;
    if (!byModule) shared.push(id);
    for (const { item, specification } of sharing) {
      item.id = byModule ? `${specification?.name ?? ''}#${id}` : '';
      if (byModule) qualified.push(item);
      else item.attributes[STANDARD.id] = id;
    }
  }

  const taken = new Set<string>();
  for (const { item } of entries) item.id &&= freeId(item.id, taken);
  for (const { item, object } of entries) item.id ||= freeId(object.identifier || 'object', taken);

  return [
    unnamed[0] &&
      `The file's IDENTIFIER is the id of ${counted(unnamed.length, 'item')} with no other, such as ${unnamed[0].item.id}.`,
    shared[0] && `Several objects share the id ${listed(shared, 5)}, so each goes by its IDENTIFIER instead.`,
    qualified[0] &&
      `Ids that recur in several specifications start with its name, as ${qualified[0].id} does.`,
  ].flatMap((note) => note ?? []);
}
