import { groupBy } from '../../collections';
import type { ItemLink } from '../../exchange/model';
import { Failure } from '../../failure';
import { titleOf } from '../../mapping/checks';
import type { TraceNode } from '../../model/node';
import { listed } from '../../phrases';
import { among } from '../../text/look-alike';
import { whyUnfinished } from '../cited/claims';
import { Gathering, isForeign, perFile } from '../criteria';
import type { Format, Reading, SourceFile } from '../format';
import { titleFrom } from '../renar/parse/title';
import { lookAlike } from '../spelling';
import { documentNameOf, isImportedFile, readImported, type StoredItem } from './file';
import { isInForce, isLocation, MAPPED_BY, markdownOf, meaningOfLink, statusOf } from './meaning';
import { IMPORTED_PROBLEMS } from './problems';

/** Requirements that came from a spreadsheet, ReqIF or JSON. */
export const imported: Format = {
  accepts: (path) => isImportedFile(path) && !isForeign(path),
  generates: () => false,
  read,
};

export const importedIn = perFile(readImported);

type Gathered = Gathering<keyof typeof IMPORTED_PROBLEMS>;

interface Entry {
  item: StoredItem;
  node: TraceNode;
  document: TraceNode;
}

function read(files: readonly SourceFile[]): Reading {
  const gathering: Gathered = new Gathering('imported', IMPORTED_PROBLEMS);
  const entries = files.flatMap((file) => entriesIn(file, gathering));
  const byId = groupBy(
    entries.map(({ node }) => node),
    ({ id }) => id,
  );
  // An id stays as its source has it, so that an export finds its way back.
  const meaning = among([...byId.keys()]);
  const named = (written: string, from: TraceNode) => {
    const id = meaning(written) ?? written;
    if (id !== written) gathering.add([lookAlike(from, written, id)]);
    const all = byId.get(id) ?? [];
    const beside = all.filter((node) => node.file === from.file);
    return beside.length > 0 ? beside.slice(0, 1) : all;
  };

  // A test case that is only named becomes a claim of its own, which a test can cite.
  for (const { item, node, document } of entries)
    for (const id of item.tests.filter((test) => !isLocation(test)))
      if (!byId.has(meaning(id) ?? id))
        byId.set(id, [
          gathering.within(document, 'criterion', 'test case', { id, title: id, line: node.line }),
        ]);

  for (const { item, node, document } of entries) {
    const holder = named(item.within ?? '', node).find((one) => one.file === node.file && one !== node);
    if (!node.check) gathering.link(node, 'part-of', holder ?? document);
    for (const [at, location] of item.tests.filter(isLocation).entries())
      gathering.checkOf(node, `T${at + 1}`, titleOf(location), { type: 'test', location });

    const cases = item.tests.flatMap((to): ItemLink[] =>
      isLocation(to) ? [] : [{ type: 'verified by', to }],
    );
    for (const { type, to } of [...item.links, ...item.localLinks, ...cases]) {
      const [other, ...more] = named(to, node);
      const { kind, reversed } = meaningOfLink(type);
      if (other && more.length === 0) gathering.link(reversed ? other : node, kind, reversed ? node : other);
      else if (node.live) {
        const why = other
          ? `is in ${listed([other, ...more].map(({ scope }) => scope))}`
          : 'was not imported';
        gathering.report('imported-link-astray', node, `${node.id} links to ${to}, which ${why}.`);
        // What it points down to might have failed.
        if (reversed) node.openBecause = `${node.id} rests on ${to}, which ${why}.`;
      }
    }
  }
  return gathering.reading();
}

function entriesIn(file: SourceFile, gathering: Gathered): Entry[] {
  let stored: ReturnType<typeof importedIn>;
  try {
    stored = importedIn(file);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    gathering.unreadable({ file: file.path, line: error.data.line ?? 1 }, error.message, error.data.next);
  }
  if (!stored || !gathering.own(file)) return [];

  const id = documentNameOf(file.path);
  const given = {
    key: id,
    id,
    title: stored.title || id,
    file: file.path,
    line: 1,
    fields: { imported: { source: stored.source } },
  };
  const document = gathering.node('group', 'document', given);
  return stored.items.map((item, at) => ({
    item,
    document,
    node: nodeOf(item, document, stored.lineOf(at), gathering),
  }));
}

function nodeOf(item: StoredItem, document: TraceNode, line: number, gathering: Gathered): TraceNode {
  const { id, kind, heading, location, attributes, removed } = item;
  const body = markdownOf(item);
  const given = {
    ...{ key: `${document.key}#${id}`, id, scope: document.id, file: document.file, line, body },
    title: item.title || titleFrom(body) || id,
    status: removed ? 'removed' : statusOf(item),
    live: !removed && isInForce(item),
    // Not as its kind, which would make RENAR's rules take an `SR` for one of theirs.
    fields: kind ? { Type: kind, ...attributes } : attributes,
  };
  const unfinished = whyUnfinished(`${given.title} ${item.text}`);
  const by = attributes[MAPPED_BY];
  if (location !== undefined)
    return gathering.check('test', given, { location, mapped: by ? { by } : undefined });
  return heading
    ? gathering.node('group', 'heading', given)
    : gathering.node('criterion', 'requirement', {
        ...given,
        openBecause: unfinished && `${id} ${unfinished}.`,
      });
}
