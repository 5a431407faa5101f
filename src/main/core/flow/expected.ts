import type { Expectation } from '../model/node';

const LITERAL = /`([^`]+)`|"([^"]+)"|“([^”]+)”/g;
const SLOT = /\uE000(\d+)\uE001/g;
const FILLER =
  /\b(?:the|a|an|it|its|is|and|or|in|on|of|with|must|should|does|do|command|output|stdout|stderr|log|text|lines?|message|contains?|containing|includes?|prints?|printed|shows?|says?|has|reports?|appears?)\b|[^\p{L}\p{N}]/giu;
const DENIAL = /\b(?:no|not|never|without|lacks?|doesn['’]t)\b/i;
const EXIT = /^(?:(?:it|the command) )?(?:exits?|returns?)(?: (?:with|code|status|is))*:? `?(\d+|zero)`?$/i;
const REFUSAL =
  /^(?:(?:it|the command) )?(?:(?:exits?|returns?)(?: (?:with|an?|exit|code|status|is))*:? non-? ?zero|(?:an? )?non-? ?zero)(?: (?:exit|code|status))*$/i;
const SUCCESS = /^(?:(?:all|the|it|command|tests?|suite|checks?|build) )*(?:pass(?:es)?|succeeds?)$/i;
const SILENCE = /^(?:no output|empty output|(?:the )?output is empty|(?:it )?prints nothing)$/i;

/** Splits expected evidence into what a machine can hold the output against, and the words that need a reader. */
export function readExpected(text: string): { expects: Expectation[]; prose: string[] } {
  const literals: { value: string; written: string }[] = [];
  const masked = text.replace(LITERAL, (written, ...groups: (string | undefined)[]) => {
    const value = groups[0] ?? groups[1] ?? groups[2] ?? '';
    return `\uE000${literals.push({ value, written }) - 1}\uE001`;
  });
  const expects: Expectation[] = [];
  const prose: string[] = [];
  let denied = false;
  for (const clause of masked.split(/[;,\n]|\.(?:\s|$)|\band\b|\bbut\b/).map((one) => one.trim())) {
    if (!clause) continue;
    const written = clause.replace(SLOT, (_, at: string) => literals[Number(at)]?.written ?? '');
    const quoted = Array.from(clause.matchAll(SLOT), ([, at]) => literals[Number(at)]?.value ?? '');
    const around = clause.replace(SLOT, '').trim();
    // A bare quotation carries on the list before it: no "a", "b" and "c".
    if (around) denied = DENIAL.test(around);
    const code = EXIT.exec(written)?.[1];
    const isPlain =
      around.replace(DENIAL, '').replace(FILLER, '') === '' && (denied || !/\bor\b/i.test(around));
    if (code) expects.push({ exitCode: Number(code) || 0 });
    else if (REFUSAL.test(written)) expects.push({ exitCode: 'non-zero' });
    else if (SUCCESS.test(written)) expects.push({ exitCode: 0 });
    else if (SILENCE.test(written)) expects.push({ empty: true });
    else if (quoted.length > 0 && isPlain)
      expects.push(...quoted.map((value) => (denied ? { lacks: value } : { contains: value })));
    else prose.push(written);
  }
  return { expects, prose };
}
