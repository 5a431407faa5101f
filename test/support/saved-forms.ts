/** The ways in which people and their editors write one and the same file. Each takes a text and its path. */

const utf16 = (text: string) => Buffer.from(text, 'utf16le');

function inCodePage(text: string, name: string) {
  const bytes = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const table = new TextDecoder(name).decode(bytes, { stream: true });
  const codes = Array.from(text, (character) => table.indexOf(character));
  return codes.includes(-1) ? text : Buffer.from(codes);
}

/** These suit any text. */
export const ENCODINGS = {
  'a byte-order mark': (text) => `\uFEFF${text}`,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'UTF-16 as Notepad saves it': (text) => utf16(`\uFEFF${text.replaceAll('\n', '\r\n')}`),
  'UTF-16 BE without a mark': (text) => utf16(text).swap16(),
  // Only Cyrillic words tell it from Windows-1252.
  'Windows-1251': (text) => (/[а-я]{2}/.test(text) ? inCodePage(text, 'windows-1251') : text),
  'Windows-1252': (text) => inCodePage(text, 'windows-1252'),
};

const FRONT_MATTER = /^---\n[^]*?\n---\n/;

const inProse = (edit) => (text, path) =>
  path.endsWith('.md')
    ? text.replace(/^(---\n[^]*?\n---\n)?([^]*)$/, (_, head = '', body) => head + edit(body))
    : text;
const inFields = (edit) => (text, path) =>
  path.endsWith('.yaml') ? edit(text) : text.replace(FRONT_MATTER, edit);
const inBoth = (edit) => (text, path) => (/\.(?:md|yaml)$/.test(path) ? edit(text) : text);
const before = (start: string) => (text, path) =>
  path.endsWith('.md')
    ? start + text
    : path.endsWith('.yaml')
      ? start.replace(/<!--(.*)-->/, '#$1') + text
      : text;

const ENUMERATION =
  /^([ -]*(?:type|status|priority|level|tc-type|kind|result|negative|verdict|trigger-stage|confirmation|assessment-mode|category|gate|heading|major|qg-\d|verification_type): )([A-Za-z][\w-]*)$/gm;
const inEnumerations = (edit) =>
  inFields((text) => text.replace(ENUMERATION, (_, key, word) => key + edit(word)));
const inHeadings = (edit) =>
  inProse((text) =>
    text.replace(/^#+ .*|\*\*[A-Z][a-z][^*]*\*\*/gm, (title) =>
      title.replace(/\S+/g, (word) => (/\d/.test(word) ? word : edit(word))),
    ),
  );

const inDates = (write) =>
  inFields((text) =>
    text.replace(
      /(?<=: ["']?)(\d{4})-(\d\d)-(\d\d)(?:T(?=\d))?/g,
      (found, year, month, day) => write(year, month, day) + (found.endsWith('T') ? ' ' : ''),
    ),
  );
const inWords = (locale: string) =>
  inDates((year, month, day) =>
    new Date(`${year}-${month}-${day}`).toLocaleDateString(locale, { dateStyle: 'long', timeZone: 'UTC' }),
  );

export const SPELLINGS = {
  'a blank line first': before('\n'),
  'a comment first': before('<!-- Reviewed in March -->\n\n'),
  'no final line end': (text) => text.trimEnd(),
  'trailing spaces': inBoth((text) => text.replace(/$/gm, '  ')),
  'trailing no-break spaces': inBoth((text) => text.replace(/$/gm, '\u00a0')),
  'no-break spaces in prose': inProse((text) =>
    text.replace(/`[^`]*`| /g, (found) => (found === ' ' ? '\u00a0' : found)),
  ),
  'no-break spaces in fields': inFields((text) =>
    text.replace(/^[ -]*(?:[\w.-]+: )?|, (?=.*\]$)/gm, (found) => found.replaceAll(' ', '\u00a0')),
  ),
  'colour codes from a terminal': inProse((text) =>
    text.replace(/^(#+ |- |\d+\. |\| )(\S+)/gm, '$1\x1b[1;31m$2\x1b[0m'),
  ),
  'headings in capitals': inHeadings((word) => word.toUpperCase()),
  'headings in lower case': inHeadings((word) => word.toLowerCase()),
  'enumerations in capitals': inEnumerations((word) => word.toUpperCase()),
  'enumerations in lower case': inEnumerations((word) => word.toLowerCase()),
  'capitalised keys': inFields((text) => text.replace(/^[a-z](?=[\w-]*:)/gm, (first) => first.toUpperCase())),
  'unquoted numbers and dates': inFields((text) => text.replace(/["'](\d[\d.:TZ-]*)["']/g, '$1')),
  'a scalar for a list': inFields((text) =>
    text
      .replace(/: \[([^,\]]+)\]$/gm, ': $1')
      .replace(/^( *)([\w-]+):\n\1( *)- ([^:\n]+)\n(?!\1\3[- ])/gm, '$1$2: $4\n'),
  ),
  'dates as 25.03.2026': inDates((year, month, day) => `${day}.${month}.${year}`),
  'dates as 2026/3/25': inDates((year, month, day) => `${year}/${Number(month)}/${Number(day)}`),
  'dates as 25 March 2026': inWords('en-GB'),
  'dates as March 25, 2026': inWords('en-US'),
  'dates as 25 марта 2026 г.': inWords('ru'),
};

const ID = /(?<![\w/-])(?:[A-Z]{1,5}-){0,2}[A-Z]{1,5}-\d+(?:-\d+)?|\bAC\d+/g;
const TWINS = Object.fromEntries(Array.from('ABCEHKMOPTX', (latin, at) => [latin, 'АВСЕНКМОРТХ'[at]]));

/** A location or a quotation must match what it names to the letter, and an import keeps the ids that it defines. */
const inIds = (edit) => (text, path) => {
  const kept = path.startsWith('imported/') ? /^ *- / : /location:|::|FAILING|^>|^test\('\w+-\d+',/;
  return text.replace(/^.*$/gm, (line) => (kept.test(line) ? line : line.replace(ID, edit)));
};

/** These are read as the clean ids, with a warning. */
export const MISSPELT_IDS = {
  'en dashes': inIds((id) => id.replaceAll('-', '–')),
  'non-breaking hyphens': inIds((id) => id.replaceAll('-', '\u2011')),
  'Cyrillic letters': inIds((id) => id.replace(/[A-Z]/g, (letter) => TWINS[letter] ?? letter)),
};

/** As git leaves a file of which both branches changed the lines `from` to `to`, counted from 0. */
export function conflicted(text: string, from: number, to = from + 1) {
  const lines = text.split('\n');
  const own = lines.slice(from, to);
  return lines
    .toSpliced(from, to - from, '<<<<<<< HEAD', ...own, '=======', ...own, '>>>>>>> work')
    .join('\n');
}

/** The forms that change any of these files, each with the files as it leaves them. */
export function formsOf(files: Record<string, string>, forms) {
  const saved = (form) =>
    Object.entries(files).map(([path, text]) => [path, path === '.gitignore' ? text : form(text, path)]);
  return Object.entries(forms)
    .map(([name, form]) => [name, Object.fromEntries(saved(form))] as const)
    .filter(([, changed]) =>
      Object.keys(files).some((path) => !Buffer.from(changed[path]).equals(Buffer.from(files[path]))),
    );
}
