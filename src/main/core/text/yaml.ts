import { FAILSAFE_SCHEMA, load, Type, YAMLException } from 'js-yaml';
import { lazy, memoiseWords } from '../memoise';
import type { Fields, FieldValue } from '../model/node';
import { conflictLine, MERGE_CONFLICT } from './conflict';
import { fieldName, isMap } from './fields';
import { withPlainIndents } from './spaces';

export type ParsedYaml = { ok: true; fields: Fields } | { ok: false; message: string; line: number };

/** js-yaml's own limit, which aliases could get around. */
const MAX_DEPTH = 100;
/** How many values, and how much text, aliases may add to what is written. */
const MAX_EXPANSION = 100_000;

export const TOO_DEEP = `it nests over ${MAX_DEPTH} levels deep`;
export const TOO_MANY_ALIASES = 'its aliases expand too far or refer to themselves';

/** js-yaml words its limits by the names of its options. */
function inOurWords(reason: string): string {
  if (reason.includes('maxDepth')) return TOO_DEEP;
  return reason.includes('maxTotalMergeKeys') ? TOO_MANY_ALIASES : reason;
}

const schema = FAILSAFE_SCHEMA.extend({
  implicit: [
    new Type('tag:yaml.org,2002:null', {
      kind: 'scalar',
      resolve: (text: string | null) => text === null || /^(~|null|Null|NULL)$/.test(text),
      construct: () => null,
    }),
    new Type('tag:yaml.org,2002:merge', { kind: 'scalar', resolve: (text: string | null) => text === '<<' }),
  ],
  // A tag such as `!!int` changes nothing: the value stays as written.
  explicit: (['scalar', 'sequence', 'mapping'] as const).map((kind) => new Type('', { kind, multi: true })),
});

/** Reads a map of fields with every scalar kept as text. `firstLine` is the line of the file where `text` starts. */
export function parseYaml(text: string, firstLine = 1): ParsedYaml {
  const conflict = conflictLine(text, firstLine);
  if (conflict) return { ok: false, message: MERGE_CONFLICT, line: conflict };
  let value: FieldValue;
  try {
    value = (load(withPlainIndents(text), { schema }) ?? {}) as FieldValue;
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const { mark } = error as Partial<YAMLException>;
    const lastLine = text.trimEnd().split('\n').length - 1;
    return {
      ok: false,
      message: inOurWords(error.reason),
      line: firstLine + Math.min(mark?.line ?? 0, lastLine),
    };
  }
  if (!isMap(value)) return { ok: false, message: 'expected "name: value" fields', line: firstLine };
  if (text.includes('*') && !fits(value, { left: text.length * 2 + MAX_EXPANSION }, 0))
    return { ok: false, message: TOO_MANY_ALIASES, line: firstLine };
  return { ok: true, fields: value };
}

function fits(value: FieldValue | undefined, budget: { left: number }, depth: number): boolean {
  budget.left -= typeof value === 'string' ? value.length + 1 : 1;
  if (budget.left < 0 || depth > MAX_DEPTH) return false;
  if (typeof value !== 'object' || value === null) return true;
  return Object.values(value).every((inner) => fits(inner, budget, depth + 1));
}

/**
 * The line on which a field stands, or else the nearest of its parents that can be found. Names are as
 * lenient as in `fields.ts`; numbers are positions in a list.
 */
export function lineOfField(text: string, path: (string | number)[], firstLine = 1): number {
  return fieldLocator(text, firstLine)(path);
}

/** `lineOfField` for many fields of one text, which it scans only once. */
export function fieldLocator(text: string, firstLine = 1): (path: (string | number)[]) => number {
  const root = lazy(() => outline(withPlainIndents(text)));
  return (path) => firstLine + placeAt(root(), path).line;
}

function placeAt(root: Place, path: (string | number)[]): Place {
  let place = root;
  for (const part of path)
    for (const step of typeof part === 'string' ? steps(part) : [part]) {
      const next = typeof step === 'number' ? place.items?.[step] : place.keys?.get(step);
      if (next) place = next;
      // A single value may stand for a list of one.
      else if (step !== 0) return place;
    }
  return place;
}

interface Place {
  line: number;
  column: number;
  keys?: Map<string, Place>;
  items?: Place[];
}

/** All of one shape, which keeps their use fast. */
const placeOn = (line: number, column: number): Place => ({
  line,
  column,
  keys: undefined,
  items: undefined,
});

const steps = memoiseWords((key) => fieldName(key.trimEnd()).split('.'));
const ENTRY = /^([ \t]*)((?:-(?: +|$))*)(?:["']?([^\s"'#:{[][^"':]*)["']? ?:(?: |$))?/;

/** Where each key and list entry of block-style YAML starts, going by indentation alone. */
function outline(text: string): Place {
  const root = placeOn(0, -1);
  const open = [root];
  const parentOf = (column: number): Place => {
    while ((open.at(-1) ?? root).column >= column) open.pop();
    return open.at(-1) ?? root;
  };
  text.split('\n').forEach((source, line) => {
    const entry = ENTRY.exec(source.trimEnd());
    const indent = entry?.[1] ?? '';
    const dashes = entry?.[2] ?? '';
    const key = entry?.[3];
    if (dashes) {
      // A list may stand in the same column as its key and still belong to it.
      const item = placeOn(line, indent.length + 0.5);
      (parentOf(item.column).items ??= []).push(item);
      open.push(item);
    }
    if (key === undefined) return;
    const column = indent.length + dashes.length;
    let place = parentOf(column);
    for (const step of steps(key)) {
      const keys = (place.keys ??= new Map<string, Place>());
      place = keys.get(step) ?? placeOn(line, column);
      keys.set(step, place);
    }
    open.push(place);
  });
  return root;
}
