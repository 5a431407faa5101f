import type { OwnCommand } from '../model/node';

const QUOTED = /'[^']*'|"(?:\\.|[^"\\])*"/g;
const IDLE = /^(?:true|:|exit 0|(?:echo|printf)\b[^|`(]*|)$/;
const SWALLOWS = /\|\|\s*exit 0\b|(?:\|\||;|\n)\s*(?:true|:|exit 0|echo\b[^;&|\n]*)\s*;?\s*$/;
const PIPED_AWAY = /(?<!\|)\|\s*(?:tail|head|tee|cat)\b[^|;&\n]*$/;

const withoutQuotes = (text: string) =>
  text.replace(QUOTED, (quoted) => (/^"[^]*(?:\$\(|`)/.test(quoted) ? '$()' : '_')).trim();

/** A command or a whole script that only talks, or does nothing. */
export const checksNothing = (text: string): boolean =>
  withoutQuotes(text.replace(/^[^\S\n\u2028\u2029]*(?:#|set [-+][\w ]+$).*$/gm, ''))
    .split(/&&|[;\n]/)
    .every((step) => IDLE.test(step.trim()));

/** Why a command's passing would show nothing, as far as its text tells. */
export function whyHollow({ text, expects = [] }: OwnCommand): string | undefined {
  if (checksNothing(text)) return 'Its command checks nothing, so it would pass whatever the product did.';
  // A crash would lack a text too, so only one that must be there stands in for the exit code.
  if (expects.some((one) => 'contains' in one)) return undefined;
  const bare = withoutQuotes(text);
  const stopsOnError = /\bset -\w*e/.test(bare) && !bare.includes('||');
  if (SWALLOWS.test(bare) && !stopsOnError && !/\bexit (?:[1-9]|\$)/.test(bare))
    return 'Its command can exit with 0 though nothing was checked, or the check failed.';
  return PIPED_AWAY.test(bare) && !bare.includes('pipefail')
    ? 'Its command ends in a pipe that hides the exit code, and no text is expected in its output.'
    : undefined;
}
