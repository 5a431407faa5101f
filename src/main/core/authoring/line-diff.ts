import { diffComm } from 'node-diff3';

const CONTEXT = 2;

/** The lines that differ, marked with `-` and `+`, among a few that do not. */
export function lineDiff(before: string | null, after: string): string[] {
  const linesOf = (text: string) => text.trimEnd().split('\n');
  if (before === null) return linesOf(after).map((line) => `+${line}`);
  const marked = diffComm(linesOf(before), linesOf(after)).flatMap(
    ({ common = [], buffer1 = [], buffer2 = [] }) => [
      ...common.map((line) => ` ${line}`),
      ...buffer1.map((line) => `-${line}`),
      ...buffer2.map((line) => `+${line}`),
    ],
  );
  const isShown = (at: number) =>
    marked.slice(Math.max(0, at - CONTEXT), at + CONTEXT + 1).some((line) => !line.startsWith(' '));
  return marked.flatMap((line, at) => (isShown(at) ? line : at > 0 && isShown(at - 1) ? ' …' : []));
}
