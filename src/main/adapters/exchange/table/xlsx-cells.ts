import { format, getFormatDateInfo, isDateFormat } from 'numfmt';
import { excelCodes } from '../../../core/exchange/table/char-codes';
import { childAt, childrenAt, textIn, type XmlElement } from '../xml';

/** The formats that a workbook uses by number without stating them. Of a date's, only its parts matter. */
const BUILT_IN: Partial<Record<string, string>> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  ...Object.fromEntries([14, 15, 16, 17].map((id) => [id, 'yyyy-mm-dd'])),
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: 'yyyy-mm-dd h:mm',
  37: '#,##0;(#,##0)',
  38: '#,##0;(#,##0)',
  39: '#,##0.00;(#,##0.00)',
  40: '#,##0.00;(#,##0.00)',
  45: 'mm:ss',
  46: '[h]:mm:ss',
};
const DAYS_FROM_1900_TO_1904 = 1462;

/** Gives what a cell shows. */
export function cellReader(
  book: XmlElement,
  sharedStrings: XmlElement | undefined,
  styles: XmlElement | undefined,
): (cell: XmlElement) => string {
  const strings = childrenAt(sharedStrings, 'si').map(stringOf);
  const stated = new Map(
    childrenAt(styles, 'numFmts', 'numFmt').map(({ attributes }) => [
      attributes.numFmtId,
      attributes.formatCode,
    ]),
  );
  const patterns = childrenAt(styles, 'cellXfs', 'xf').map(
    ({ attributes: { numFmtId = '0' } }) => stated.get(numFmtId) ?? BUILT_IN[numFmtId],
  );
  const from1904 = isOn(childAt(book, 'workbookPr')?.attributes.date1904);

  return (cell) => {
    const value = textIn(childAt(cell, 'v'));
    const { t: type = 'n', s: style = '0' } = cell.attributes;
    if (type === 'inlineStr') return stringOf(childAt(cell, 'is'));
    if (!value) return '';
    if (type === 's') return strings[Number(value)] ?? '';
    if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
    if (type === 'd') return value.replace(/T00:00:00(?:\.0+)?Z?$/, '');
    if (type !== 'n' || !Number.isFinite(Number(value))) return excelCodes.unescape(value);
    return numberShown(Number(value), patterns[Number(style)], from1904);
  };
}

/** Tells whether a cell's font has an effect: `b` for bold, or `strike`. */
export function fontReader(styles: XmlElement | undefined): (cell: XmlElement, effect: string) => boolean {
  const fonts = childrenAt(styles, 'fonts', 'font');
  const used = childrenAt(styles, 'cellXfs', 'xf').map(({ attributes }) => fonts[Number(attributes.fontId)]);
  return (cell, effect) => {
    const stated = childAt(used[Number(cell.attributes.s ?? 0)], effect);
    return stated !== undefined && isOn(stated.attributes.val ?? '1');
  };
}

export const isOn = (flag: string | undefined): boolean => flag === '1' || flag === 'true';

/** Plain or in runs. The phonetic guide beside them is no part of it. */
const stringOf = (string: XmlElement | undefined) =>
  [...childrenAt(string, 't'), ...childrenAt(string, 'r', 't')]
    .map((run) => excelCodes.unescape(textIn(run)))
    .join('');

function numberShown(value: number, pattern: string | undefined, from1904: boolean): string {
  // Excel keeps 15 digits, and shows no more of 0.1 + 0.2.
  const plain = String(Number(value.toPrecision(15)));
  if (!pattern || /^(?:general|@)$/i.test(pattern)) return plain;
  try {
    const parts = isDateFormat(pattern) ? getFormatDateInfo(pattern) : undefined;
    if (!parts || !(parts.year || parts.month || parts.day))
      return format(pattern, value, { nbsp: false }).trim() || plain;
    // How a date is shown depends on the machine, and 01/02 can be read two ways.
    const iso = `yyyy-mm-dd${parts.hours ? ' hh:mm' : ''}${parts.seconds ? ':ss' : ''}`;
    return format(iso, value + (from1904 ? DAYS_FROM_1900_TO_1904 : 0), { nbsp: false });
  } catch {
    return plain;
  }
}
