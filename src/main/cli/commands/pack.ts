import type { Command } from 'commander';
import { readGiven } from '../read-file';
import { EXIT, misuse, type Terminal } from '../terminal';
import { packText, verificationText } from '../text/pack';
import { inert } from '../text/style';
import { formatOf, saveRendered, withLookOptions, type Look } from './report';

export function addPackCommands(program: Command, terminal: Terminal): void {
  withLookOptions(program.command('pack'))
    .description('write the hand-over: one zip of the report, the contract, the trials and their evidence')
    .option('--out <file>', 'a .zip file')
    .option(
      '--logs [run...]',
      'put in the logs of these runs, or all that may go in; read them for secrets first',
    )
    .option('--dry-run', 'only show what would go in')
    .action(
      async ({
        out,
        logs: wanted,
        dryRun,
        ...look
      }: Look & { out?: string; logs?: true | string[]; dryRun?: boolean }) => {
        const logs = wanted === true ? 'all' : wanted;
        if (dryRun) {
          await terminal.openWorkspace();
          const contents = await terminal.call('pack.plan', { logs, ...look });
          terminal.print(contents, () => packText(contents));
          return;
        }
        if (out === undefined) throw misuse('The pack needs a file.', 'Name one with --out.');
        const file = terminal.path(out);
        formatOf(file, ['zip']);
        await terminal.openWorkspace();
        const { base64, ...made } = await terminal.call('pack.make', { logs, file, ...look });
        await saveRendered(file, { base64, ...made }, terminal);
        terminal.print({ file, ...made }, () => [
          ...packText(made),
          `Wrote ${inert(file)}. Send the hash of its manifest by another way:`,
          `  ${made.manifestSha256}`,
        ]);
      },
    );

  program
    .command('verify')
    .description('check a hand-over pack offline, and recompute its verdict')
    .argument('<file>')
    .option('--manifest <sha256>', 'the hash of the manifest, as its sender gave it')
    .action(async (name: string, { manifest }: { manifest?: string }) => {
      const base64 = readGiven(terminal.path(name)).toString('base64');
      const verification = await terminal.call('pack.verify', { name, base64, manifestSha256: manifest });
      terminal.print(verification, () => verificationText(verification));
      if (!verification.intact) terminal.exitCode = EXIT.failed;
    });
}
