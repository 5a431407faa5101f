import { Option, type Command } from 'commander';
import type { ImportView } from '../../api/operations/exchange';
import type { DraftView, RunReport } from '../../api/views';
import { misuse, Refusal, type Terminal } from '../terminal';
import { importText } from '../text/exchange';
import { foundLines, nextLines } from '../text/guide';
import { runText } from '../text/run';
import { draftLines } from '../text/setup';
import { exitCodeOf } from './run';
import { placeOf } from './runs';

interface Options {
  dryRun?: boolean;
  in?: string;
  import?: string[];
  ids?: string[];
  files?: string[];
  commit?: boolean;
  run?: boolean;
}

const repeated = (value: string, before: string[] = []) => [...before, value];
const writing = (flags: string, description: string) => new Option(flags, description).conflicts('dryRun');

export function addInitCommand(program: Command, terminal: Terminal): void {
  program
    .command('init')
    .description('find the requirements and the tests that are here, and draft TESTING.md')
    .option('--dry-run', 'show the draft, and write nothing')
    .addOption(
      writing('--in <folder>', 'keep everything in this separate folder, and leave the repository untouched'),
    )
    .option('--import <file>', 'import a contract or requirements; may be repeated', repeated)
    .addOption(
      writing('--ids <pattern>', 'read the ids like REQ-# from Markdown; may be repeated').argParser(
        repeated,
      ),
    )
    .option(
      '--files <glob>',
      'the Markdown for --ids (default: where they were found); may be repeated',
      repeated,
    )
    .addOption(writing('--commit', 'commit what was set up, so that the results count'))
    .addOption(writing('--run', 'allow the commands that were just drafted, and run them'))
    .action((options: Options) => init(terminal, options));
}

async function init(terminal: Terminal, options: Options): Promise<void> {
  const { dryRun, ids, files } = options;
  if (files && !ids) throw misuse('--files says where to look for --ids.', 'Give --ids too.');
  let { path: folder } = await terminal.openWorkspace();
  const paths = (options.import ?? []).map((file) => terminal.path(file));
  // A file that cannot be imported stops it before anything is written.
  const imports: ImportView[] = [];
  for (const path of paths) imports.push(await terminal.call('import.preview', { path }));
  if (options.in !== undefined)
    folder = (await terminal.call('guide.keep-apart', { path: terminal.path(options.in), remember: false }))
      .path;
  if (!dryRun)
    for (const [at, path] of paths.entries()) imports[at] = await terminal.call('import.apply', { path });
  if (ids) await terminal.call('guide.read-ids', { ids, files: files ?? (await filesWith(ids, terminal)) });

  const imported = imports.flatMap((view) => [...importText(view), '']);
  const draft = await draftOf(terminal, dryRun, imported);
  const { toCommit } = await terminal.call('guide.get', {});
  if (options.commit && toCommit.length > 0)
    await terminal.call('changes.commit', { files: toCommit, message: 'Set up Tracebench' });
  const run = options.run ? await runSuite(terminal, draft) : undefined;

  const survey = await terminal.call('guide.get', {});
  terminal.print({ ...draft, folder, imports, survey, run }, () => [
    ...imported,
    ...foundLines(survey),
    ...draftLines(draft, run === undefined),
    ...(run ? runText(run, placeOf(terminal)) : []),
    ...nextLines(survey, options.in === undefined ? undefined : folder),
  ]);
  if (run) terminal.exitCode = exitCodeOf(run);
}

async function filesWith(ids: string[], terminal: Terminal): Promise<string[]> {
  const { patterns } = await terminal.call('guide.get', {});
  const files = patterns.flatMap((one) => (one.ids.some((id) => ids.includes(id)) ? one.files : []));
  if (files.length > 0) return [...new Set(files)];
  throw misuse(`No Markdown was found with ids like ${ids.join(', ')}.`, 'Name it with --files.');
}

/** What was found and imported is told even when no suite can be drafted. */
async function draftOf(
  terminal: Terminal,
  dryRun: boolean | undefined,
  imported: string[],
): Promise<DraftView> {
  try {
    return await terminal.call(dryRun ? 'testing.draft' : 'testing.init', {});
  } catch (error) {
    if (error instanceof Refusal)
      for (const line of [...imported, ...foundLines(await terminal.call('guide.get', {}))])
        terminal.progress(`${line}\n`);
    throw error;
  }
}

/** Only our own draft is allowed unseen. Commands that came with the repository need `approve testing`. */
async function runSuite(terminal: Terminal, { files }: DraftView): Promise<RunReport> {
  const testing = await terminal.call('testing.get', {});
  const isOurs =
    testing.tools.length === 0 && testing.files.every((file) => files.some(({ path }) => path === file));
  if (testing.sha256 && isOurs) await terminal.call('testing.approve', { sha256: testing.sha256 });
  return terminal.execute('suite.run', {});
}
