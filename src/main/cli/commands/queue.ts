import { Argument, type Command } from 'commander';
import { contract } from '../../api/contract';
import { counted } from '../../api/phrasing';
import type { QueueEntry, TriageDecision } from '../../api/views';
import type { Terminal } from '../terminal';
import { oneLine } from '../text/run';
import { indented, inert, style } from '../text/style';

export function addQueueCommands(program: Command, terminal: Terminal): void {
  const queue = program.command('queue').description('work through the failures, grouped by cause');
  const decision = () =>
    new Argument('<decision>', 'what gets fixed').choices(
      contract['queue.decide'].input.shape.decision.options,
    );

  queue
    .command('list', { isDefault: true })
    .description('list them, the largest undecided group first')
    .action(async () => {
      await terminal.openWorkspace();
      const { groups } = await terminal.call('queue.get', {});
      const lines = groups.flatMap(({ cause, failures }) => [
        `${style.bold(oneLine(cause))} (${counted(failures.length, 'failure')})`,
        ...failures.flatMap(entryText),
      ]);
      terminal.print({ groups }, () => (lines.length > 0 ? lines : ['Nothing failed when it last ran.']));
    });

  queue
    .command('decide')
    .description('record what gets fixed, and who owns it')
    .addArgument(decision())
    .argument('<ids...>', 'the failing tests')
    .requiredOption('--owner <name>', 'who fixes it')
    .option('--note <text>', 'why')
    .option('--by <name>', 'who decides (default: your git name)')
    .action(
      async (
        chosen: TriageDecision,
        keys: string[],
        { by, ...rest }: { owner: string; note?: string; by?: string },
      ) => {
        const signer = terminal.signer(by, await terminal.openWorkspace());
        const decided = await terminal.call('queue.decide', { keys, decision: chosen, ...rest, by: signer });
        terminal.print(decided, () => [
          `Recorded in ${decided.file}. "tracebench queue draft" drafts what it calls for.`,
        ]);
      },
    );

  queue
    .command('draft')
    .description('print what a decision calls for: a bug note, an ADAPT finding or a change')
    .addArgument(decision())
    .argument('<id>', 'the failing test')
    .action(async (chosen: TriageDecision, key: string) => {
      await terminal.openWorkspace();
      const { kind, text, file } = await terminal.call('queue.draft', { key, decision: chosen });
      terminal.print({ kind, text, file }, () => [inert(text.trimEnd())]);
    });
}

const entryText = ({ key, title, route, gist, state, decided }: QueueEntry): string[] => [
  `  ${oneLine(`${key}  ${title}`)}  ${style.dim(`[${state === 'failed' ? route : `${route}, ${state}`}]`)}${decided ? oneLine(` → ${decided.decision}, ${decided.owner}`) : ''}`,
  ...(gist ? indented(gist, 6).map(style.dim) : []),
];
