import { oneLine } from '../text/blocks';

const LONGEST_GIST = 200;
const STACK_FRAME = /\n\s+at /;
const CRASH =
  /\b(?!Assertion|Comparison)(?:[A-Z]\w*(?:Error|Exception)|Error|panic)(?: \[\w+\])?: (?!expect|assert|test failed|\d+ subtests?)[^\n]+|\bE(?:CONN\w+|NOENT|ACCES|ADDRINUSE)\b[^\n]*/;

/** A failure in one line. */
export const gistOf = (message = ''): string =>
  oneLine(message.split(STACK_FRAME)[0] ?? '').slice(0, LONGEST_GIST);

/**
 * The error that stopped a test before it could judge, and a signature without its particulars. Tests that share one
 * share a cause. Failed assertions all sound alike, so they have none.
 */
export function crashIn(message = ''): { text: string; signature: string } | undefined {
  const text = /\bAssertionError\b|ERR_ASSERTION/.test(message) ? undefined : CRASH.exec(message)?.[0];
  return text === undefined
    ? undefined
    : { text: gistOf(text), signature: text.replace(/0x[\da-f]+|\d+/gi, '#').trim() };
}
