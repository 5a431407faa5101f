import { codeSpans, rowsOf, under } from '../../text/blocks';
import { plainText, scanLines } from '../../text/markdown';
import { withPlainSpaces } from '../../text/spaces';
import { perFile } from '../criteria';

const UNBOUND = /^(?:todo\b.*|tbd|n\/a|\(?none\)?|[-–—]|\{\{.*\}\}|<.*>|)$/i;

/** `cmdTest`, `{{cmdTest}}` and `Test` are one slot, and so are `cmdValidate` and `Validation`. */
export const slotName = (written: string): string =>
  plainText(written)
    .toLowerCase()
    .replace(/[^a-z\d]/g, '')
    .replace(/^cmd/, '')
    .replace(/^validation$/, 'validate');

/** The bound slots of the Commands table of an AGENTS.md. */
export const commandsIn = perFile(({ text }) => {
  const [head, ...rows] = rowsOf(under(scanLines(withPlainSpaces(text)), /^commands$/i));
  const named = head?.cells.findLastIndex((title, at) => at > 0 && /^command/i.test(plainText(title))) ?? -1;
  const commands = new Map<string, string>();
  for (const { cells } of rows) {
    const column = cells[1]?.includes('{{') ? 2 : Math.max(named, 1);
    const cell = cells[column] ?? '';
    const command = cell.startsWith('`') ? (codeSpans(cell)[0] ?? '') : cell;
    if (!UNBOUND.test(command))
      for (const name of cells.slice(0, column)) commands.set(slotName(name), command);
  }
  return commands;
});
