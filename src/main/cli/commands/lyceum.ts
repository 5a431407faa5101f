import type { Command } from 'commander';
import { listed } from '../../api/phrasing';
import type { Terminal } from '../terminal';
import { unitsText } from '../text/criteria';
import { inert } from '../text/style';
import { approveCommand } from './approve';

export function addLyceumCommands(program: Command, terminal: Terminal): void {
  program
    .command('units')
    .description("list Lyceum's units of work, with our verdict on each gate")
    .action(async () => {
      await terminal.openWorkspace();
      const view = await terminal.call('units.get', {});
      terminal.print(view, () => unitsText(view.units));
    });

  approveCommand(program)
    .command('tests')
    .description("as Lyceum's owner, approve the changes to a unit's frozen test files")
    .argument('[unit]', 'the unit (default: the current one)')
    .option('--by <name>', 'who approves (default: your git name)')
    .action(async (id: string | undefined, { by }: { by?: string }) => {
      const signer = terminal.signer(by, await terminal.openWorkspace());
      const approved = await terminal.call('tests.approve', { id, by: signer });
      terminal.print(approved, () => [inert(`Approved ${listed(approved.files, 20)} for ${approved.unit}.`)]);
    });
}
