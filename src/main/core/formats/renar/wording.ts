import { memoiseWords } from '../../memoise';
import type { Fields, FieldValue } from '../../model/node';
import { fieldName, isMap } from '../../text/fields';

const STORED_INVERSES = [
  'children',
  'verified-by',
  'referenced-by',
  'implemented-by',
  'generates-requirements',
  'generates-specs',
];

/** What a promotion or a runner writes. It does not change what an artifact means. */
const BOOKKEEPING = new Set([
  ...STORED_INVERSES,
  'status',
  'last-run',
  'red-history',
  'mutation-check',
  'obsolete-pending',
  'obsoleted-date',
  'deprecated-date',
  'accepted-outcomes',
  'last-updated',
  'updated-at',
  'last-spot-check',
]);

/** The same, for one kind alone. A BR's measured outcome is recorded after it is verified. */
const OWN_BOOKKEEPING: Record<string, string | undefined> = {
  'set-record': 'verification',
  manifest: 'set-version',
  BR: 'business-outcome.current-value',
};

type Entry = [string, FieldValue | undefined];

/** The same text for the same meaning, whatever the order of keys, the quoting and the line ends. */
export function wordingOf(kind: string, fields: Fields, body: string): string {
  const meant: Entry[] = [];
  for (const [key, value] of Object.entries(fields))
    if (!BOOKKEEPING.has(topNameOf(key)))
      meant.push([key, fieldName(key) === 'verifies' ? unpinned(value ?? null) : value]);
  return `${canonicalEntries(without(meant, OWN_BOOKKEEPING[kind]))}\n${tidy(body)}`;
}

const topNameOf = memoiseWords((key) => fieldName(key).split('.')[0] ?? '');
const quoted = memoiseWords((key) => JSON.stringify(key));

const PINS = new Set(['requirement-version', 'version', 'spec-version']);

/** The runner moves these pins. The version that counts is in the wording of what is verified. */
function unpinned(value: FieldValue): FieldValue {
  if (Array.isArray(value)) return value.map(unpinned);
  if (!isMap(value)) return value?.replace(/@[^\s#]+/, '') ?? null;
  const kept = Object.entries(value).filter(([key]) => !PINS.has(fieldName(key)));
  return Object.fromEntries(kept.map(([key, inner]) => [key, unpinned(inner ?? null)]));
}

function without(entries: Entry[], path: string | undefined): Entry[] {
  if (path === undefined) return entries;
  return entries.flatMap(([key, value]): Entry[] => {
    const name = `${fieldName(key)}.`;
    if (name.startsWith(`${path}.`)) return [];
    if (!path.startsWith(name) || !isMap(value)) return [[key, value]];
    return [[key, Object.fromEntries(without(Object.entries(value), path.slice(name.length)))]];
  });
}

export function canonical(value: FieldValue | undefined): string {
  if (typeof value === 'string') return JSON.stringify(tidy(value));
  if (Array.isArray(value)) return `[${value.map(canonical).join(',')}]`;
  return value ? canonicalEntries(Object.entries(value)) : 'null';
}

function canonicalEntries(entries: Entry[]): string {
  const sorted = entries.sort((a, b) => (a[0] < b[0] ? -1 : 1));
  return `{${sorted.map((entry) => `${quoted(entry[0])}:${canonical(entry[1])}`).join(',')}}`;
}

/** Without trailing spaces and the blank lines around it. */
export const tidy = (text: string): string =>
  !text.includes('\n')
    ? text.trimEnd()
    : (/[^\S\n]\n/.test(text)
        ? text
            .split('\n')
            .map((line) => line.trimEnd())
            .join('\n')
        : text
      )
        .replace(/^\n+/, '')
        .trimEnd();
