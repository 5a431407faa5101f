import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import type { GenerationReview } from '../../api/operations/authoring';
import { saveReport } from '../../api/save-report';
import { EXIT, misuse, valueOf, type Terminal } from '../terminal';
import { appliedText, boundText, NO_SANDBOX, reviewText, statusText } from '../text/authoring';
import { inert } from '../text/style';

interface ImportOptions {
  vendor?: string;
  model?: string;
  isolated?: boolean;
  by?: string;
}

export function addAuthoringCommands(program: Command, terminal: Terminal): void {
  function show(review: GenerationReview) {
    terminal.print(review, () => reviewText(review));
    if (!review.valid) terminal.exitCode = EXIT.failed;
  }

  const at = program.command('at').description('have acceptance tests written from the contract alone');

  at.command('status', { isDefault: true })
    .description("show the contract's revision, the ATs that are behind it, and what is left to do")
    .action(async () => {
      await terminal.openWorkspace();
      const view = await terminal.call('authoring.get', {});
      terminal.print(view, () => statusText(view));
    });

  at.command('pack')
    .description('write all that a generator may see: the effective TZ and the AT format')
    .requiredOption('--out <path>', 'a .zip file, or a new or empty folder')
    .action(async ({ out }: { out: string }) => {
      await terminal.openWorkspace();
      await writePack(terminal, terminal.path(out));
    });

  at.command('generate')
    .description(
      `run the generator of tracebench.yaml on the pack, and show what would change. ${NO_SANDBOX}`,
    )
    .action(async () => {
      await terminal.openWorkspace();
      terminal.progress(`${NO_SANDBOX}\n`);
      show(await terminal.execute('authoring.generate', {}));
    });

  at.command('import')
    .description('take tests that were made elsewhere from the pack, and show what would change')
    .argument('<paths...>', 'files, folders or zips')
    .option('--vendor <name>', 'the vendor of the model that wrote them (default: that of "generator")')
    .option('--model <name>', 'that model (default: that of "generator")')
    .option('--isolated', 'attest that it was given the pack and nothing else')
    .option('--by <name>', 'who attests it (default: your git name)')
    .action(async (given: string[], { isolated, by, ...generator }: ImportOptions) => {
      if (!isolated)
        throw misuse(
          'Only you can know that the model was given the pack and nothing else of the project.',
          'If it was, add --isolated. Each AT will record that under your name.',
        );
      const attestedBy = terminal.signer(by, await terminal.openWorkspace());
      const paths = given.map((path) => terminal.path(path));
      show(await terminal.call('authoring.import', { paths, attestedBy, ...generator }));
    });

  at.command('review')
    .description('check the waiting tests again, and show what would change now')
    .action(async () => {
      await terminal.openWorkspace();
      show(await terminal.call('authoring.review', {}));
    });

  at.command('apply')
    .description('write exactly the changes that were last shown')
    .action(async () => {
      await terminal.openWorkspace();
      const applied = await terminal.call('authoring.apply', {});
      terminal.print(applied, () => appliedText(applied));
    });

  at.command('discard')
    .description('throw the waiting tests away')
    .action(async () => {
      await terminal.openWorkspace();
      const done = await terminal.call('authoring.discard', {});
      terminal.print(done, () => [
        done.discarded ? 'Discarded the waiting tests.' : 'No tests were waiting.',
      ]);
    });

  at.command('bind')
    .description('set the bench on which ATs are tried')
    .argument('<bench>', 'a SPEC-TEST')
    .argument('[tests...]', 'the ATs (default: all that have no bench)')
    .action(async (bench: string, tests: string[]) => {
      await terminal.openWorkspace();
      const done = await terminal.call('authoring.bind', { bench, tests });
      terminal.print(done, () => boundText(done));
    });
}

async function writePack(terminal: Terminal, path: string): Promise<void> {
  const { tzVersion, clauses, files, zip } = await terminal.call('authoring.pack', {});
  if (/\.zip$/i.test(path)) valueOf(await saveReport(path, Buffer.from(zip, 'base64')));
  else if (existsSync(path) && (!statSync(path).isDirectory() || readdirSync(path).length > 0))
    throw misuse(
      `${path} is not an empty folder, and a generator must see the pack alone.`,
      'Name a new folder or a .zip file.',
    );
  else for (const { name, text } of files) valueOf(await saveReport(join(path, name), text));
  const names = files.map(({ name }) => name);
  terminal.print({ file: path, tzVersion, clauses, files: names }, () => [
    inert(`Wrote ${names.join(' and ')} to ${path}, from ${tzVersion}.`),
    'Give them, and nothing else, to a model other than the primary one.',
    'Then run "tracebench at import PATH --vendor NAME --model NAME --isolated".',
  ]);
}
