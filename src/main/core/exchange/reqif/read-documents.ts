import { groupBy, unique } from '../../collections';
import { counted, listed } from '../../phrases';
import type { Item, ItemLink, ReadCollection } from '../model';
import { PLAIN_LINK } from '../table/lists';
import { isYes } from '../table/wording';
import {
  STANDARD,
  valueOf,
  type Outline,
  type ReqifDocument,
  type SpecObject,
  type Specification,
} from './model';
import { nameItems, type Entry } from './name-items';
import { isOwn, itemReader } from './object-item';

type Find = (identifier: string) => Entry | undefined;
type Finding = readonly (readonly [ReqifDocument, Find])[];

/** The files of one archive make one collection, and may refer to each other's objects. */
export function readDocuments(documents: readonly ReqifDocument[]): Omit<ReadCollection, 'format'> {
  const { entries, finding, dropped, guessedText } = entriesOf(documents);
  const placed = place(finding);
  const loose = entries.filter((entry) => !placed.order.has(entry));
  const ordered = [...placed.order, ...loose];
  const idNotes = nameItems(ordered);

  const specifications = documents.flatMap((document) => document.specifications);
  const used = unique(ordered.flatMap(({ specification }) => specification ?? []));
  for (const { item, above, specification } of ordered) {
    if (above) item.within = above.item.id;
    if (used.length > 1 && specification && nameOf(specification))
      item.attributes = { Specification: nameOf(specification), ...item.attributes };
  }
  const { broken, described } = link(finding, ordered);

  const [only] = used.length > 0 ? used : specifications;
  const title = (used.length < 2 && only && nameOf(only)) || documents[0]?.title;
  const embedding = ordered.filter(({ object }) => object.embedded.length > 0);
  const embedded = embedding.flatMap(({ item, object }) =>
    object.embedded.map((name) => `${name} in ${item.id}`),
  );
  const ids = (some: readonly Entry[]) => unique(some.map(({ item }) => item.id));
  const relations = documents.flatMap((document) => document.relations).length;
  const describing = unique(specifications.flatMap(({ values }) => values.map(({ name }) => name))).filter(
    (name) => name !== STANDARD.title && name !== STANDARD.prefix,
  );
  return {
    ...(title && { title }),
    items: ordered.map(({ item }) => item),
    leftOut: [
      ...[...groupBy(dropped, ({ why }) => why)].flatMap(([why, some]) =>
        told(
          some.map(({ name }) => name),
          'object',
          why,
        ),
      ),
      ...told(broken, 'relation', 'with an end that is not in the file, or was left out'),
      ...told(embedded, 'picture or embedded file', '', 'pictures or embedded files'),
      ...told(placed.missing, 'place', 'in the hierarchy with no object in the file'),
      ...(described > 0 ? [`The attributes of ${counted(described, 'relation')}.`] : []),
      ...told(describing, 'attribute', 'of the document as a whole'),
    ],
    notes: [
      ...idNotes,
      ...told(guessedText, 'attribute', 'taken for the text, since none is named as such'),
      ...told(ids(loose), 'item', 'in no specification, put last'),
      ...told(ids(placed.repeated), 'item', 'in several places, kept in the first'),
    ],
    counts: {
      objects: documents.flatMap(({ objects }) => objects).length,
      objectsLeftOut: dropped.length,
      relations,
      relationsLeftOut: broken.length,
    },
  };
}

const told = (names: readonly string[], noun: string, what: string, plural?: string): string[] =>
  names.length > 0
    ? [`${counted(names.length, noun, plural)}${what && ` ${what}`}: ${listed(names, 5)}.`]
    : [];

const nameOf = ({ name, values }: Specification) => name || (valueOf(values, STANDARD.title) ?? '');

function entriesOf(documents: readonly ReqifDocument[]) {
  const entries: Entry[] = [];
  const dropped: { name: string; why: string }[] = [];
  const guessedText = new Set<string>();
  /** An object that was left out is here too, with no entry. */
  const anywhere = new Map<string, Entry | undefined>();
  const isSame = (a: SpecObject, b: SpecObject) => JSON.stringify(a) === JSON.stringify(b);

  const finding = documents.map((document) => {
    const here = new Map<string, Entry | undefined>();
    const reader = itemReader(document.objects);
    for (const object of document.objects) {
      const { identifier, values } = object;
      const drop = (why: string) => dropped.push({ name: valueOf(values, STANDARD.id) ?? identifier, why });
      const item = reader.itemOf(object);
      const earlier = anywhere.get(identifier);
      let entry: Entry | undefined;
      if (earlier && isSame(earlier.object, object)) {
        entry = earlier;
        drop('given a second time');
      } else if (!isOwn(object) && isYes(valueOf(values, STANDARD.deleted) ?? '')) drop('marked as deleted');
      else if (!item) drop('with no title or text');
      else entries.push((entry = { object, item }));
      for (const known of [here, anywhere]) if (!known.get(identifier)) known.set(identifier, entry);
    }
    for (const name of reader.guessedText) guessedText.add(name);
    const find: Find = (identifier) => (here.has(identifier) ? here : anywhere).get(identifier);
    return [document, find] as const;
  });
  return { entries, finding, dropped, guessedText: [...guessedText] };
}

/** What stood under an object that was left out moves up. */
function place(finding: Finding) {
  const inFile = new Set(finding.flatMap(([{ objects }]) => objects.map(({ identifier }) => identifier)));
  const order = new Set<Entry>();
  const repeated: Entry[] = [];
  const missing: string[] = [];
  for (const [{ specifications }, find] of finding)
    for (const specification of specifications) {
      const walk = (outlines: readonly Outline[], above?: Entry) => {
        for (const { object, children } of outlines) {
          const entry = find(object);
          if (!inFile.has(object)) missing.push(object);
          if (entry && order.has(entry)) repeated.push(entry);
          else if (entry) order.add(Object.assign(entry, { above, specification }));
          walk(children, entry ?? above);
        }
      };
      walk(specification.children);
    }
  return { order, repeated, missing };
}

function link(finding: Finding, entries: readonly Entry[]) {
  const related = new Map<Item, ItemLink[]>(entries.map(({ item }) => [item, []]));
  const broken: string[] = [];
  let described = 0;
  for (const [{ relations }, find] of finding)
    for (const { source, target, type, hasValues } of relations) {
      const [from, to] = [find(source), find(target)];
      if (from && to) {
        related
          .get(from.item)
          ?.push({ type: type || (isOwn(from.object) ? '' : PLAIN_LINK), to: to.item.id });
        if (hasValues) described++;
      } else broken.push(`${from?.item.id ?? source} → ${to?.item.id ?? target}`);
    }

  // Our own list of links gives their order, and those that lead out of the file. Inside it, the relations decide:
  // another tool may have changed them.
  const inside = new Set(entries.map(({ item }) => item.id));
  for (const [item, links] of related) {
    const kept = item.links.filter(({ type, to }) => {
      const at = links.findIndex((other) => other.type === type && other.to === to);
      if (at >= 0) links.splice(at, 1);
      return at >= 0 || !inside.has(to);
    });
    item.links = [...kept, ...links];
  }
  return { broken, described };
}
