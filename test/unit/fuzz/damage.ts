import fc from 'fast-check';
import type { Files } from '../../support/renar';

/** What means something to one parser or another. */
const MARKS = [...'\n\r\t\0 -*_#|`"\'\\/()[]{}<>:;,.&%$@=§1aAя\u00a0\u2028\ud800'];
const PHRASES = [
  '\n---\n',
  '\n- ',
  '\n## ',
  '\n```',
  ': ',
  '*a ',
  '&a ',
  '<!--',
  '::',
  '../',
  '\n<<<<<<< a\n',
];
/** In place of a word, these keep the syntax sound, and so reach what lies behind it. */
const VALUES = [
  ...['', 'null', 'true', '[]', '{}', '[[]]', '[null]', '{a: b}', '""', '-1', '0', '1.5', '1e999', 'NaN'],
  ...['99999999999', '2026-13-45', 'constructor', '__proto__', 'toString', 'length'],
];

const WORD = /[\p{L}\d][\p{L}\d.-]*/gu;
const FIELD_VALUE = /(?<=: ).+|(?<==")[^"]*|(?<=":)(?:"[^"]*"|[\w.]+)/g;
const LINE_OR_ELEMENT = /<([\w:-]+)[^<>]*(?:\/>|>[^<]*<\/\1>)|^[^<\n].*\n/gm;

const splinter = fc.oneof(
  fc.constantFrom(...MARKS, ...PHRASES),
  fc.string({ unit: fc.constantFrom(...MARKS), maxLength: 3 }),
  fc.string({ unit: 'binary', maxLength: 6 }),
);

function spliced(text: string, at: number, cut: number, added: string) {
  const start = at % (text.length + 1);
  return text.slice(0, start) + added + text.slice(start + cut);
}

function replaced(text: string, pattern: RegExp, at: number, change: (found: string) => string) {
  const found = [...text.matchAll(pattern)];
  const match = found[at % found.length];
  return match ? spliced(text, match.index, match[0].length, change(match[0])) : text;
}

/** Unbiased, or most edits would fall at the start of a file. */
const position = fc.noBias(fc.nat());
const value = fc.constantFrom(...VALUES);
const edit = (parts, apply: (text: string, ...drawn) => string) =>
  fc.tuple(position, ...parts).map((drawn) => (text: string) => apply(text, ...drawn));

const EDITS = [
  edit([fc.nat(12), splinter], spliced),
  edit([value], (text, at, word) => replaced(text, WORD, at, () => word)),
  edit([value], (text, at, word) => replaced(text, FIELD_VALUE, at, () => word)),
  edit([fc.nat(2)], (text, at, times) => replaced(text, LINE_OR_ELEMENT, at, (part) => part.repeat(times))),
];
const RUIN = [
  edit([], (text, at) => spliced(text, at, Infinity, '')),
  edit([fc.array(splinter, { size: 'medium' })], (_, __, noise) => noise.join('')),
];

/** The samples with a few edits. One may cut a file short, put noise in its place, or add `stretch` characters. */
export function damaged(samples: Files, stretch: number): fc.Arbitrary<Files> {
  const paths = Object.keys(samples);
  const repeated = edit([splinter], (text, at, unit) => spliced(text, at, 0, ''.padEnd(stretch, unit)));
  const edits = fc.array(fc.tuple(position, fc.oneof(...EDITS)), { maxLength: 4 });
  const last = fc.tuple(position, fc.oneof(...EDITS, ...RUIN, repeated));
  return fc.tuple(edits, last).map(([some, one]) => {
    const changed: Files = {};
    for (const [at, apply] of [...some, one]) {
      const path = paths[at % paths.length];
      changed[path] = apply(changed[path] ?? samples[path]);
    }
    return changed;
  });
}
