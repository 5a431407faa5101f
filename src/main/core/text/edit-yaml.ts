/**
 * Edits one field in the text of a whole file, as `decodeText` gives it. Names in a path are as lenient as in
 * `fields.ts`. `file` names the file in a failure, and settles whether all of it is YAML.
 */
import { isMap as isMapNode, isScalar, isSeq, parseDocument, type ParsedNode, type YAMLMap } from 'yaml';
import { Failure } from '../failure';
import type { FieldValue } from '../model/node';
import { fieldName, isMap } from './fields';
import { splitFields } from './front-matter';
import { withPlainIndents } from './spaces';
import { addEntry, addItem, replaceValue, type Entry } from './splice-yaml';
import { entriesOf, isFields, isList, writeBlock, type NewValue } from './write-yaml';
import { parseYaml } from './yaml';

/** Creates the field and its parents if need be. A map keeps the spelling and comments of the keys it already has. */
export function setField(text: string, path: string[], value: NewValue, file?: string): string {
  const field = open(text, path, file);
  const old = field.node;
  if (isMapNode(old) && old.items.length > 0 && isFields(value)) {
    const entries = entriesOf(value);
    const names = new Set(entries.map(([name]) => fieldName(name)));
    if (old.items.every((entry) => names.has(fieldName(keyOf(entry)))))
      return entries.reduce((edited, [name, inner]) => setField(edited, [...path, name], inner, file), text);
  }
  if (JSON.stringify(field.value) === JSON.stringify(asRead(value))) return text;
  return field.save(field.replaced(value), value);
}

/** A field that is absent becomes a list, and a single value counts as a list of one. */
export function appendToList(text: string, path: string[], value: NewValue, file?: string): string {
  const field = open(text, path, file);
  const list = [...[field.value ?? []].flat(), value];
  const { node } = field;
  const hasItems = isSeq(node) && node.items.length > 0;
  return field.save(hasItems ? addItem(field.yaml, node, value) : field.replaced(list), list);
}

function open(text: string, path: string[], file?: string) {
  const fields = splitFields(file ?? '', text);
  const { yaml, yamlLine } = fields ?? { yaml: text, yamlLine: 1 };
  const refuse = (cause: string, line = yamlLine) =>
    new Failure(
      'invalid-file',
      `${path.join('.')} cannot be written${file ? ` in ${file}` : ''}: ${cause}.`,
      'Make its fields valid YAML, with no anchor or alias on this one, and try again.',
      { file, line },
    );
  if (file && !fields) throw refuse('it has no front matter');
  const before = parseYaml(yaml, yamlLine);
  if (!before.ok) throw refuse(before.message, before.line);
  const root = parseDocument(withPlainIndents(yaml), { schema: 'failsafe' }).contents;
  const { map, entry, keys, missing } = locate(root, path);
  const valueOf = (steps: string[]) =>
    steps.reduce<FieldValue | undefined>(
      (value, key) => (isMap(value) ? value[key] : undefined),
      before.fields,
    );
  if (entry && missing.length > 0 && valueOf(keys) !== null)
    throw refuse(`${keys.join('.')} is not a map of its own`);
  const nested = (names: string[], value: NewValue) =>
    names.reduceRight<NewValue>((inner, name) => ({ [name]: inner }), value);

  return {
    yaml,
    node: missing.length === 0 ? entry?.value : undefined,
    value: valueOf([...keys, ...missing]),
    replaced(value: NewValue): string {
      const [name = '', ...below] = missing;
      if (!map)
        return `${yaml.replace(/[^\n]$/, '$&\n')}${writeBlock(nested(missing, value), '  ').join('\n')}\n`;
      return entry
        ? replaceValue(yaml, map, entry, nested(missing, value))
        : addEntry(yaml, map, name, nested(below, value));
    },
    /** The whole file with the new YAML, once that is seen to differ in this field alone. */
    save(edited: string, value: NewValue): string {
      const after = parseYaml(edited);
      const expected = withValue(before.fields, [...keys, ...missing], asRead(value));
      const start = text.split('\n', yamlLine - 1).reduce((offset, line) => offset + line.length + 1, 0);
      if (!after.ok || JSON.stringify(after.fields) !== JSON.stringify(expected))
        throw refuse('other fields would change with it');
      return text.slice(0, start) + edited + text.slice(start + yaml.length);
    },
  };
}

/** How far a path leads: the `keys` as the file spells them, and the names that are `missing` below. */
interface Place {
  map?: YAMLMap.Parsed;
  entry?: Entry;
  keys: string[];
  missing: string[];
}

const keyOf = ({ key }: Entry): string => (isScalar(key) ? String(key.value) : '');

function locate(map: ParsedNode | null, path: string[], keys: string[] = []): Place {
  if (!isMapNode(map)) return { keys, missing: path };
  // One key may spell several steps, as `last-run.date` does.
  for (let steps = 1; steps <= path.length; steps++) {
    const name = path.slice(0, steps).join('.');
    const entry =
      map.items.find((item) => keyOf(item) === name) ??
      map.items.find((item) => fieldName(keyOf(item)) === fieldName(name));
    if (!entry) continue;
    const [found, missing] = [[...keys, keyOf(entry)], path.slice(steps)];
    const goesOn = missing.length > 0 && isMapNode(entry.value);
    return goesOn ? locate(entry.value, missing, found) : { map, entry, keys: found, missing };
  }
  return { map, keys, missing: path };
}

/** As `parseYaml` will read it back. */
function asRead(value: NewValue): FieldValue {
  if (isList(value)) return value.map(asRead);
  if (isFields(value))
    return Object.fromEntries(entriesOf(value).map(([name, inner]) => [name, asRead(inner)]));
  return value === null ? null : String(value);
}

function withValue(old: FieldValue | undefined, [key, ...below]: string[], value: FieldValue): FieldValue {
  if (key === undefined) return value;
  const fields = isMap(old) ? old : {};
  return { ...fields, [key]: withValue(fields[key], below, value) };
}
