import { createInterface } from 'node:readline/promises';
import { isatty } from 'node:tty';
import { Option, type Command } from 'commander';
import type { DefectClass, RoundsView } from '../../api/operations/acceptance';
import { readGiven } from '../read-file';
import { misuse, type Terminal } from '../terminal';
import { comparisonText, roundsText, roundText } from '../text/acceptance';
import { inert } from '../text/style';
import { BY, classOption } from './acceptance';
import { printRun } from './run';

interface SheetOptions {
  result: 'pass' | 'fail';
  observed: string;
  witness: string;
  build?: string;
  screenshot?: string[];
  class?: DefectClass;
  by?: string;
}

export function addTrialCommands(program: Command, terminal: Terminal): void {
  const trials = program
    .command('trials')
    .description('hold rounds of acceptance trials, by machine and by hand');
  const signer = async (by?: string) => terminal.signer(by, await terminal.openWorkspace());
  const rounds = async () => {
    await terminal.openWorkspace();
    return terminal.call('rounds.get', {});
  };

  trials
    .command('list', { isDefault: true })
    .description('list the rounds')
    .action(async () => {
      const view = await rounds();
      terminal.print(view, () => roundsText(view));
    });

  trials
    .command('start')
    .description('start a named round on the acceptance tests in force')
    .argument('<name>')
    .option('--build <name>', 'what is presented (default: the commit)')
    .option('--keep', 'keep the programme without asking whether to regenerate it')
    .option(...BY)
    .action(async (name: string, { build, keep, by }: { build?: string; keep?: boolean; by?: string }) => {
      const starter = await signer(by);
      if (!keep) await offerRegeneration(await terminal.call('rounds.get', {}), terminal);
      const round = await terminal.call('round.start', { name, build, by: starter });
      terminal.print({ round }, () => [
        inert(`Started "${round.name}" on build ${round.build}.`),
        'Run its tests with "tracebench trials run", and enter a trial by hand with "tracebench trials record".',
      ]);
    });

  trials
    .command('run')
    .description('run the suite for the latest round')
    .argument('[subset]', 'run just this subset, which the release gate does not rely on')
    .option('--env <name>', 'run against this one of the environments')
    .action(async (subset: string | undefined, { env }: { env?: string }) => {
      await terminal.openWorkspace();
      printRun(terminal, await terminal.execute('suite.run', { subset, environment: env, trials: true }));
    });

  trials
    .command('record')
    .description('enter the sheet of a trial that was performed by hand in the latest round')
    .argument('<id>', 'the acceptance test')
    .addOption(new Option('--result <result>').choices(['pass', 'fail']).makeOptionMandatory())
    .requiredOption('--observed <text>', 'what was seen')
    .requiredOption('--witness <name>', 'who saw it')
    .option('--build <name>', "refuse unless this is the round's build")
    .option('--screenshot <file...>', 'PNG or JPEG files')
    .addOption(classOption())
    .option('--by <name>', 'who performed it (default: your git name)')
    .action(async (id: string, { screenshot = [], class: defectClass, by, ...seen }: SheetOptions) => {
      const performer = await signer(by);
      const screenshots: string[] = [];
      for (const name of screenshot) {
        const base64 = readGiven(terminal.path(name)).toString('base64');
        screenshots.push((await terminal.call('picture.add', { name, base64 })).name);
      }
      const sheet = await terminal.call('trial.record', {
        id,
        ...seen,
        screenshots,
        defectClass,
        by: performer,
      });
      terminal.print(sheet, () => [
        inert(
          `${sheet.witness} witnessed a ${sheet.result} of ${sheet.id} on build ${sheet.build}. Commit .tracebench/ to share it.`,
        ),
        sheet.result === 'pass' ? 'Only an automated run passes the release gate.' : 'It blocks the release.',
      ]);
    });

  trials
    .command('void')
    .description('strike out a trial sheet that was entered in error')
    .argument('<sheet>', 'its id, as "trials show" lists it')
    .requiredOption('--reason <text>', 'why; the report prints it')
    .option('--yes', 'even though that clears a failure')
    .option(...BY)
    .action(async (sheet: string, { reason, yes, by }: { reason: string; yes?: boolean; by?: string }) => {
      const voided = await terminal.call('trial.void', {
        sheet,
        reason,
        clearsFailure: yes,
        by: await signer(by),
      });
      terminal.print(voided, () => [inert(`Voided that sheet of ${voided.id}, in ${voided.file}.`)]);
    });

  trials
    .command('show')
    .description('show the results of a round')
    .argument('[round]', 'its name (default: the latest)')
    .action(async (name?: string) => {
      const round = (await rounds()).rounds.findLast(
        (one) => !name || one.id === name || one.name.toLowerCase() === name.toLowerCase(),
      );
      if (!round)
        throw misuse(
          name ? `There is no round "${name}".` : 'No round has been started.',
          '"tracebench trials" lists them.',
        );
      terminal.print({ round }, () => roundText(round));
    });

  trials
    .command('compare')
    .description('compare two rounds, clause by clause')
    .argument('[before]', 'default: the last but one')
    .argument('[after]', 'default: the latest')
    .action(async (first?: string, second?: string) => {
      const ids = (await rounds()).rounds.map(({ id }) => id);
      const [before, after] = [first ?? ids.at(-2), second ?? ids.at(-1)];
      if (!before || !after)
        throw misuse('There are not two rounds to compare.', 'Start one with "tracebench trials start".');
      const compared = await terminal.call('rounds.compare', { before, after });
      terminal.print(compared, () => comparisonText(compared));
    });
}

/** RENAR §9.19.4. An outdated programme is not offered but refused, by the engine. */
async function offerRegeneration({ programme }: RoundsView, terminal: Terminal): Promise<void> {
  if (programme.tests === 0 || programme.outdated.length > 0) return;
  const regenerate = 'Run "tracebench at generate", or "at pack" and "at import". Then start the round.';
  terminal.progress(
    `The programme is of ${programme.revisions.join(', ')}. RENAR has it regenerated before each round.\n`,
  );
  if (!isatty(0) || !isatty(2)) {
    terminal.progress(
      'It is kept. To regenerate it, run "tracebench at generate" and start another round.\n',
    );
    return;
  }
  const prompt = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await prompt.question('Regenerate it first? [y/N] ').catch(() => 'yes');
  prompt.close();
  if (/^y/i.test(answer.trim())) throw misuse('No round was started.', regenerate);
}
