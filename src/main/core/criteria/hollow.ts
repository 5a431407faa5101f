import type { OwnCommand } from '../model/node';

const QUOTED = /'[^']*'|"(?:\\.|[^"\\])*"/g;
const IDLE = /^(?:true|:|exit 0|(?:echo|printf)\b[^|`(]*|)$/;
const SWALLOWS = /\|\|\s*exit 0\b|(?:\|\||;|\n)\s*(?:true|:|exit 0|echo\b[^;&|\n]*)\s*;?\s*$/;
const PIPED_AWAY = /(?<!\|)\|\s*(?:tail|head|tee|cat)\b[^|;&\n]*$/;

/** Why a command's passing would show nothing, as far as its text tells. */
export function whyHollow({ text, expects = [] }: OwnCommand): string | undefined {
  const bare = text.replace(QUOTED, (quoted) => (/^"[^]*(?:\$\(|`)/.test(quoted) ? '$()' : '_')).trim();
  if (bare.split(/&&|[;\n]/).every((step) => IDLE.test(step.trim())))
    return 'Its command checks nothing, so it would pass whatever the product did.';
  if (expects.some((one) => !('exitCode' in one))) return undefined;
  const stopsOnError = /\bset -\w*e/.test(bare) && !bare.includes('||');
  if (SWALLOWS.test(bare) && !stopsOnError && !/\bexit (?:[1-9]|\$)/.test(bare))
    return 'Its command can exit with 0 though nothing was checked, or the check failed.';
  return PIPED_AWAY.test(bare) && !bare.includes('pipefail')
    ? 'Its command ends in a pipe that hides the exit code, and nothing is expected of its output.'
    : undefined;
}
