import type { Blocker, GateResult, Precondition, PromotionOutcome } from '../../api/views';
import { indented, inert, style } from './style';

const MOST_BLOCKERS = 20;

const MARKS = {
  met: style.green('✓ met    '),
  failed: style.red('✗ failed '),
  unknown: style.yellow('? unknown'),
};
export const VERDICT_COLOURS = { pass: style.green, fail: style.red, unknown: style.yellow };

export function gateText({
  gate,
  title,
  subject,
  verdict,
  summary,
  preconditions,
  criteria = [],
}: GateResult): string[] {
  const name = gate.startsWith('qg-') ? `${gate.toUpperCase()} ${title}` : title;
  return [
    style.bold(inert(subject ? `${name}: ${subject.key}` : name)),
    ...verdictsText(criteria).map((line) => `  ${line}`),
    ...preconditions.flatMap(preconditionText),
    `${VERDICT_COLOURS[verdict](verdict)}: ${summary}`,
  ];
}

const CRITERION_COLOURS = { PASS: style.green, FAIL: style.red, 'NEEDS-HUMAN-REVIEW': style.yellow };

export const verdictsText = (criteria: NonNullable<GateResult['criteria']>): string[] =>
  criteria.map(({ key, verdict }) => `${CRITERION_COLOURS[verdict](verdict.padEnd(18))}  ${inert(key)}`);

function preconditionText({ status, text, section, blockers, waived }: Precondition): string[] {
  const shown = blockers.slice(0, MOST_BLOCKERS);
  const more = blockers.length - shown.length;
  return [
    `  ${MARKS[status]}  ${text} ${style.dim(`[${section}]`)}`,
    // Neighbours with the same remedy share one line of it.
    ...shown.flatMap((blocker, at) => [
      ...indented(placed(blocker), 6),
      ...(blocker.next === shown[at + 1]?.next ? [] : indented(blocker.next, 8).map(style.dim)),
    ]),
    ...(more > 0 ? indented(`And ${more} more, which --json lists.`, 6) : []),
    ...waived.flatMap((blocker) => indented(`waived: ${placed(blocker)}`, 6)).map(style.dim),
  ];
}

const placed = ({ file, line = 1, message }: Blocker): string =>
  file ? `${file}:${line}: ${message}` : message;

export function promotionText({ promotion, gates, files, entry }: PromotionOutcome): string[] {
  const { key, title, from, to, verdict } = promotion;
  const name = key ?? title;
  const conclusion = entry
    ? `${name} is now ${to}. Commit ${[...files, entry.file].join(', ')} to share it.`
    : verdict === 'pass'
      ? `${name} can go from ${from} to ${to}. Nothing was written.`
      : `${name} cannot go from ${from} to ${to} yet. Nothing was written.`;
  return [...gates.flatMap((gate) => [...gateText(gate), '']), inert(conclusion)];
}
