import type { Command } from 'commander';
import { wholeNumber } from '../arguments';
import type { Terminal } from '../terminal';
import { inert } from '../text/style';

export function addNewCommand(program: Command, terminal: Terminal): void {
  program
    .command('new')
    .description(
      'write a new artifact from its template, with the next free id; a TC or AT with its negative pair',
    )
    .argument('<kind>', 'BR, SR, TR, TC, AT, or a type of SPEC such as SPEC-API')
    .argument('<title>', 'its title')
    .option('--under <id>', 'what it verifies or comes from')
    .option(
      '--statement <n>',
      'for a TC: the statement that it verifies (default: 1)',
      wholeNumber(1, 10_000),
    )
    .action(
      async (kind: string, title: string, { under, statement }: { under?: string; statement?: number }) => {
        await terminal.openWorkspace();
        const made = await terminal.call('artifact.create', {
          kind: kind.toUpperCase(),
          title,
          above: under,
          statement,
        });
        terminal.print(made, () => made.created.map(({ id, file }) => inert(`Wrote ${id} to ${file}.`)));
      },
    );
}
