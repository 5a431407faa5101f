/** Excel spells a character that XML cannot hold as `_x001B_`. The other formats borrow that spelling. */

/** With what XML only discourages, which some writers drop, and the mark of a failed decoding. */
const UNWRITABLE = String.raw`(?![\t\n])[\p{Cc}\p{Cs}\p{NChar}\ufffd]`;

const codeOf = (unit: string) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;

function spelling(code: string) {
  const toEscape = new RegExp(`${UNWRITABLE}|_(?=x${code})`, 'gu');
  const escaped = new RegExp(`_x(${code})_`, 'g');
  return {
    escape: (text: string) => text.replace(toEscape, (character) => character.replace(/[^]/g, codeOf)),
    unescape: (text: string) =>
      text.replace(escaped, (_, digits: string) => String.fromCharCode(parseInt(digits, 16))),
  };
}

export const excelCodes = spelling(String.raw`[\da-fA-F]{4}`);

/** Only the codes that we write, so that another tool's `banner_x1080_` stays as it is. */
export const ownCodes = spelling(
  String.raw`(?:00[0189][\dA-F]|00[57]F|D[89A-F][\dA-F]{2}|FD[DE][\dA-F]|FFF[DEF])`,
);
