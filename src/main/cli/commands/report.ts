import { extname } from 'node:path';
import type { Command } from 'commander';
import { saveReport } from '../../api/save-report';
import { misuse, Refusal, valueOf, type Terminal } from '../terminal';
import { inert } from '../text/style';

const FORMATS = ['md', 'json'] as const;

export function addReportCommand(program: Command, terminal: Terminal): void {
  program
    .command('report')
    .description('write a report')
    .argument('<kind>', 'coverage or criteria')
    .option('--out <file>', "a .md or .json file (default: the project's own COVERAGE.md)")
    .action(async (kind: string, { out }: { out?: string }) => {
      if (kind !== 'coverage' && kind !== 'criteria')
        throw new Refusal({
          code: 'unsupported',
          message: `This version of Tracebench has no "${kind}" report.`,
          next: 'The reports that it has are "coverage" and "criteria".',
        });
      if (kind === 'criteria' && out === undefined)
        throw misuse('This report has no file of its own.', 'Name one with --out.');
      await terminal.openWorkspace();
      const { file } =
        out === undefined
          ? await terminal.call('coverage.refresh', {})
          : await saveAs(kind, terminal.path(out), terminal);
      terminal.print({ file }, () => [`Wrote ${inert(file)}.`]);
    });
}

async function saveAs(
  kind: 'coverage' | 'criteria',
  file: string,
  terminal: Terminal,
): Promise<{ file: string }> {
  const format = FORMATS.find((name) => `.${name}` === extname(file).toLowerCase());
  if (!format)
    throw misuse(`The extension of ${file} names no format of this report.`, 'End it in .md or .json.');
  const { text } = await (kind === 'coverage'
    ? terminal.call('coverage.render', { format, file })
    : terminal.call('criteria.render', { format }));
  valueOf(await saveReport(file, text));
  return { file };
}
