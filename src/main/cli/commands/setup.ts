import type { Command } from 'commander';
import { Refusal, type Terminal } from '../terminal';
import { approvalLines } from '../text/setup';
import { approveCommand } from './approve';
import { addInitCommand } from './init';

export function addSetupCommands(program: Command, terminal: Terminal): void {
  addInitCommand(program, terminal);

  approveCommand(program)
    .command('testing')
    .description('approve TESTING.md, and consent to running its commands on this machine')
    .action(async () => {
      await terminal.openWorkspace();
      const { problem, sha256 = '' } = await terminal.call('testing.get', {});
      if (problem) throw new Refusal(problem);
      const approved = await terminal.call('testing.approve', { sha256 });
      terminal.print(approved, () => approvalLines(approved));
    });
}
