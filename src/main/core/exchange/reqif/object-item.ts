import { groupBy } from '../../collections';
import type { Item } from '../model';
import { guessesFor } from '../table/headers';
import { readLinks, readName, readTests } from '../table/lists';
import { canBeHeading, isHeadingKind, isYes } from '../table/wording';
import { OWN, PLAIN_ATTRIBUTE, STANDARD, valueOf, type SpecObject, type Value } from './model';

export const isOwn = ({ values }: SpecObject): boolean => valueOf(values, OWN.heading) !== undefined;

/** Who made it and when, which tools record of an empty object too. */
const isBookkeeping = ({ name }: Value) => /^ReqIF\.(?:Foreign|Prefix)/.test(name);

function attributesOf(values: readonly Value[]): Item['attributes'] {
  const named = groupBy(values, ({ name }) =>
    name.startsWith(PLAIN_ATTRIBUTE) ? name.slice(PLAIN_ATTRIBUTE.length) : name,
  );
  return Object.fromEntries(
    [...named].map(([name, same]) => [name, same.map(({ text }) => text).join('\n')]),
  );
}

/** Hands out each value once. Those that remain are the attributes. */
function valuesToTake({ values }: SpecObject) {
  const rest = [...values];
  const take = (...names: string[]) => {
    const at = names
      .map((name) => rest.findIndex((value) => value.name === name))
      .find((index) => index >= 0);
    return at === undefined ? undefined : rest.splice(at, 1)[0]?.text;
  };
  return { rest, take };
}

function ownItem(object: SpecObject): Item {
  const { rest, take } = valuesToTake(object);
  const [within, location] = [take(OWN.within), take(OWN.location)];
  return {
    id: take(STANDARD.id) ?? '',
    kind: object.type,
    title: take(STANDARD.chapter, STANDARD.title) ?? '',
    text: take(STANDARD.text) ?? '',
    heading: isYes(take(OWN.heading) ?? ''),
    ...(within && { within: readName(within) }),
    ...(location && { location: readName(location) }),
    tests: readTests(take(OWN.tests) ?? ''),
    links: readLinks(take(OWN.links) ?? ''),
    attributes: attributesOf(rest),
  };
}

/**
 * Reads the objects of one file. An item's id is empty where the tool gave it none, and there is no item for an
 * object that says nothing.
 */
export function itemReader(objects: readonly SpecObject[]) {
  const foreign = objects.filter((object) => !isOwn(object));
  const byName = groupBy(
    foreign.flatMap(({ values }) => values),
    ({ name }) => name,
  );
  // Attributes go by the same names as the columns of a table, but "Number" or "Code" is too weak a sign of an id.
  const usual = (role: string, weakest: number) =>
    [...byName]
      .flatMap(([name, [value]]) => {
        const [guess] = guessesFor(name);
        const fits = guess?.role === role && guess.rank <= weakest && (role === 'id' || value?.isProse);
        return fits ? { name, rank: guess.rank } : [];
      })
      .sort((a, b) => a.rank - b.rank)
      .map(({ name }) => name);
  const idNames = [STANDARD.id, ...usual('id', 1)];
  const titleNames = [STANDARD.chapter, STANDARD.title, ...usual('title', 1)];
  const textNames = [STANDARD.text, ...usual('text', 2), 'ReqIF.Description'];
  const hasText = textNames.some((name) => byName.has(name));
  // Polarion gives every item a chapter name, and has a type for those that are headings.
  const hasHeadingType = foreign.some(({ type }) => isHeadingKind(type));
  const guessedText = new Set<string>();

  function itemOf(object: SpecObject): Item | undefined {
    if (isOwn(object)) return ownItem(object);
    const { rest, take } = valuesToTake(object);
    const id = take(...idNames) ?? '';
    const named = take(...titleNames);
    let text = take(...textNames) ?? '';
    if (!text && !hasText) {
      const name = wordiest(rest, (named ?? object.longName) ? 5 : 1)?.name;
      if (name) guessedText.add(name);
      text = (name && take(name)) ?? '';
    }
    let title = named ?? (object.longName === id ? '' : object.longName);
    if (!text) text = object.description;
    else if (object.description) rest.push({ name: 'DESC', text: object.description, isProse: true });
    if (!title && !text && !rest.some((value) => value.isProse && !isBookkeeping(value))) return undefined;

    const isChapter = !hasHeadingType && valueOf(object.values, STANDARD.chapter);
    const heading = Boolean(isHeadingKind(object.type) || isChapter) && canBeHeading(title, text);
    if (heading && (!title || text === title)) [title, text] = [text, ''];
    // DOORS Next repeats the text as the name.
    else if (text === title) title = '';
    return {
      id,
      kind: object.type,
      title,
      text,
      heading,
      tests: [],
      links: [],
      attributes: attributesOf(rest),
    };
  }
  return { itemOf, guessedText };
}

function wordiest(values: readonly Value[], least: number): Value | undefined {
  return values
    .filter(({ isProse, name }) => isProse && !name.startsWith('ReqIF.'))
    .map((value) => ({ value, words: value.text.split(/\s+/).length }))
    .sort((a, b) => b.words - a.words)
    .find(({ words }) => words >= least)?.value;
}
