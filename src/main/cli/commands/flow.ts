import { readdirSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { Argument, Option, type Command } from 'commander';
import { contract, type Input } from '../../api/contract';
import { saveReport } from '../../api/save-report';
import { readGiven } from '../read-file';
import { EXIT, misuse, valueOf, type Terminal } from '../terminal';
import { verdictsText } from '../text/gates';
import { inert } from '../text/style';

type Answers = NonNullable<Input<'bundle.write'>['answers']>;
type Planned = Omit<Input<'flow.plan'>, 'id'>;

export function addFlowCommands(program: Command, terminal: Terminal): void {
  const wrote = (written: { file: string }) =>
    terminal.print(written, () => [`Wrote ${inert(written.file)}.`]);

  program
    .command('plan')
    .description(
      'plan how a flow criterion is verified; with no option, show its plan and the suggested type',
    )
    .argument('<id>', 'the criterion')
    .addOption(
      new Option('--type <type>', 'its type').choices(
        contract['flow.plan'].input.shape.type.unwrap().options,
      ),
    )
    .option('--command <command>', 'the command that verifies it')
    .option('--expected <text>', 'the expected evidence, such as: exits 0 and prints "3 passed"')
    .option('--not-promised <text>', 'what it does not promise')
    .action(async (id: string, planned: Planned) => {
      await terminal.openWorkspace();
      if (Object.keys(planned).length > 0) wrote(await terminal.call('flow.plan', { id, ...planned }));
      else await showPlan(terminal, id);
    });

  const bundle = program.command('bundle').description("write, review and judge flow's evidence bundle");
  bundle
    .command('write', { isDefault: true })
    .description('write the plan and the latest outputs into the bundle, and any answers for one criterion')
    .argument('[id]', 'the issue, or with answers the criterion')
    .option('--not-tested <text>', 'what was not tested')
    .option('--limitations <text>', 'the known limitations of this evidence')
    .option('--negative <text>', 'the negative and adversarial cases covered, or "none"')
    .option('--visual <text>', 'in the layout with headings: the visual analysis')
    .option('--inputs <text>', 'in the layout with headings: test inputs and expected values')
    .option('--risks <text>', 'in the layout with headings: risk map coverage')
    .action(async (id: string | undefined, answers: Answers) => {
      await terminal.openWorkspace();
      wrote(await terminal.call('bundle.write', { id, answers }));
    });

  bundle
    .command('attach')
    .description('attach a screenshot to a criterion')
    .argument('<id>', 'the criterion')
    .argument('<image>', 'a PNG or JPEG file')
    .requiredOption('--viewport <size>', 'such as 1280x720')
    .requiredOption('--observed <text>', 'what it shows')
    .option('--fail', 'it shows that the criterion does not hold')
    .action(
      async (
        id: string,
        file: string,
        { fail, ...seen }: { viewport: string; observed: string; fail?: boolean },
      ) => {
        await terminal.openWorkspace();
        const image = readGiven(terminal.path(file)).toString('base64');
        wrote(await terminal.call('bundle.attach', { id, image, ...seen, result: fail ? 'FAIL' : 'PASS' }));
      },
    );

  bundle
    .command('pack')
    .description("write the judge's pack: criteria, bundle and holdout output, and nothing else")
    .argument('[id]', 'the issue')
    .requiredOption('--out <folder>', 'a new or empty folder')
    .action(async (id: string | undefined, { out }: { out: string }) => {
      await terminal.openWorkspace();
      const folder = terminal.path(out);
      if (existsSync(folder) && readdirSync(folder).length > 0)
        throw misuse(`${folder} is not empty, and the judge must see the pack alone.`, 'Name a new folder.');
      const { files } = await terminal.call('bundle.pack', { id });
      for (const { name, content } of files)
        valueOf(await saveReport(join(folder, name), Buffer.from(content, 'base64')));
      const names = files.map(({ name }) => name);
      terminal.print({ folder, files: names }, () => [inert(`Wrote ${names.join(', ')} to ${folder}.`)]);
    });

  bundle
    .command('judge')
    .description('hand the pack to the judge command of tracebench.yaml, and record its verdicts')
    .argument('[id]', 'the issue')
    .action(async (id: string | undefined) => {
      await terminal.openWorkspace();
      const judged = await terminal.execute('bundle.judge', { id });
      terminal.print(judged, () => verdictsText(judged.criteria));
      if (judged.criteria.some(({ verdict }) => verdict !== 'PASS')) terminal.exitCode = EXIT.failed;
    });

  bundle
    .command('review')
    .description('as a person, settle a criterion that needs human review')
    .argument('<id>', 'the criterion')
    .addArgument(new Argument('<verdict>', 'your verdict').choices(['pass', 'fail']))
    .requiredOption('--reason <text>', 'why')
    .option('--by <name>', 'who decides (default: your git name)')
    .action(async (id: string, given: string, { reason, by }: { reason: string; by?: string }) => {
      const signer = terminal.signer(by, await terminal.openWorkspace());
      const verdict = given === 'pass' ? 'PASS' : 'FAIL';
      wrote(await terminal.call('bundle.review', { id, verdict, rationale: reason, by: signer }));
    });
}

async function showPlan(terminal: Terminal, id: string): Promise<void> {
  const { key } = await terminal.call('graph.trace', { id });
  const found = (await terminal.call('flow.get', {})).criteria.find((criterion) => criterion.key === key);
  if (!found) throw misuse(`${id} is not a criterion of flow's.`, '"tracebench criteria" lists them.');
  const { text, plan, suggested, nonGoals, unplanned } = found;
  const because =
    suggested.signals.length > 0 ? `, from "${suggested.signals.join('", "')}"` : ', by default';
  terminal.print({ key, ...plan, suggested, nonGoals, unplanned }, () =>
    [
      `Criterion: ${text}`,
      `Type: ${plan.type ?? `missing (suggested: ${suggested.type}${because})`}`,
      `Command: ${plan.command ?? 'missing'}`,
      `Expected evidence: ${plan.expected ?? 'missing'}`,
      `Does not promise: ${[...nonGoals, plan.notPromised].filter(Boolean).join('; ') || 'missing'}`,
    ].map(inert),
  );
}
