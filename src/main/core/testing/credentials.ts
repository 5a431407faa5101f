/** Recognises credentials in commands and in their output. See docs/security.md. */

const MASK = '***';
/** A shorter value, such as `true`, is more likely a switch, and masking it would garble the text. */
const SHORTEST_SECRET = 6;

const SECRET_NAME =
  /(?:^|_)(?:\w*(?:TOKEN|SECRET|PASSWORD|PASSWD)|PASS|PAT|CREDENTIALS?|(?:API|ACCESS|SECRET|PRIVATE)_?KEY)$/i;

const WORD = '(?:token|secret|password|api[_-]?key)';
const GIVEN = String.raw`(?:${WORD}=|--(?:[a-z]{1,20}-)?${WORD} |"\w{0,40}${WORD}": ?(?=")|\bx-[a-z-]{0,40}${WORD}: ?)`;

/** Each keeps its first group. A value that begins with `$` or `%` only names a variable. */
const WRITTEN_OUT = [
  /(:\/\/[^\s/:@]{0,200}:)(?![$%])[^\s/]{1,500}(?=@)/g,
  /(\bauthorization["']?: ?["']?(?:bearer|basic|token) )(?![$%])[\w.~+/=-]+/gi,
  new RegExp(String.raw`(${GIVEN}(["']))(?![$%])(?:(?!\2).){1,500}`, 'gi'),
  new RegExp(String.raw`(${GIVEN})(?![$%=-])[^\s"'&;]+`, 'gi'),
  /(\b)(?:gh[pousr]_|github_pat_|glpat-|npm_|xox[abp]-)(?=[\w-]{0,80}\d)[\w-]{20,}/g,
];

export type Mask = (text: string) => string;

/** Longest first, since one may hold another. A key of several lines is printed line by line. */
export function secretsAmong(variables: Record<string, string | undefined>): string[] {
  return Object.entries(variables)
    .flatMap(([name, value = '']) => (SECRET_NAME.test(name) ? value.split(/\r?\n/) : []))
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .sort((a, b) => b.length - a.length);
}

export const maskOf =
  (secrets: readonly string[]): Mask =>
  (text) => {
    const known = secrets.reduce(
      (masked, secret) => withoutRemnants(masked.replaceAll(secret, MASK), secret),
      text,
    );
    return WRITTEN_OUT.reduce((masked, pattern) => masked.replace(pattern, `$1${MASK}`), known);
  };

/** A long message is cut with an ellipsis, which may fall within a secret. */
function withoutRemnants(text: string, secret: string): string {
  if (!text.includes('…')) return text;
  let masked = text;
  for (let length = secret.length - 1; length >= SHORTEST_SECRET; length--)
    masked = masked
      .replaceAll(`${secret.slice(0, length)}…`, `${MASK}…`)
      .replaceAll(`${secret.slice(0, length)}\n…`, `${MASK}\n…`)
      .replaceAll(`…\n${secret.slice(-length)}`, `…\n${MASK}`);
  return masked;
}
