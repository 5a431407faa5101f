/** Every kind of line break becomes `\n`. What XML forbids, such as controls and half a surrogate pair, goes. */
export const printable = (text: string): string =>
  text.replace(/\r\n|[\r\v\f\u0085\u2028\u2029]/g, '\n').replace(/(?![\n\t])[\p{Cc}\p{Cs}\p{NChar}]/gu, '');

export const printableLine = (text: string): string => printable(text).replace(/\s+/g, ' ').trim();

/** A rough count, for the formats whose lines are broken by the program that opens them. */
export const linesNeeded = (text: string, charactersInLine: number): number =>
  printable(text)
    .split('\n')
    .reduce((sum, line) => sum + Math.max(1, Math.ceil(line.length / Math.max(1, charactersInLine))), 0);
