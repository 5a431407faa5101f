import { OWN, type Outline, type ReqifDocument, type Value } from '../../../core/exchange/reqif/model';
import { ownCodes } from '../../../core/exchange/table/char-codes';
import { Failure } from '../../../core/failure';
import { childAt, childrenAt, descendants, parseXml, textIn, type XmlElement } from '../xml';
import { exactTextOf, plainTextOf } from './xhtml-text';

const referenceAt = (element: XmlElement, holder: string) => textIn(childAt(element, holder, '*')).trim();
const longNameOf = (element: XmlElement | undefined) =>
  ownCodes.unescape(element?.attributes['LONG-NAME'] ?? '');

/** An identifier that is a word, as StrictDoc's `PARENT` is, can stand for a name. */
const wordIn = (identifier: string) => (/^\p{L}[\p{L}_-]*$/u.test(identifier) ? identifier : '');

/** The files of one archive may use each other's types. */
export function parseReqif(files: readonly { name: string; bytes: Buffer }[]): ReqifDocument[] {
  const parsed = files.map(({ name, bytes }) => {
    const root = parseXml(name, bytes);
    if (root.name !== 'REQ-IF')
      throw new Failure(
        'invalid-file',
        `${name} is not ReqIF: it starts with <${root.name}>, not <REQ-IF>.`,
        'Export it as ReqIF 1.0 or later.',
        { file: name, line: root.line },
      );
    const content = childAt(root, 'CORE-CONTENT', 'REQ-IF-CONTENT');
    const definitions = ['DATATYPES', 'SPEC-TYPES']
      .flatMap((part) => descendants(childAt(content, part), '*'))
      .flatMap((element) =>
        element.attributes.IDENTIFIER ? [[element.attributes.IDENTIFIER, element] as const] : [],
      );
    return { root, content, definitions };
  });
  const anywhere = new Map(parsed.flatMap(({ definitions }) => definitions));

  return parsed.map(({ root, content, definitions }) => {
    const here = new Map(definitions);
    const defined = (identifier: string) => here.get(identifier) ?? anywhere.get(identifier);
    const typeOf = (element: XmlElement) => defined(referenceAt(element, 'TYPE'));
    const valuesOf = valueReader(defined);
    return {
      title: ownCodes.unescape(textIn(childAt(root, 'THE-HEADER', 'REQ-IF-HEADER', 'TITLE')).trim()),
      objects: childrenAt(content, 'SPEC-OBJECTS', 'SPEC-OBJECT').map((object) => {
        const embedded: string[] = [];
        return {
          identifier: object.attributes.IDENTIFIER ?? '',
          longName: longNameOf(object).trim(),
          description: object.attributes.DESC?.trim() ?? '',
          type: longNameOf(typeOf(object)),
          values: valuesOf(object, embedded),
          embedded,
        };
      }),
      relations: childrenAt(content, 'SPEC-RELATIONS', 'SPEC-RELATION').map((relation) => ({
        source: referenceAt(relation, 'SOURCE'),
        target: referenceAt(relation, 'TARGET'),
        type: longNameOf(typeOf(relation)) || longNameOf(relation) || wordIn(referenceAt(relation, 'TYPE')),
        hasValues: childAt(relation, 'VALUES', '*') !== undefined,
      })),
      specifications: childrenAt(content, 'SPECIFICATIONS', 'SPECIFICATION').map((specification) => ({
        name: longNameOf(specification),
        values: valuesOf(specification, []),
        children: outlinesUnder(specification),
      })),
    };
  });
}

const outlinesUnder = (parent: XmlElement): Outline[] =>
  childrenAt(parent, 'CHILDREN', 'SPEC-HIERARCHY').map((place) => ({
    object: referenceAt(place, 'OBJECT'),
    children: outlinesUnder(place),
  }));

function valueReader(defined: (identifier: string) => XmlElement | undefined) {
  // StrictDoc puts the name of a choice in its key.
  const keyOf = (identifier: string) =>
    childAt(defined(identifier), 'PROPERTIES', 'EMBEDDED-VALUE')?.attributes.KEY;
  const nameOf = (identifier: string) => longNameOf(defined(identifier)) || keyOf(identifier) || identifier;

  function textOf(value: XmlElement, exact: boolean, embedded: string[]): string {
    const xhtml = childAt(value, 'THE-VALUE');
    if (xhtml) return (exact ? exactTextOf(xhtml) : undefined) ?? plainTextOf(xhtml, embedded);
    const choices = childrenAt(value, 'VALUES', 'ENUM-VALUE-REF').map((choice) =>
      nameOf(textIn(choice).trim()),
    );
    const text = value.attributes['THE-VALUE'] ?? choices.join(', ');
    return exact ? text : text.replace(/\r\n?/g, '\n').trim();
  }

  return (owner: XmlElement, embedded: string[]): Value[] => {
    const stated = childrenAt(owner, 'VALUES', '*').map((value) => ({
      value,
      of: referenceAt(value, 'DEFINITION'),
    }));
    const defaults = childrenAt(defined(referenceAt(owner, 'TYPE')), 'SPEC-ATTRIBUTES', '*').flatMap(
      (definition) => {
        const of = definition.attributes.IDENTIFIER ?? '';
        const value = childAt(definition, 'DEFAULT-VALUE', '*');
        return value && !stated.some((each) => each.of === of) ? { value, of } : [];
      },
    );
    const exact = stated.some(({ of }) => nameOf(of) === OWN.heading);
    return [...stated, ...defaults].flatMap(({ value, of }) => {
      const text = textOf(value, exact, embedded);
      const isProse = /-(?:STRING|XHTML)$/.test(value.name);
      return text ? { name: nameOf(of), text: exact ? ownCodes.unescape(text) : text, isProse } : [];
    });
  };
}
