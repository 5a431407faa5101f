/**
 * Lenient reading of YAML fields. A path is dotted and in kebab-case, such as `source.tz-section`; it also
 * finds `Source: { tz_section: … }` and the single key `source.tz-section`.
 */
import { memoiseWords } from '../memoise';
import type { Fields, FieldValue } from '../model/node';

type Value = FieldValue | undefined;

export const isMap = (value: Value): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The one spelling of a key: `Last_Run` is `last-run`. */
export const fieldName = memoiseWords((key) => key.toLowerCase().replace(/[_ ]/g, '-'));

/** Each way to cut a path in two at a dot. */
const cutsOf = memoiseWords((path) =>
  Array.from(path.matchAll(/\./g), ({ index }) => ({
    head: path.slice(0, index),
    rest: path.slice(index + 1),
  })),
);

function own(fields: Fields, name: string): Value {
  if (Object.hasOwn(fields, name)) return fields[name];
  for (const key in fields) if (key.length === name.length && fieldName(key) === name) return fields[key];
  return undefined;
}

export function valueAt(value: Value, path: string): Value {
  if (!isMap(value)) return undefined;
  for (const { head, rest } of cutsOf(path)) {
    const nested = valueAt(own(value, head), rest);
    if (nested !== undefined) return nested;
  }
  return own(value, path);
}

/** Trimmed text; a blank, a list or a map is no text. */
export const asText = (value: Value): string | undefined =>
  (typeof value === 'string' && value.trim()) || undefined;

/** The text at the first of these paths that has any. */
export function textAt(value: Value, ...paths: string[]): string | undefined {
  for (const path of paths) {
    const text = asText(valueAt(value, path));
    if (text !== undefined) return text;
  }
  return undefined;
}

/** One of a fixed set of words, in lower case. */
export const wordAt = (value: Value, ...paths: string[]): string | undefined =>
  textAt(value, ...paths)?.toLowerCase();

/** Undefined when the field is absent or says neither yes nor no. */
export function flagAt(value: Value, path: string): boolean | undefined {
  const text = textAt(value, path) ?? '';
  if (/^(true|yes|on|да)$/i.test(text)) return true;
  return /^(false|no|off|нет)$/i.test(text) ? false : undefined;
}

/** A single value counts as a list of one. Entries keep their positions, so some may be null. */
export function listAt(value: Value, path: string): FieldValue[] {
  const found = valueAt(value, path) ?? [];
  return Array.isArray(found) ? found : [found];
}

/** The entries of a list that are text. */
export const textsAt = (value: Value, path: string): string[] =>
  listAt(value, path).flatMap((entry) => asText(entry) ?? []);

export function mapAt(value: Value, path: string): Fields | undefined {
  const found = valueAt(value, path);
  return isMap(found) ? found : undefined;
}
