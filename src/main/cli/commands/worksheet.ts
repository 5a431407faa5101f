import type { Command } from 'commander';
import type { Linked } from '../../api/operations/worksheet';
import { counted } from '../../api/phrasing';
import type { Terminal } from '../terminal';
import { inert } from '../text/style';
import { worksheetText } from '../text/worksheet';
import { BY } from './acceptance';

interface Signed {
  by?: string;
  negative?: boolean;
}

const CLAIMS = ['<clause...>', 'clauses or requirements, by id or number'] as const;
const NEGATIVE = ['--negative', 'it checks that something is refused'] as const;
const LINKS = ['<id...>', 'a mapped check, or a clause for all of its links'] as const;

export function addWorksheetCommands(program: Command, terminal: Terminal): void {
  const signer = async (by?: string) => terminal.signer(by, await terminal.openWorkspace());
  const say = (linked: Linked, next: string) =>
    terminal.print(linked, () => [inert(`Mapped "${linked.title}" to ${linked.claims.join(', ')}. ${next}`)]);

  const worksheet = program
    .command('worksheet')
    .description('map tests and manual trials to clauses and requirements');
  worksheet
    .command('list', { isDefault: true })
    .description('list each with its tests, and suggest tests for those that have none')
    .option('--open', 'only those that still need a decision')
    .action(async ({ open }: { open?: boolean }) => {
      await terminal.openWorkspace();
      const all = (await terminal.call('worksheet.get', {})).rows;
      const suggested = new Map(
        (await terminal.call('worksheet.suggest-all', {})).claims.map((one) => [one.key, one.suggestions]),
      );
      const rows = all
        .filter(({ progress }) => !open || progress === 'open' || progress === 'review')
        .map((row) => ({ ...row, suggestions: suggested.get(row.key) ?? [] }));
      terminal.print({ rows }, () => worksheetText(rows, all));
    });

  worksheet
    .command('link')
    .description('link a test, in your name')
    .argument(...CLAIMS)
    .requiredOption('--test <test>', 'FILE::NAME, or words that only one test has in its name')
    .option(...NEGATIVE)
    .option(...BY)
    .action(async (claims: string[], { by, ...given }: Signed & { test: string }) =>
      say(
        await terminal.call('worksheet.link', { claims, ...given, by: await signer(by) }),
        'Run the suite to see what it proves.',
      ),
    );

  worksheet
    .command('trial')
    .description('write a trial that a person performs')
    .argument(...CLAIMS)
    .requiredOption('--title <text>')
    .requiredOption('--expected <text>', 'what must be seen for it to pass')
    .option('--steps <text>')
    .option(...NEGATIVE)
    .option(...BY)
    .action(
      async (
        claims: string[],
        { by, ...given }: Signed & { title: string; expected: string; steps?: string },
      ) =>
        say(
          await terminal.call('worksheet.trial', { claims, ...given, by: await signer(by) }),
          '"tracebench sign-off" records its result.',
        ),
    );

  worksheet
    .command('skip')
    .description('mark any number as having nothing to test')
    .argument(...CLAIMS)
    .requiredOption('--reason <text>', 'why; the report prints it')
    .option('--withdraw', 'take the marks back')
    .option(...BY)
    .action(async (ids: string[], { by, ...given }: Signed & { reason: string; withdraw?: boolean }) => {
      const done = await terminal.call('worksheet.nothing-to-test', { ids, ...given, by: await signer(by) });
      terminal.print(done, () => [
        `${given.withdraw ? 'Took back' : 'Recorded'} ${counted(done.clauses.length, 'mark')}.`,
      ]);
    });

  for (const [name, description, withdraw] of [
    ['confirm', 'say that a link still fits after its clause has changed', false],
    ['unlink', 'remove a link or a manual trial', true],
  ] as const)
    worksheet
      .command(name)
      .description(description)
      .argument(...LINKS)
      .option(...BY)
      .action(async (ids: string[], { by }: Signed) => {
        const done = await terminal.call('worksheet.revise', { ids, withdraw, by: await signer(by) });
        terminal.print(done, () =>
          done.titles.map((title) => inert(`${withdraw ? 'Removed' : 'Confirmed'} "${title}".`)),
        );
      });
}
