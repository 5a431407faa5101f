import { groupBy } from '../../collections';
import { listed } from '../../phrases';
import type { Item } from '../model';
import { absorb, type Draft } from './read-rows';
import { rowsNamed } from './sheet';

/** Gives every item an id of its own, and loses no text in doing so. */
export function settleIds(all: readonly Draft[]): { drafts: Draft[]; notes: string[] } {
  const taken = new Set(all.map(({ item }) => item.id));
  const repeats = new Set<Draft>();
  const renamed: string[] = [];
  const unnamed = all.filter(({ item }) => !item.id);

  for (const [id, sharing] of groupBy(all, ({ item }) => item.id)) {
    if (!id) continue;
    const byWording = new Map<string, Item>();
    let latest: Item | undefined;
    for (const draft of sharing) {
      const { item } = draft;
      const wording = `${item.title}\0${item.text}`;
      const same = item.title || item.text ? byWording.get(wording) : latest;
      if (same) {
        absorb(same, item);
        repeats.add(draft);
        continue;
      }
      if (latest) renamed.push(`row ${draft.row} is ${(item.id = freeId(id, taken, byWording.size + 1))}`);
      byWording.set(wording, (latest = item));
    }
  }

  // From the words and not the row, so that an id outlives sorting and new rows. From the title alone where that is
  // enough, so that it outlives an edit of the text as well.
  const byTitle = groupBy(unnamed, ({ item }) => item.title);
  for (const { item } of unnamed) {
    const words =
      item.title && byTitle.get(item.title)?.length === 1 ? item.title : `${item.title} ${item.text}`;
    item.id = freeId(`${item.heading ? 'H' : 'R'}-${digest(words)}`, taken);
  }

  const madeUp = unnamed.filter(({ item }) => !item.heading);
  const notes = [
    repeats.size > 0 &&
      `Joined to an earlier row with the same id and no other text: ${rowsNamed([...repeats].map(({ row }) => row))}.`,
    renamed.length > 0 && `Rows that share an id but differ in text are kept apart: ${listed(renamed, 8)}.`,
    madeUp[0] &&
      `No id in ${rowsNamed(madeUp.map(({ row }) => row))}. Ids such as ${madeUp[0].item.id} were made from the ` +
        'title, or else the text, and change when that does.',
  ];
  return {
    drafts: all.filter((draft) => !repeats.has(draft)),
    notes: notes.filter((note) => typeof note === 'string'),
  };
}

/** The id itself, or else `id (2)`. It is then taken. */
export function freeId(wanted: string, taken: Set<string>, fromCopy = 2): string {
  let id = wanted;
  for (let copy = fromCopy; taken.has(id); copy++) id = `${wanted} (${copy})`;
  taken.add(id);
  return id;
}

/** FNV-1a. */
function digest(words: string): string {
  let hash = 0x811c9dc5;
  for (const character of words.normalize().replace(/\s+/g, ' ').trim())
    hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}
