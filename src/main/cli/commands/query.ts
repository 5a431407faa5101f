import type { Command } from 'commander';
import type { QueryResult } from '../../api/views';
import { wholeNumber } from '../arguments';
import { openAt, revOption, type AtRevision } from '../revision';
import { misuse, type Terminal } from '../terminal';
import { oneLine } from '../text/run';
import { style } from '../text/style';

const WIDEST = 60;

export function addQueryCommand(program: Command, terminal: Terminal): void {
  program
    .command('query')
    .description('ask the index a question in SQL; it can only read')
    .argument('[sql]', 'one SELECT statement')
    .option('--schema', 'list the tables and their columns')
    .option('--timeout <seconds>', 'end it after this long (default: 10)', wholeNumber(1, 600))
    .addOption(revOption())
    .action(async (sql: string | undefined, options: AtRevision & { schema?: boolean; timeout?: number }) => {
      if (options.schema) {
        const guide = await terminal.call('query.guide', {});
        terminal.print(guide, () =>
          guide.schema.flatMap(({ table, about, columns }) => [
            `${style.bold(table)} (${columns.join(', ')})`,
            `  ${about}`,
          ]),
        );
        return;
      }
      if (sql === undefined) throw misuse('There is no query.', 'Give one in quotes, or see --schema.');
      await openAt(terminal, options);
      const result = await terminal.follow(
        'query',
        () => undefined,
        () => terminal.call('query.run', { sql, seconds: options.timeout }),
      );
      terminal.print(result, () => tableText(result));
    });
}

function tableText({ columns, rows, truncated }: QueryResult): string[] {
  const cells = [columns, ...rows].map((row) => row.map((value) => oneLine(String(value ?? ''))));
  const widths = columns.map((_, at) =>
    cells.reduce((most, row) => Math.min(WIDEST, Math.max(most, row[at]?.length ?? 0)), 0),
  );
  const [head = '', ...lines] = cells.map((row) =>
    row
      .map((cell, at) => cell.padEnd(widths[at] ?? 0))
      .join('  ')
      .trimEnd(),
  );
  return [
    style.bold(head),
    ...lines,
    ...(truncated ? [`There are more rows than these ${rows.length}.`] : []),
  ];
}
