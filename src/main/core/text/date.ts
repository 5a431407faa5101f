import { lazy } from '../memoise';
import type { Fields, FieldValue } from '../model/node';
import { fieldName, isMap } from './fields';

const DAY = String.raw`(?<day>\d\d?)(?:st|nd|rd|th)?`;
const MONTH = String.raw`(?<month>\p{L}{3,9})\.?`;
const YEAR = String.raw`(?<year>\d{4})`;
const SPELLINGS = [
  String.raw`${YEAR}[-./](?<month>\d\d?)[-./]${DAY}`,
  String.raw`${DAY}\.(?<month>\d\d?)\.${YEAR}`,
  String.raw`«?${DAY}»?[\s-]${MONTH},?[\s-]${YEAR}`,
  String.raw`${MONTH}\s${DAY},?\s${YEAR}`,
].map((day) => new RegExp(String.raw`^${day}(?!\d)(?:\s?г(?:ода|\.)?)?(?<rest>.*)`, 'iu'));
const EITHER_ORDER = /^(\d\d?)[-/](\d\d?)[-/](\d{4})(?!\d)/;

/** The first three letters tell the months apart in both languages. */
const months = lazy(() =>
  Array.from({ length: 12 }, (_, month) =>
    [
      ...['en', 'ru'].map((language) => new Date(2000, month).toLocaleString(language, { month: 'long' })),
      ...(month === 4 ? ['мая'] : []),
    ].map((name) => name.slice(0, 3).toLowerCase()),
  ),
);

const monthOf = (written: string) =>
  Number(written) || months().findIndex((names) => names.includes(written.slice(0, 3).toLowerCase())) + 1;

/** As `2026-05-14`, with its time if it has one. Undefined for what is no date, or could be two. */
export function isoDate(text = ''): string | undefined {
  if (readingsOf(text)) return undefined;
  const ordered = text.replace(EITHER_ORDER, (_, first: string, second: string, year: string) =>
    Number(second) > 12 ? `${year}-${first}-${second}` : `${year}-${second}-${first}`,
  );
  for (const spelling of SPELLINGS) {
    const { year, month = '', day, rest = '' } = spelling.exec(ordered)?.groups ?? {};
    if (year === undefined) continue;
    const moment = new Date(Date.UTC(Number(year), monthOf(month) - 1, Number(day)));
    if (moment.getUTCMonth() + 1 !== monthOf(month)) return undefined;
    const time = rest.replace(/^,?\s(\d\d?):/, (_, hour: string) => `T${hour.padStart(2, '0')}:`);
    return moment.toISOString().slice(0, 10) + time;
  }
  return undefined;
}

/** The two days that `05/04/2026` may be. Undefined when the text does not leave that open. */
export function readingsOf(text = ''): [string, string] | undefined {
  const [, first = '', second = '', year] = EITHER_ORDER.exec(text) ?? [];
  const [a, b] = [first.padStart(2, '0'), second.padStart(2, '0')];
  const isOpen = year && a !== b && [a, b].every((part) => part > '00' && part <= '12');
  return isOpen ? [`${year}-${b}-${a}`, `${year}-${a}-${b}`] : undefined;
}

const NAMES_A_DATE = /(?:^|[-.])(?:date|at|until|due|timestamp|green-transition)$/;

type Path = (string | number)[];

/** Fields with each date as `2026-05-14`. One that could be two days stays as written, and is told to `unclear`. */
export function withIsoDates(fields: Fields, unclear: (path: Path, written: string) => void): Fields {
  const path: Path = [];
  // Nothing is copied unless it changes, since this runs for every file.
  function settled(value: FieldValue): FieldValue {
    if (typeof value === 'string') {
      if (/^\d{4}-\d\d-\d\d/.test(value) || !NAMES_A_DATE.test(fieldName(String(path.at(-1))))) return value;
      if (readingsOf(value)) unclear([...path], value);
      return isoDate(value) ?? value;
    }
    let result = value;
    for (const [key, inner = null] of Object.entries(value ?? {})) {
      path.push(isMap(value) ? key : Number(key));
      const meant = settled(inner);
      path.pop();
      if (meant === inner) continue;
      result = Array.isArray(result)
        ? result.with(Number(key), meant)
        : { ...(result as Fields), [key]: meant };
    }
    return result;
  }
  return settled(fields) as Fields;
}
