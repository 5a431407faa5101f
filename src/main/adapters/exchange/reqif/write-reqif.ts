import { groupBy, unique } from '../../../core/collections';
import type { Collection, Item } from '../../../core/exchange/model';
import { OWN, PLAIN_ATTRIBUTE, STANDARD } from '../../../core/exchange/reqif/model';
import { ownCodes } from '../../../core/exchange/table/char-codes';
import { writeLinks, writeName, writeTests } from '../../../core/exchange/table/lists';
import { sha256 } from '../../files/hash';

/** As lines, so that nesting can indent them. */
type Xml = string[];
type Attributes = Record<string, string | undefined>;

const REQIF = 'http://www.omg.org/spec/ReqIF/20110401/reqif.xsd';
const RESERVED = new Set<string>([STANDARD.id, STANDARD.title, STANDARD.chapter, STANDARD.text]);
/** Each level takes two elements, and XML readers stop at 256. */
const DEEPEST = 100;

const ENTITIES: Attributes = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const escaped = (text: string) =>
  ownCodes.escape(text).replace(/[&<>"\t\n]/g, (sign) => ENTITIES[sign] ?? `&#${sign.charCodeAt(0)};`);

function element(name: string, attributes: Attributes, ...children: Xml[]): Xml {
  const stated = Object.entries(attributes).map(([key, value]) =>
    value ? ` ${key}="${escaped(value)}"` : '',
  );
  const start = `<${name}${stated.join('')}`;
  const lines = children.flat();
  return lines.length > 0 ? [`${start}>`, ...lines.map((line) => `  ${line}`), `</${name}>`] : [`${start}/>`];
}
const group = (name: string, children: Xml[]) => element(name, {}, children.flat());
const leaf = (name: string, text: string): Xml => [`<${name}>${escaped(text)}</${name}>`];
const reference = (holder: string, to: string, identifier: string) =>
  group(holder, [leaf(`${to}-REF`, identifier)]);

const typeOf = (name: string) =>
  name === STANDARD.text ? 'XHTML' : name === OWN.heading ? 'BOOLEAN' : 'STRING';

export function writeReqif({ title = '', items }: Collection, at: Date): Uint8Array {
  const time = at.toISOString();
  // The same in every export, so that another tool updates its objects and does not add them again. With the title,
  // so that SR-01 of another project is another object.
  const idOf = (...parts: (string | number)[]) =>
    `_${sha256(JSON.stringify([title, ...parts])).slice(0, 32)}`;
  const identified = (name: string, identifier: string, longName?: string, ...children: Xml[]) =>
    element(name, { IDENTIFIER: identifier, 'LAST-CHANGE': time, 'LONG-NAME': longName }, ...children);

  const inside = new Set(items.map(({ id }) => id));
  const { outline, nested } = outlineOf(items);
  const objects = items.map((item) => ({ item, values: valuesOf(item, inside, nested.has(item)) }));
  const relations = items.flatMap(({ id, links }) =>
    [...groupBy(links.entries(), ([, link]) => JSON.stringify(link)).values()]
      .flatMap((same) => same.map(([place, link], copy) => ({ ...link, from: id, place, copy })))
      .filter(({ to }) => inside.has(to))
      .sort((a, b) => a.place - b.place),
  );
  const longest = objects
    .flatMap(({ values }) => values)
    .reduce((most, [, text]) => Math.max(most, ownCodes.escape(text).length), 32_000);

  const datatypes = ['STRING', 'XHTML', 'BOOLEAN'].map((type) =>
    element(`DATATYPE-DEFINITION-${type}`, {
      IDENTIFIER: idOf('datatype', type),
      'LAST-CHANGE': time,
      'LONG-NAME': type,
      'MAX-LENGTH': type === 'STRING' ? String(longest) : undefined,
    }),
  );
  const objectTypes = [...groupBy(objects, ({ item }) => item.kind)].map(([kind, ofKind]) => {
    const definitions = unique(ofKind.flatMap(({ values }) => values.map(([name]) => name))).map((name) => {
      const datatype = reference(
        'TYPE',
        `DATATYPE-DEFINITION-${typeOf(name)}`,
        idOf('datatype', typeOf(name)),
      );
      return identified(
        `ATTRIBUTE-DEFINITION-${typeOf(name)}`,
        idOf('attribute', kind, name),
        name,
        datatype,
      );
    });
    return identified('SPEC-OBJECT-TYPE', idOf('kind', kind), kind, group('SPEC-ATTRIBUTES', definitions));
  });
  const relationTypes = unique(relations.map(({ type }) => type)).map((type) =>
    identified('SPEC-RELATION-TYPE', idOf('link type', type), type),
  );
  const specObjects = objects.map(({ item: { id, kind }, values }) =>
    identified(
      'SPEC-OBJECT',
      idOf('item', id),
      undefined,
      group(
        'VALUES',
        values.map(([name, text]) => valueElement(name, text, idOf('attribute', kind, name))),
      ),
      reference('TYPE', 'SPEC-OBJECT-TYPE', idOf('kind', kind)),
    ),
  );
  const specRelations = relations.map(({ from, type, to, copy }) =>
    identified(
      'SPEC-RELATION',
      idOf('link', from, type, to, copy),
      undefined,
      reference('SOURCE', 'SPEC-OBJECT', idOf('item', from)),
      reference('TARGET', 'SPEC-OBJECT', idOf('item', to)),
      reference('TYPE', 'SPEC-RELATION-TYPE', idOf('link type', type)),
    ),
  );
  const children = (holder?: string): Xml => {
    const places = (outline.get(holder) ?? []).map(({ id }) =>
      identified(
        'SPEC-HIERARCHY',
        idOf('place', id),
        undefined,
        reference('OBJECT', 'SPEC-OBJECT', idOf('item', id)),
        children(id),
      ),
    );
    return places.length > 0 ? group('CHILDREN', places) : [];
  };
  const documentType = reference('TYPE', 'SPECIFICATION-TYPE', idOf('document type'));

  const header = element(
    'REQ-IF-HEADER',
    { IDENTIFIER: idOf('export', time) },
    leaf('CREATION-TIME', time),
    leaf('REQ-IF-TOOL-ID', 'Tracebench'),
    leaf('REQ-IF-VERSION', '1.0'),
    leaf('SOURCE-TOOL-ID', 'Tracebench'),
    leaf('TITLE', title || 'Requirements'),
  );
  const content = group('REQ-IF-CONTENT', [
    group('DATATYPES', datatypes),
    group('SPEC-TYPES', [
      ...objectTypes,
      ...relationTypes,
      identified('SPECIFICATION-TYPE', idOf('document type'), 'Document'),
    ]),
    group('SPEC-OBJECTS', specObjects),
    group('SPEC-RELATIONS', specRelations),
    group('SPECIFICATIONS', [
      identified('SPECIFICATION', idOf('document'), title || 'Requirements', documentType, children()),
    ]),
  ]);
  const root = element(
    'REQ-IF',
    { xmlns: REQIF, 'xmlns:xhtml': 'http://www.w3.org/1999/xhtml' },
    group('THE-HEADER', [header]),
    group('CORE-CONTENT', [content]),
  );
  return Buffer.from(`<?xml version="1.0" encoding="UTF-8"?>\n${root.join('\n')}\n`);
}

/** The items under each id. One whose holder is not in the file, or is under itself, goes at the top. */
function outlineOf(items: readonly Item[]) {
  const under = groupBy(items, ({ within }) => within);
  const ids = new Set(items.map(({ id }) => id));
  const nested = new Set<Item>();
  const descend = ({ id }: Item, depth: number) => {
    for (const child of depth < DEEPEST ? (under.get(id) ?? []) : []) {
      nested.add(child);
      descend(child, depth + 1);
    }
  };
  for (const item of items) if (item.within === undefined || !ids.has(item.within)) descend(item, 1);
  return { outline: groupBy(items, (item) => (nested.has(item) ? item.within : undefined)), nested };
}

function valuesOf(item: Item, inside: ReadonlySet<string>, isNested: boolean): [string, string][] {
  const values: [string, string][] = [
    [STANDARD.id, item.id],
    [item.heading ? STANDARD.chapter : STANDARD.title, item.title],
    [STANDARD.text, item.text],
    ...Object.entries(item.attributes).map(([name, text]): [string, string] => [
      !name || RESERVED.has(name) || name.startsWith('Tracebench.') ? PLAIN_ATTRIBUTE + name : name,
      text,
    ]),
    [OWN.heading, String(item.heading)],
    [OWN.tests, writeTests(item.tests)],
    [OWN.location, item.location === undefined ? '' : writeName(item.location)],
    [OWN.links, item.links.every(({ to }) => inside.has(to)) ? '' : writeLinks(item.links)],
    [OWN.within, item.within === undefined || isNested ? '' : writeName(item.within)],
  ];
  return values.filter(([, text]) => text);
}

function valueElement(name: string, text: string, definition: string): Xml {
  const type = typeOf(name);
  const defined = reference('DEFINITION', `ATTRIBUTE-DEFINITION-${type}`, definition);
  if (type !== 'XHTML') return element(`ATTRIBUTE-VALUE-${type}`, { 'THE-VALUE': text }, defined);
  const lines = text.split('\n').map(escaped).join('<xhtml:br/>');
  return element('ATTRIBUTE-VALUE-XHTML', {}, defined, [
    `<THE-VALUE><xhtml:div>${lines}</xhtml:div></THE-VALUE>`,
  ]);
}
