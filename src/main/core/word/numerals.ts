/** The ways in which Word writes the count of a list. */
const ROMAN = Object.entries({
  M: 1000,
  CM: 900,
  D: 500,
  CD: 400,
  C: 100,
  XC: 90,
  L: 50,
  XL: 40,
  X: 10,
  IX: 9,
  V: 5,
  IV: 4,
  I: 1,
});
const LATIN = 'abcdefghijklmnopqrstuvwxyz';
const RUSSIAN = 'абвгдежзиклмнопрстуфхцчшщыэюя';
const WORDS =
  'One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve Thirteen Fourteen Fifteen Sixteen Seventeen Eighteen Nineteen Twenty'.split(
    ' ',
  );
const ORDINAL_WORDS =
  'First Second Third Fourth Fifth Sixth Seventh Eighth Ninth Tenth Eleventh Twelfth Thirteenth Fourteenth Fifteenth Sixteenth Seventeenth Eighteenth Nineteenth Twentieth'.split(
    ' ',
  );
const ORDINAL_ENDS: Record<string, string | undefined> = { one: 'st', two: 'nd', few: 'rd' };
const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
/** Letters and roman numerals grow as long as their value. */
const LARGEST_SPELLED = 4000;

function roman(count: number): string {
  const [sign, value] = ROMAN.find(([, least]) => count >= least) ?? [];
  return sign && value ? sign + roman(count - value) : '';
}

/** After `z` come `aa` and `bb`. */
const lettered = (alphabet: string, count: number) =>
  alphabet.charAt((count - 1) % alphabet.length).repeat(Math.ceil(count / alphabet.length));

const SPELLED = new Map<string, (count: number) => string | undefined>([
  ['upperRoman', roman],
  ['lowerRoman', (count) => roman(count).toLowerCase()],
  ['upperLetter', (count) => lettered(LATIN, count).toUpperCase()],
  ['lowerLetter', (count) => lettered(LATIN, count)],
  ['russianUpper', (count) => lettered(RUSSIAN, count).toUpperCase()],
  ['russianLower', (count) => lettered(RUSSIAN, count)],
  ['cardinalText', (count) => WORDS[count - 1]],
  ['ordinalText', (count) => ORDINAL_WORDS[count - 1]],
  ['ordinal', (count) => `${count}${ORDINAL_ENDS[ORDINALS.select(count)] ?? 'th'}`],
]);

/** Undefined for a format that is not known here. */
export function numeral(count: number, format: string): string | undefined {
  if (format === 'none') return '';
  if (format === 'decimal') return String(count);
  const padded = format === 'decimalZero' ? '01' : /^0+1(?=,)/.exec(format)?.[0];
  if (padded) return String(count).padStart(padded.length, '0');
  const spell = SPELLED.get(format);
  return spell && (count < 1 || count > LARGEST_SPELLED ? String(count) : spell(count));
}

const VALUE_OF_ROMAN = new Map(Array.from({ length: 89 }, (_, at) => [roman(at + 1), at + 1]));

/** What one step of a clause number counts: `4`, `IV`, `D` and `Four` are all 4. */
export function valueOf(step: string, asLetter = false): number | undefined {
  if (/^\d/.test(step)) return parseInt(step);
  const lower = step.toLowerCase();
  const place = Math.max(
    ...[WORDS, ORDINAL_WORDS].map((words) => words.findIndex((word) => word.toLowerCase() === lower)),
    ...[LATIN, RUSSIAN].map((alphabet) => (step.length === 1 ? alphabet.indexOf(lower) : -1)),
  );
  const asRoman = asLetter || step === 'L' ? undefined : VALUE_OF_ROMAN.get(step);
  return asRoman ?? (place < 0 ? undefined : place + 1);
}
