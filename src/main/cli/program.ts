import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { addAuditCommands } from './commands/audit';
import { addCheckCommands } from './commands/check';
import { addCompareCommands } from './commands/compare';
import { addGateCommands } from './commands/gates';
import { addGuardsCommands } from './commands/guards';
import { addImpactCommands } from './commands/impact';
import { addIngestCommands } from './commands/ingest';
import { addJudgingCommands } from './commands/judging';
import { addMutationCommands } from './commands/mutation';
import { addProjectCommands } from './commands/projects';
import { addProvingCommands } from './commands/proving';
import { addReportCommand } from './commands/report';
import { addRunCommands } from './commands/run';
import { addSetupCommands } from './commands/setup';
import { addSpotCheckCommand } from './commands/spot-check';
import { addTraceCommands } from './commands/trace';
import { addCriteriaCommands } from './commands/criteria';
import { addLyceumCommands } from './commands/lyceum';
import { addFlowCommands } from './commands/flow';
import { addYokeCommands } from './commands/yoke';
import { addNewCommand } from './commands/new';
import { addQueryCommand } from './commands/query';
import { addQueueCommands } from './commands/queue';
import { addAuthoringCommands } from './commands/authoring';
import { addAcceptanceCommands } from './commands/acceptance';
import { addPackCommands } from './commands/pack';
import { addTrialCommands } from './commands/trials';
import { addExchangeCommands } from './commands/exchange';
import { addWorksheetCommands } from './commands/worksheet';
import { EXIT, Refusal, Terminal } from './terminal';

const EXIT_CODES = `
Exit codes:
  0  fine
  1  there are error findings, a run failed, or a gate did not pass
  2  it could not be done; the message gives the cause and the next step`;

export async function runCli(args: string[]): Promise<number> {
  const program = new Command('tracebench')
    .description('Traces a contract through requirements to tests, and shows what is really proved.')
    .version(version)
    .option('-C <dir>', 'work in this folder instead of the current one')
    .option('--json', 'print one JSON value on stdout; progress goes to stderr')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: () => undefined })
    .addHelpText('after', EXIT_CODES)
    .exitOverride();

  const terminal = new Terminal(() => ({
    folder: program.opts<{ C?: string }>().C,
    json: args.includes('--json'),
  }));
  for (const add of [
    addProjectCommands,
    addTraceCommands,
    addCheckCommands,
    addGateCommands,
    addReportCommand,
    addAcceptanceCommands,
    addAuthoringCommands,
    addTrialCommands,
    addPackCommands,
    addSetupCommands,
    addExchangeCommands,
    addWorksheetCommands,
    addRunCommands,
    addIngestCommands,
    addProvingCommands,
    addMutationCommands,
    addJudgingCommands,
    addAuditCommands,
    addCompareCommands,
    addGuardsCommands,
    addImpactCommands,
    addCriteriaCommands,
    addLyceumCommands,
    addFlowCommands,
    addYokeCommands,
    addQueueCommands,
    addSpotCheckCommand,
    addQueryCommand,
    addNewCommand,
  ])
    add(program, terminal);

  try {
    await program.parseAsync(args, { from: 'user' });
    return terminal.exitCode;
  } catch (error) {
    if (error instanceof Refusal) terminal.refuse(error.failure);
    else if (!(error instanceof CommanderError)) throw error;
    else if (error.exitCode === 0) return EXIT.fine;
    else
      terminal.refuse({
        code: 'invalid-input',
        message: usageError(error),
        next: 'See "tracebench --help".',
      });
    return EXIT.couldNot;
  } finally {
    await terminal.close();
  }
}

const usageError = ({ code, message }: CommanderError) =>
  code === 'commander.help' ? 'A command is needed.' : message.replace(/^error: /, '');
