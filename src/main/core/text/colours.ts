// eslint-disable-next-line no-control-regex -- a colour code starts with a control character
const COLOUR_CODE = /\x1b\[[\d;:]*m/g;

/** Text that a program printed into a file may be coloured, and a code before an id would hide the id. */
export const withoutColours = (text: string): string =>
  text.includes('\x1b') ? text.replace(COLOUR_CODE, '') : text;
