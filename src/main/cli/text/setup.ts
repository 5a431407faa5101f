import type { DraftView, TestingView } from '../../api/views';
import { indented, inert, style } from './style';

const where = (folder: string) => (folder === '.' ? '' : ` in ${inert(folder)}`);

export function draftLines(
  { existing, written, suites, files, needs }: DraftView,
  isNext: boolean,
): string[] {
  if (existing.length > 0)
    return [`The project's commands are in ${inert(existing.join(', '))} already. Nothing was written.`];
  const [create, change] = written ? ['Wrote', 'Added to'] : ['Would write', 'Would add to'];
  return [
    ...suites.flatMap(({ runner, folder, suite }) => [
      `Found ${style.bold(runner)}${where(folder)}:`,
      ...indented(suite, 2),
    ]),
    '',
    ...files.flatMap(({ path, isNew, text }) => {
      const heading = `${isNew ? create : change} ${style.bold(inert(path))}`;
      return written ? heading : [`${heading}:`, ...indented(text, 2), ''];
    }),
    ...(written ? [''] : []),
    ...needs.flatMap(({ message, command, folder }) => [
      `${style.yellow('needed:')} ${inert(message)}${command ? ` Run${where(folder)}:` : ''}`,
      ...(command ? indented(command, 2) : []),
      '',
    ]),
    ...(written && isNext
      ? ['Next: read the commands, commit these files, and run "tracebench approve testing".']
      : []),
    ...(written ? [] : ['Nothing was written. Leave out --dry-run to write it.']),
  ];
}

export function approvalLines({ files, folder = '', suites, tools }: TestingView): string[] {
  const rows = (named: { name: string; command: string }[]) =>
    named.flatMap(({ name, command }) => indented(`${name}: ${command}`, 2));
  const limits = (reports: string, timeoutMs?: number) =>
    style.dim(
      inert(`  (${[reports, timeoutMs && `timeout ${duration(timeoutMs)}`].filter(Boolean).join('; ')})`),
    );
  const named = (reports: string[]) => (reports.length > 0 ? `reports ${reports.join(', ')}` : '');
  const isAlone = suites.length === 1 && tools.length === 0 && suites[0]?.folder === '.';
  return [
    inert(`Approved ${files.join(', ')}. These commands may now run in ${folder}:`),
    ...suites.flatMap((suite) => [
      ...(isAlone ? [] : [`Suite ${style.bold(inert(suite.name))}${where(suite.folder)}`]),
      ...rows(suite.commands),
      limits(named(suite.reports) || 'exit code only', suite.timeoutMs),
    ]),
    ...tools.flatMap((tool) => [
      `Tool ${style.bold(tool.name)}${where(tool.folder)}`,
      ...indented(tool.command, 2),
      limits(named(tool.reports), tool.timeoutMs),
    ]),
    isAlone
      ? 'Any edit to the file needs approval again.'
      : 'Any edit to a TESTING.md, or to these commands, needs approval again.',
  ];
}

const duration = (ms: number) => (ms % 60_000 === 0 ? `${ms / 60_000}m` : `${ms / 1000}s`);
