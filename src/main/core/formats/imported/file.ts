/** `imported/NAME.yaml`: what an import read, as it read it. See docs/import.md. */
import { z } from 'zod';
import type { Item, ItemLink } from '../../exchange/model';
import { Failure } from '../../failure';
import type { FieldValue } from '../../model/node';
import { FINISH_MERGE, MERGE_CONFLICT } from '../../text/conflict';
import { isMap, textAt, valueAt } from '../../text/fields';
import { writeBlock } from '../../text/write-yaml';
import { fieldLocator, parseYaml } from '../../text/yaml';
import type { SourceFile } from '../format';

const FORMAT = 'tracebench/requirements';
const VERSION = 1;
const ENDING = '.yaml';

export interface StoredItem extends Item {
  /** Added here by hand, and kept by the next import. */
  localLinks: ItemLink[];
  /** The source no longer has it. It stays for what was linked to it here. */
  removed: boolean;
}

export interface ImportedDocument {
  title: string;
  /** The name of the file that it was read from. */
  source: string;
  items: StoredItem[];
}

export const isImportedFile = (path: string): boolean => /(?:^|\/)imported\/[^/]+\.yaml$/.test(path);
export const importedFileOf = (name: string): string => `imported/${name}${ENDING}`;
export const documentNameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1, -ENDING.length);

const words = z
  .string()
  .nullish()
  .transform((text) => text ?? '');
const optional = z
  .string()
  .nullish()
  .transform((text) => text ?? undefined);
const flag = z
  .string()
  .toLowerCase()
  .pipe(z.enum(['true', 'false']))
  .nullish()
  .transform((text) => text === 'true');
const listOf = <T>(entry: z.ZodType<T>) => z.preprocess((value) => [value ?? []].flat(), z.array(entry));
const mapOf = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.preprocess(
    (value: FieldValue) =>
      isMap(value) ? Object.fromEntries(Object.keys(shape).map((key) => [key, valueAt(value, key)])) : value,
    z.object(shape),
  );
const links = listOf(mapOf({ type: words, to: z.string().min(1) }));

const item = mapOf({
  ...{ id: z.string().min(1), kind: words, title: words, text: words, heading: flag, removed: flag },
  ...{ within: optional, location: optional, tests: listOf(z.string()), links, 'local-links': links },
  attributes: z.record(z.string(), words).nullish(),
}).transform(({ 'local-links': localLinks, attributes, ...rest }) => ({
  ...rest,
  localLinks,
  attributes: attributes ?? {},
}));

const document = mapOf({ title: words, source: words, items: listOf(item) });

/** Undefined for another tool's file of such a name. `lineOf` takes the position of an item. */
export function readImported({ path, text }: SourceFile) {
  const damaged = (why: string, line: number, next = 'Correct that line, or restore the file from git.') =>
    new Failure('invalid-file', why, next, { file: path, line });
  if (!text.trim()) throw damaged('it is empty', 1);
  if (!text.includes(FORMAT)) return undefined;
  const parsed = parseYaml(text);
  if (!parsed.ok)
    throw damaged(parsed.message, parsed.line, parsed.message === MERGE_CONFLICT ? FINISH_MERGE : undefined);
  const lineOf = fieldLocator(text);
  if (Number(textAt(parsed.fields, 'version')) > VERSION)
    throw new Failure('unsupported', 'a newer Tracebench wrote it', 'Update Tracebench.', {
      file: path,
      line: lineOf(['version']),
    });
  const { data, error } = document.safeParse(parsed.fields);
  if (data) return { ...data, lineOf: (at: number) => lineOf(['items', at]) };
  const field = (error.issues[0]?.path ?? []).filter((step) => typeof step !== 'symbol');
  throw damaged(
    `"${field.findLast((step) => typeof step === 'string') ?? ''}" is missing or wrong`,
    lineOf(field),
  );
}

export function writeImported({ title, source, items }: ImportedDocument): string {
  const some = <T>(list: T[]) => (list.length > 0 ? list : undefined);
  const fieldsOf = (one: StoredItem) => ({
    id: one.id,
    removed: one.removed || undefined,
    kind: one.kind || undefined,
    heading: one.heading || undefined,
    within: one.within,
    title: one.title || undefined,
    text: one.text || undefined,
    location: one.location,
    tests: some(one.tests),
    links: some(one.links.map(({ type, to }) => ({ type, to }))),
    'local-links': some(one.localLinks.map(({ type, to }) => ({ type, to }))),
    attributes: Object.keys(one.attributes).length > 0 ? one.attributes : undefined,
  });
  return [
    '# The next import replaces everything here but `local-links`.',
    ...writeBlock({ format: FORMAT, version: VERSION, title, source, items: items.map(fieldsOf) }, '  '),
    '',
  ].join('\n');
}
