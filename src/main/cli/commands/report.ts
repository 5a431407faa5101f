import { extname } from 'node:path';
import { Option, type Command } from 'commander';
import type { Input } from '../../api/contract';
import {
  DOCUMENT_FORMATS,
  EDITIONS,
  LANGUAGES,
  PAPERS,
  REPORT_KINDS,
  type Rendered,
} from '../../api/operations/reports';
import { saveReport } from '../../api/save-report';
import { misuse, Refusal, valueOf, type Terminal } from '../terminal';
import { verdictLine } from '../text/acceptance';
import { inert } from '../text/style';

export type Look = Input<'acceptance.refresh'>;

const TABLES = ['coverage', 'criteria'] as const;
const KINDS = [...REPORT_KINDS, ...TABLES];

export const withLookOptions = (command: Command): Command =>
  command
    .addOption(
      new Option('--edition <edition>', "default: the client's, without the inner contour").choices(EDITIONS),
    )
    .addOption(
      new Option('--language <language>', "default: the setting, or else the contract's").choices(LANGUAGES),
    )
    .addOption(new Option('--paper <size>', 'default: the setting, or else a4').choices(PAPERS));

export function addReportCommand(program: Command, terminal: Terminal): void {
  withLookOptions(program.command('report'))
    .description('write a report')
    .argument('<kind>', KINDS.join(', '))
    .option(
      '--out <file>',
      "its extension picks the format (default: the project's ACCEPTANCE.md or COVERAGE.md)",
    )
    .action(async (given: string, { out, ...look }: Look & { out?: string }) => {
      const kind = KINDS.find((known) => known === given);
      if (!kind)
        throw new Refusal({
          code: 'unsupported',
          message: `This version of Tracebench has no "${given}" report.`,
          next: `The reports that it has are ${KINDS.join(', ')}.`,
        });
      if (out === undefined && kind !== 'coverage' && kind !== 'acceptance')
        throw misuse('This report has no file of its own.', 'Name one with --out.');
      await terminal.openWorkspace();
      const written: { file: string; verdict?: Rendered['verdict'] } = await (out !== undefined
        ? saveAs(kind, terminal.path(out), look, terminal)
        : kind === 'coverage'
          ? terminal.call('coverage.refresh', {})
          : terminal.call('acceptance.refresh', look));
      terminal.print(written, () => [
        `Wrote ${inert(written.file)}.`,
        ...(written.verdict && kind !== 'programme' ? [verdictLine(written.verdict)] : []),
      ]);
    });
}

async function saveAs(kind: (typeof KINDS)[number], file: string, look: Look, terminal: Terminal) {
  if (kind !== 'coverage' && kind !== 'criteria') {
    const rendered = await terminal.call('report.render', {
      kind,
      format: formatOf(file, DOCUMENT_FORMATS),
      file,
      ...look,
    });
    await saveRendered(file, rendered, terminal);
    return { file, verdict: rendered.verdict, unprintable: rendered.unprintable };
  }
  const format = formatOf(file, ['md', 'json']);
  const { text } = await (kind === 'coverage'
    ? terminal.call('coverage.render', { format, file })
    : terminal.call('criteria.render', { format }));
  valueOf(await saveReport(file, text));
  return { file };
}

export async function saveRendered(
  file: string,
  { base64, unprintable }: Rendered,
  terminal: Terminal,
): Promise<void> {
  valueOf(await saveReport(file, Buffer.from(base64, 'base64')));
  if (unprintable.length > 0)
    terminal.progress(
      inert(
        `warning: The PDF's fonts lack ${unprintable.slice(0, 10).join(' ')}, so it gives their code numbers. DOCX and HTML show them.\n`,
      ),
    );
}

export function formatOf<const T extends string>(file: string, formats: readonly T[]): T {
  const format = formats.find((name) => `.${name}` === extname(file).toLowerCase());
  if (format) return format;
  const endings = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
    formats.map((name) => `.${name}`),
  );
  throw misuse(
    `The extension of ${file} names no format that this can be written in.`,
    `End it in ${endings}.`,
  );
}
