import { SaxesParser } from 'saxes';
import { Failure } from '../../core/failure';
import { refuseConflict } from '../../core/text/conflict';
import { decode, encodingOf } from '../../core/text/decode';
import { occursOver } from '../../core/text/occurs';

/** Readers walk the tree by recursion. */
const DEEPEST = 500;
const MOST_ELEMENTS = 4_000_000;

/** Names of elements and attributes are without their namespace prefix, which every tool chooses for itself. */
export interface XmlElement {
  name: string;
  attributes: Record<string, string | undefined>;
  content: (XmlElement | string)[];
  line: number;
}

/** The root element. No DTD is read, so no entity is expanded and nothing is fetched. */
export function parseXml(file: string, bytes: Uint8Array): XmlElement {
  const parser = new SaxesParser();
  const refuse = (why: string, next = 'Save or export it again.'): never => {
    throw new Failure('invalid-file', `${file} ${why}.`, next, { file, line: parser.line });
  };
  const open: XmlElement[] = [];
  let root: XmlElement | undefined;

  const xml = xmlText(bytes);
  if (occursOver(MOST_ELEMENTS, /<[^/!?]/, xml))
    refuse('has over 4,000,000 elements', 'Split it into smaller files.');
  parser.on('error', ({ message }) => {
    refuseConflict(file, xml);
    refuse(`is not well-formed XML at line ${parser.line}: ${message.replace(/^\d+:\d+: |\.$/g, '')}`);
  });
  parser.on('opentag', (tag) => {
    if (open.length >= DEEPEST) refuse(`nests over ${DEEPEST} elements deep`);
    const attributes: XmlElement['attributes'] = {};
    for (const [name, value] of Object.entries(tag.attributes))
      if (!name.startsWith('xmlns')) attributes[localName(name)] = value;
    const element = { name: localName(tag.name), attributes, content: [], line: parser.line };
    open.at(-1)?.content.push(element);
    open.push(element);
    root ??= element;
  });
  parser.on('closetag', () => void open.pop());
  for (const event of ['text', 'cdata'] as const)
    parser.on(event, (text) => void open.at(-1)?.content.push(text));
  parser.write(xml.replace(/^\s+(?=<\?xml)/, '')).close();
  return root ?? refuse('is empty');
}

const localName = (name: string) => name.slice(name.indexOf(':') + 1);

/** A file saved again keeps its old declaration, so that only decides between the one-byte encodings. */
function xmlText(bytes: Uint8Array): string {
  const found = encodingOf(bytes);
  const declared = /^\s*<\?xml[^>]*encoding=["']([\w-]+)/.exec(decode(bytes.subarray(0, 200), 'utf-8'))?.[1];
  if (found.startsWith('utf') || !declared || /^utf/i.test(declared)) return decode(bytes, found);
  try {
    // Unless they stream, some Node versions read Windows-1252 as Latin-1.
    return new TextDecoder(declared).decode(bytes, { stream: true });
  } catch {
    return decode(bytes, found);
  }
}

/** The elements at the end of a path of names. `*` is any name. */
export function childrenAt(parent: XmlElement | undefined, ...path: string[]): XmlElement[] {
  return path.reduce(
    (elements, name) =>
      elements.flatMap(({ content }) =>
        content.filter(
          (node): node is XmlElement => typeof node !== 'string' && (name === '*' || node.name === name),
        ),
      ),
    parent ? [parent] : [],
  );
}

export const childAt = (parent: XmlElement | undefined, ...path: string[]): XmlElement | undefined =>
  childrenAt(parent, ...path)[0];

/** In the order of the document, at any depth. */
export function descendants(
  parent: XmlElement | undefined,
  name: string,
  found: XmlElement[] = [],
): XmlElement[] {
  for (const node of parent?.content ?? []) {
    if (typeof node === 'string') continue;
    if (name === '*' || node.name === name) found.push(node);
    descendants(node, name, found);
  }
  return found;
}

export const textIn = (element: XmlElement | undefined): string =>
  element?.content.map((node) => (typeof node === 'string' ? node : textIn(node))).join('') ?? '';
