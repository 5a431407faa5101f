/** What the words of other tools mean here. */
import { paragraphOf } from '../../documents/markdown-text';
import type { Item } from '../../exchange/model';
import type { LinkKind } from '../../model/link';

/** The attributes by which an export of ours says what other formats have no field for. */
export const TEXT_FORMAT = 'Text format';
export const IN_FORCE = 'In force';
export const MAPPED_BY = 'Mapped by';
export const STATE = 'State in Tracebench';

/** The first that fits holds. With `true`, the link points down and is turned round. */
const LINK_TYPES: [RegExp, LinkKind, reversed?: true][] = [
  [/^(?:is )?(?:verified|tested|validated)\b/, 'verifies', true],
  [/^(?:is )?(?:satisfied|implemented|realized|realised|fulfilled) by/, 'implements', true],
  [/^(?:is )?(?:refined by|parent of|decomposed)|^(?:has )?child(?:ren)?$/, 'parent', true],
  [/^(?:verifies|tests|validates)$/, 'verifies'],
  [/^(?:satisfies|implements|realizes|realises|fulfils|fulfills)$/, 'implements'],
  [/^(?:is )?derive[sd](?: from)?$|^refines$/, 'derives-from'],
  [/^(?:has )?parents?$|^(?:is )?child of$/, 'parent'],
  [/^depends on$/, 'depends-on'],
];

/** A type that is not known to carry a status only refers. */
export function meaningOfLink(type: string): { kind: LinkKind; reversed: boolean } {
  const words = type
    .replace(/(?<=\p{Ll})(?=\p{Lu})|[-_\s]+/gu, ' ')
    .trim()
    .toLowerCase();
  const [, kind = 'refers-to', reversed = false] = LINK_TYPES.find(([pattern]) => pattern.test(words)) ?? [];
  return { kind, reversed };
}

export const statusOf = ({ attributes }: Item): string | undefined =>
  Object.entries(attributes)
    .find(([name]) => /^(?:status|статус)$/i.test(name))?.[1]
    .toLowerCase();

/** "Rejected" is left in force: of a test or a review, it may well mean that it failed. */
export const isInForce = (item: Item): boolean =>
  item.attributes[IN_FORCE] !== 'no' &&
  !/^(?:obsolete|deleted|withdrawn|deprecated|superseded)$/.test(statusOf(item) ?? '');

export const markdownOf = ({ text, attributes }: Item): string =>
  attributes[TEXT_FORMAT] === 'Markdown'
    ? text
    : text
        .split(/\n\s*\n/)
        .map(paragraphOf)
        .join('\n\n');

/** As against the id or the name of a test case that is kept elsewhere. */
export const isLocation = (test: string): boolean => /::|^\S*[^\d\s]\.\p{Ll}{1,7}(?:$|[:# ])/u.test(test);
