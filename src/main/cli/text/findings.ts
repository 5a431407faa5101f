import type { FindingsView, RuleFinding } from '../../api/views';
import { indented, inert, severityText, style } from './style';

export function findingsText({
  findings,
  waivers,
  edition,
  level,
  manifest,
  rules,
  methods,
}: FindingsView): string[] {
  const isWaived = ({ waiver }: RuleFinding) => waiver?.expired === false;
  const count = (fits: (finding: RuleFinding) => boolean) => findings.filter(fits).length;
  const totals = [
    `Errors: ${count(({ severity }) => severity === 'error')}.`,
    `Warnings: ${count(({ severity }) => severity === 'warning')}.`,
    `Waived: ${count(isWaived)}.`,
  ];
  return [
    ...findings.flatMap(findingText),
    ...waivers
      .filter(({ state }) => state === 'unused')
      .map(({ rule, target }) => inert(`The waiver of ${rule} on ${target} no longer waives anything.`)),
    ...(findings.length > 0 ? [''] : []),
    style.bold(totals.join(' ')),
    methods
      ? `${rules.length} rules, for ${methods.join(', ')}.`
      : `${rules.length} rules of RENAR ${edition} at level ${level}${manifest ? '' : ', since there is no manifest'}.`,
  ];
}

function findingText({ file, line, severity, message, rule, section, fix, waiver }: RuleFinding): string[] {
  const label = waiver?.expired === false ? style.dim('waived') : severityText(severity);
  const source = style.dim(`[${section ? `${rule}, ${section}` : rule}]`);
  const note =
    waiver &&
    `${waiver.expired ? 'Its waiver expired on' : 'Waived until'} ${waiver.until} (${waiver.by}): ${waiver.reason}`;
  return [
    `${inert(file)}:${line}: ${label}: ${inert(message)} ${source}`,
    ...indented(note ? `${fix}\n${note}` : fix, 4).map(style.dim),
  ];
}
