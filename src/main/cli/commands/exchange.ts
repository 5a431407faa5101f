import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Input } from '../../api/contract';
import { COLUMN_ROLES, EXPORT_FORMATS, IMPORT_KINDS } from '../../api/operations/exchange';
import { saveReport } from '../../api/save-report';
import { counted } from '../../api/phrasing';
import { wholeNumber } from '../arguments';
import { valueOf, type Terminal } from '../terminal';
import { importText } from '../text/exchange';
import { inert } from '../text/style';
import { formatOf } from './report';

type Given = Input<'import.apply'>;

interface ImportOptions extends Omit<Given, 'asNew' | 'columns'> {
  dryRun?: boolean;
  new?: boolean;
  column?: Given['columns'];
}

function addColumn(text: string, columns: Given['columns'] = {}): Given['columns'] {
  const at = text.lastIndexOf('=');
  const role = COLUMN_ROLES.find(
    (one) =>
      one ===
      text
        .slice(at + 1)
        .trim()
        .toLowerCase(),
  );
  if (at < 1 || !role)
    throw new InvalidArgumentError(`Write HEADER=ROLE, with one of ${COLUMN_ROLES.join(', ')}.`);
  return { ...columns, [text.slice(0, at).trim()]: role };
}

function addAmended(text: string, amends: NonNullable<Given['amends']> = []): Given['amends'] {
  const [, point, list = ''] = /^(?:([^=]+)=)?(.*)$/s.exec(text) ?? [];
  const clauses = list.split(',').map((clause) => clause.trim());
  if (clauses.includes('')) throw new InvalidArgumentError('Give the numbers of clauses, or "none".');
  return text === 'none'
    ? amends
    : [...amends, ...clauses.map((clause) => ({ point: point?.trim(), clause }))];
}

export function addExchangeCommands(program: Command, terminal: Terminal): void {
  program
    .command('import')
    .description(
      'bring in a contract or an amendment (DOCX, Markdown), or requirements (XLSX, CSV, ReqIF, ReqIFz, JSON)',
    )
    .argument('<file>')
    .option('--dry-run', 'show what would be read and changed, and write nothing')
    .addOption(new Option('--as <kind>', 'default: told from the file').choices(IMPORT_KINDS))
    .option('--into <id>', 'update this document (default: the one that shares most of its text)')
    .addOption(new Option('--new', 'update no document').conflicts('into'))
    .option('--sheet <name>', 'of a workbook')
    .option('--header-row <number>', 'of a table', wholeNumber(1, 1_000_000))
    .option(
      '--column <header=role>',
      `take a column for one of ${COLUMN_ROLES.join(', ')}; may be repeated`,
      addColumn,
    )
    .option(
      '--amends <clauses>',
      'what an amendment touches: 3.2,4.1 or POINT=3.2 or none; may be repeated',
      addAmended,
    )
    .option('--client <name>', 'who signed the amendment for the client')
    .option('--vendor <name>', 'who signed it for the vendor')
    .option('--date <day>', 'when it was signed, as 2026-05-14')
    .option('--contract <id>', 'the contract that it amends, if there are several')
    .action(async (file: string, { dryRun, new: asNew, column: columns, ...choices }: ImportOptions) => {
      await terminal.openWorkspace();
      const given = { ...choices, asNew, columns, path: terminal.path(file) };
      const view = await terminal.call(dryRun ? 'import.preview' : 'import.apply', given);
      terminal.print(view, () => importText(view));
    });

  program
    .command('export')
    .description('write every clause, requirement and test with its links, for another tool')
    .requiredOption('--out <file>', `its extension picks the format: ${EXPORT_FORMATS.join(', ')}`)
    .action(async ({ out }: { out: string }) => {
      const file = terminal.path(out);
      const format = formatOf(file, EXPORT_FORMATS);
      await terminal.openWorkspace();
      const { base64, items, links } = await terminal.call('export.render', { format, file });
      valueOf(await saveReport(file, Buffer.from(base64, 'base64')));
      terminal.print({ file, items, links }, () => [
        `Wrote ${counted(items, 'item')} and ${counted(links, 'link')} to ${inert(file)}.`,
      ]);
    });
}
