import { differing, unique } from '../collections';
import type { Item, ReadCollection } from '../exchange/model';
import { Failure } from '../failure';
import type { SourceFile } from '../formats/format';
import { imported, importedIn } from '../formats/imported';
import { documentNameOf, importedFileOf, writeImported, type StoredItem } from '../formats/imported/file';
import { IN_FORCE, meaningOfLink, STATE, TEXT_FORMAT } from '../formats/imported/meaning';
import type { Graph } from '../model/graph';
import { counted, listed } from '../phrases';
import { changesBetween, isAsItWas, pairById } from './changes';
import { documentToUpdate } from './destination';
import type { Change, Destination, ImportPlan } from './model';

interface Project {
  graph: Graph;
  sources: readonly SourceFile[];
  /** Every path that is taken. */
  paths: readonly string[];
}

export function planRequirements(
  source: string,
  read: ReadCollection,
  project: Project,
  destination: Destination,
): ImportPlan {
  const { graph } = project;
  const own = exportedFrom(graph, read.items);
  const items = read.items.filter((item) => !own.has(item)).map(withoutResult);
  if (items.length === 0)
    throw own.size > 0
      ? new Failure(
          'already-exists',
          `All of ${source} was exported from this project, which still reads it from its own files.`,
          'Edit those files, or import it into another project.',
        )
      : new Failure(
          'invalid-file',
          [`No requirement was found in ${source}.`, ...read.leftOut.map((what) => `Left out: ${what}`)].join(
            ' ',
          ),
          'Check that it is the right file and sheet.',
        );

  const earlier = importedDocuments(project);
  const target = documentToUpdate(earlier, { source, entries: items }, destination);
  const file = target?.file ?? freeFile(source, project);
  const before = new Map(target?.items.map((item) => [item.id, item]));
  const isStillRemoved = ({ id, attributes }: Item) =>
    before.get(id)?.removed === true && attributes[IN_FORCE] === 'no';
  const present = new Set(items.map(({ id }) => id));
  const kept = [...before.values()].filter(
    ({ id, localLinks }) =>
      !present.has(id) && (localLinks.length > 0 || isLinkedHere(graph, `${target?.id ?? ''}#${id}`)),
  );
  const title = read.title ?? target?.title ?? documentNameOf(file);
  const stored: StoredItem[] = [
    ...items.map((item) => ({
      ...item,
      localLinks: before.get(item.id)?.localLinks ?? [],
      removed: isStillRemoved(item),
    })),
    ...kept.map((item) => ({ ...item, removed: true })),
  ];
  const tests = items.filter(({ location }) => location !== undefined).length;
  const headings = items.filter(({ heading, location }) => heading && location === undefined).length;
  return {
    text: writeImported({ title, source, items: stored }),
    report: {
      ...{
        as: 'requirements',
        format: read.format,
        id: documentNameOf(file),
        title,
        file,
        table: read.table,
      },
      updates: target !== undefined,
      targets: earlier.map(({ id }) => id),
      counts: {
        claims: items.length - tests - headings,
        headings,
        tests,
        links: items.flatMap((one) => [...one.links, ...one.tests]).length,
      },
      entries: items.map(({ id, title: name, text, heading }) => ({ id, title: name, text, heading })),
      changes: target
        ? changesOf(
            target.entries,
            items.filter((item) => !isStillRemoved(item)),
          )
        : [],
      leftOut: [
        ...read.leftOut,
        ...(own.size > 0
          ? [
              `${counted(own.size, 'item')} that this project exported, and still reads from its own files and records.`,
            ]
          : []),
        ...(read.items.some(({ attributes }) => STATE in attributes)
          ? [`"${STATE}": a result is never imported.`]
          : []),
      ],
      notes: [
        ...read.notes,
        ...onlyReferring(items),
        ...(kept.length > 0
          ? [
              `Kept as removed, for what is linked to them here: ${listed(
                kept.map(({ id }) => id),
                8,
              )}.`,
            ]
          : []),
      ],
    },
  };
}

function importedDocuments({ graph, sources }: Project) {
  const readable = new Set(graph.nodes.filter(({ method }) => method === 'imported').map(({ file }) => file));
  return sources.flatMap((one) => {
    const stored = readable.has(one.path) && imported.accepts(one.path) ? importedIn(one) : undefined;
    if (!stored) return [];
    return {
      ...stored,
      id: documentNameOf(one.path),
      file: one.path,
      entries: stored.items.filter(({ removed }) => !removed),
    };
  });
}

/** Importing these would make a second copy of each. */
function exportedFrom(graph: Graph, items: Item[]): Set<Item> {
  const names = new Set(
    graph.nodes.flatMap(({ method, id, key, kind }) =>
      method === 'imported' ? [] : [`${kind} ${id}`, `${kind} ${key}`],
    ),
  );
  return new Set(
    items.filter(({ id, kind, attributes }) => TEXT_FORMAT in attributes && names.has(`${kind} ${id}`)),
  );
}

const withoutResult = (item: Item): Item => ({
  ...item,
  attributes: Object.fromEntries(Object.entries(item.attributes).filter(([name]) => name !== STATE)),
});

function isLinkedHere(graph: Graph, key: string): boolean {
  const node = graph.node(key);
  return (
    node !== undefined &&
    graph.sources(node, 'verifies').some(({ method, file }) => method === 'mapped' || file !== node.file)
  );
}

function freeFile(source: string, { graph, paths }: Project): string {
  const stem =
    source
      .replace(/\.[^.]*$/, '')
      .toLowerCase()
      .replace(/[^\p{L}\d]+/gu, '-')
      .slice(0, 60)
      .replace(/^-|-$/g, '') || 'requirements';
  const taken = new Set(paths.map((path) => path.toLowerCase()));
  let name = stem;
  for (let count = 2; taken.has(importedFileOf(name)) || graph.node(name); count++) name = `${stem}-${count}`;
  return importedFileOf(name);
}

/** Beside its words, an item's links and fields may change. */
function changesOf(before: Item[], after: Item[]): Change[] {
  const pairs = pairById(before, after);
  const now = new Map(after.map((item) => [item.id, item]));
  const ofFields = before.flatMap((old): Change[] => {
    const item = now.get(old.id);
    if (!item || !isAsItWas(old, item)) return [];
    const [then, today] = [fieldsOf(old), fieldsOf(item)];
    const names = differing(then, today);
    const shown = (fields: Map<string, string>) =>
      names.map((name) => `${name}: ${fields.get(name) ?? ''}`).join('\n');
    return names.length > 0
      ? [{ fate: 'changed', id: item.id, before: shown(then), after: shown(today) }]
      : [];
  });
  return [...changesBetween(before, after, pairs), ...ofFields];
}

const fieldsOf = ({ kind, within = '', location = '', links, tests, attributes }: Item) =>
  new Map([
    ...Object.entries({ kind, within, location, tests: tests.join(', ') }),
    ['links', links.map(({ type, to }) => `${type} ${to}`).join(', ')],
    ...Object.entries(attributes).map(([name, value]) => [`"${name}"`, value] as const),
  ]);

function onlyReferring(items: Item[]): string[] {
  const types = unique(items.flatMap(({ links }) => links.map(({ type }) => type)));
  const others = types
    .filter((type) => meaningOfLink(type).kind === 'refers-to')
    .map((type) => `"${type || 'untyped'}"`);
  return others.length > 0
    ? [`Links of the type ${listed(others, 6)} are shown, but no status rolls along them.`]
    : [];
}
