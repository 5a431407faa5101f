/** The plan of an issue: for each criterion, the five lines of flow's task description. */
import { asCode, fenced, oneLine } from '../../text/blocks';
import { scanLines } from '../../text/markdown';
import { withPlainSpaces } from '../../text/spaces';
import { perFile } from '../criteria';

const LABELS = {
  text: 'Criterion',
  type: 'Verification type',
  command: 'Verification command',
  expected: 'Expected evidence',
  notPromised: 'Does NOT promise',
} as const;

type Label = keyof typeof LABELS;
export type Planned = Partial<Record<Label, string>> & { text: string };

const NAMES = Object.keys(LABELS) as Label[];
const LABELLED = /^(?:[-*] )?\**([A-Za-z ]+?)\**:\**\s*(.*)$/;

export const plannedIn = perFile(({ text }) => {
  const blocks: (Planned & { line: number; end: number })[] = [];
  let open: Label | undefined;
  for (const line of scanLines(withPlainSpaces(text))) {
    const [, label = '', rest = ''] = (line.inert ? undefined : LABELLED.exec(line.text)) ?? [];
    const name = NAMES.find((one) => LABELS[one].toLowerCase() === label.toLowerCase());
    if (name === 'text') blocks.push({ text: '', line: line.number, end: line.number });
    open = name ?? (line.inert || (line.text && !line.heading) ? open : undefined);
    const block = blocks.at(-1);
    if (!block || !open) continue;
    block[open] = name ? rest : `${block[open] ?? ''}\n${line.text}`.trim();
    block.end = line.number;
  }
  return blocks;
});

export const sameWords = (a: string, b: string): boolean => wordsOf(a) === wordsOf(b);

const wordsOf = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');

/** The text of a plan with this criterion's block replaced, or added. */
export function withPlanned(text: string, planned: Planned): string {
  const { command } = planned;
  const written = {
    ...planned,
    command: command && (command.includes('\n') ? `\n${fenced(command, 'sh')}` : asCode(command)),
  };
  const block = NAMES.flatMap((name) => {
    const value = name === 'command' ? written.command : oneLine(written[name] ?? '');
    return value ? `${LABELS[name]}: ${value}`.replace(': \n', ':\n') : [];
  });
  const old = plannedIn({ path: '', text }).find((one) => sameWords(one.text, planned.text));
  if (!old) return `${text.trimEnd()}\n\n${block.join('\n')}\n`;
  const lines = text.split('\n');
  return [...lines.slice(0, old.line - 1), ...block, ...lines.slice(old.end)].join('\n');
}
