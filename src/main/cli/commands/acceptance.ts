import { Option, type Command } from 'commander';
import { DEFECT_CLASSES, type DefectClass } from '../../api/operations/acceptance';
import type { Terminal } from '../terminal';
import { acceptanceText, defectsText } from '../text/acceptance';
import { inert } from '../text/style';

export const BY = ['--by <name>', 'who signs (default: your git name)'] as const;

export const classOption = (): Option =>
  new Option('--class <class>', 'the class of the defect').choices(DEFECT_CLASSES);

interface Reasoned {
  reason: string;
  by?: string;
}

export function addAcceptanceCommands(program: Command, terminal: Terminal): void {
  const signer = async (by?: string) => terminal.signer(by, await terminal.openWorkspace());

  program
    .command('acceptance')
    .description('list each clause of the effective TZ with its trials, and the revisions of the contract')
    .action(async () => {
      await terminal.openWorkspace();
      const view = await terminal.call('acceptance.get', {});
      terminal.print(view, () => acceptanceText(view));
    });

  program
    .command('nothing-to-test')
    .description('record that a clause, such as a definition, has nothing to test')
    .argument('<clause>', 'its id or its number')
    .requiredOption('--reason <text>', 'why; the report prints it')
    .option('--withdraw', 'take the mark back')
    .option(...BY)
    .action(async (id: string, { reason, withdraw, by }: Reasoned & { withdraw?: boolean }) => {
      const marked = await terminal.call('clause.nothing-to-test', {
        id,
        reason,
        withdraw,
        by: await signer(by),
      });
      const now = withdraw ? 'needs tests again' : 'has nothing to test';
      terminal.print(marked, () => [inert(`${marked.clause} ${now}. Commit ${marked.file} to share that.`)]);
    });

  const defects = program
    .command('defects')
    .description('list, class and close the defects found at acceptance');
  defects
    .command('list', { isDefault: true })
    .description('list the open defects by class')
    .action(async () => {
      await terminal.openWorkspace();
      const view = await terminal.call('acceptance.get', {});
      terminal.print({ defects: view.defects }, () => defectsText(view.defects));
    });
  defects
    .command('record')
    .description('class the failure of a trial, or record a defect against a clause')
    .argument('<id>', 'a trial, a clause or an open defect')
    .addOption(classOption().makeOptionMandatory())
    .option('--summary <text>', 'what is wrong, in words for the client')
    .option(...BY)
    .action(async (id: string, { by, ...given }: { class: DefectClass; summary?: string; by?: string }) => {
      const stored = await terminal.call('defect.record', { id, ...given, by: await signer(by) });
      terminal.print(stored, () => [`Recorded defect ${stored.defect.slice(-8)}, in ${stored.file}.`]);
    });
  defects
    .command('close')
    .description('close a defect that no failing trial shows')
    .argument('<id>', 'the defect, or the trial or clause that has it')
    .requiredOption('--reason <text>', 'why')
    .option(...BY)
    .action(async (id: string, { reason, by }: Reasoned) => {
      const stored = await terminal.call('defect.close', { id, reason, by: await signer(by) });
      terminal.print(stored, () => [`Closed it, in ${stored.file}.`]);
    });
}
