import type { Command } from 'commander';
import type { Terminal } from '../terminal';
import { criteriaText } from '../text/criteria';
import { inert } from '../text/style';

export function addCriteriaCommands(program: Command, terminal: Terminal): void {
  program
    .command('criteria')
    .description('list each acceptance criterion with its check, its result and what is missing')
    .action(async () => {
      await terminal.openWorkspace();
      const view = await terminal.call('criteria.get', {});
      terminal.print(view, () => criteriaText(view));
    });

  program
    .command('sign-off')
    .description('record what you saw of a manual check, on this commit')
    .argument('<id>', 'the check, or the criterion or story that has it')
    .option('--fail', 'it does not hold')
    .option('--note <text>', 'what you saw')
    .option('--by <name>', 'who signs (default: your git name)')
    .action(async (id: string, { fail, note, by }: { fail?: boolean; note?: string; by?: string }) => {
      const signer = terminal.signer(by, await terminal.openWorkspace());
      const signed = await terminal.call('check.sign-off', {
        id,
        result: fail ? 'fail' : 'pass',
        note,
        by: signer,
      });
      const isClean = signed.repositories.every(({ clean }) => clean);
      terminal.print(signed, () => [
        inert(
          `${signed.by} signed off ${signed.key} as a ${signed.result}. Commit ${signed.file} to share it.`,
        ),
        ...(isClean ? [] : ['There are uncommitted changes, so no gate relies on it.']),
      ]);
    });
}
