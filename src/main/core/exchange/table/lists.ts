/** Ids, tests and links in a cell. Whatever would be misread as it stands is written as a JSON string. */
import type { ItemLink } from '../model';

const QUOTED = String.raw`"(?:[^"\\\u0000-\u001f]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*"`;
const QUOTED_NAME = new RegExp(`^${QUOTED}$`);
const QUOTED_LINK = new RegExp(`^(${QUOTED}|[^":]+): (${QUOTED})$`);
const TYPED = /^(\p{L}[\p{L} _-]*):\s+(\S.*)$/u;
const KEY = String.raw`\p{L}[\p{L}\d_.-]*\d`;
const KEYS = new RegExp(`^${KEY}(?: +${KEY})+$`, 'u');
/** Polarion follows an id with its title. */
const KEY_AND_TITLE = new RegExp(`^(${KEY}) - `, 'u');
const NOTHING = /^(?:[-–—]+|n\/a|none|нет|keine)$/i;

export const PLAIN_LINK = 'refers-to';

export function readName(cell: string): string {
  const name = cell.trim();
  return QUOTED_NAME.test(name) ? (JSON.parse(name) as string) : name;
}

export const writeName = (name: string): string =>
  name && readName(name) === name && !name.includes('\n') ? name : JSON.stringify(name);

const linesOf = (cell: string) => cell.split('\n').flatMap((line) => line.trim() || []);

/** A comma may be part of a test's name or of a title, so it parts only what can stand alone. */
function entriesOf(line: string, standsAlone: (part: string) => boolean): string[] {
  const located = line.includes('::');
  const [first = '', ...rest] = line.replace(/^[•*-]\s+/, '').split(/(?=[,;])/);
  const entries = [first];
  for (const piece of rest) {
    const part = piece.slice(1).trim();
    if (located ? part.includes('::') : piece.startsWith(';') || standsAlone(part)) entries.push(part);
    else entries.push(`${entries.pop() ?? ''}${piece}`);
  }
  return entries
    .map((entry) => entry.replace(/^[,;]/, '').trim())
    .filter((entry) => entry && !NOTHING.test(entry));
}

const keysIn = (entry: string) => (KEYS.test(entry) ? entry.split(/ +/) : [entry]);

export const readTests = (cell: string): string[] =>
  linesOf(cell).flatMap((line) =>
    QUOTED_NAME.test(line)
      ? readName(line)
      : entriesOf(line, (part) => /^(?:\S*[\d_./]\S*|test\S+|)$/.test(part)).flatMap(keysIn),
  );

export const writeTests = (tests: readonly string[]): string =>
  tests.map((test) => (readTests(test)[0] === test ? test : JSON.stringify(test))).join('\n');

/** `verifies: A-1, A-2` gives both links that type. */
export function readLinks(cell: string, columnType = PLAIN_LINK): ItemLink[] {
  return linesOf(cell).flatMap((line) => {
    const [, quotedType, quotedTarget] = QUOTED_LINK.exec(line) ?? [];
    if (quotedType && quotedTarget) return { type: readName(quotedType), to: readName(quotedTarget) };
    let type = columnType;
    return entriesOf(line, (part) => TYPED.test(part) || /^(?:\S*$|\S*\d)/.test(part)).flatMap((entry) => {
      const [, named = type, target = entry] = TYPED.exec(entry) ?? [];
      type = named.trim();
      return keysIn(KEY_AND_TITLE.exec(target)?.[1] ?? target).map((to) => ({ type, to: readName(to) }));
    });
  });
}

export const writeLinks = (links: readonly ItemLink[]): string =>
  links
    .map(({ type, to }) => {
      const plain = `${type}: ${to}`;
      const [read] = readLinks(plain);
      if (read?.type === type && read.to === to) return plain;
      return `${/^[\w-]+$/.test(type) ? type : JSON.stringify(type)}: ${JSON.stringify(to)}`;
    })
    .join('\n');
