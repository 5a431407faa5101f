import { InvalidArgumentError, type Command } from 'commander';
import { saveReport } from '../../api/save-report';
import type { SpotCheckDraw, SpotCheckStatus } from '../../api/views';
import { wholeNumber } from '../arguments';
import { misuse, valueOf, type Terminal } from '../terminal';
import { indented, nodeLine, style } from '../text/style';
import { oneLine } from '../text/run';

interface Options {
  seed?: number;
  size?: number;
  record?: boolean;
  by?: string;
  issue?: Issue[];
  status?: boolean;
  guidance?: string;
  close?: Issue[];
}

interface Issue {
  test: string;
  issue: string;
}

export function addSpotCheckCommand(program: Command, terminal: Terminal): void {
  program
    .command('spot-check')
    .description('draw the passing test cases that most need a look, or record what you found')
    .option('--seed <n>', 'draw the same sample again', wholeNumber(0, 0xffffffff))
    .option('--size <n>', 'how many to draw (default: 5, or the setting)', wholeNumber(1, 10_000))
    .option('--record', 'record that you have reviewed the sample of --seed')
    .option('--by <name>', 'who reviewed it (default: your git name)')
    .option('--issue <id=text>', 'what is wrong with one of its tests; repeat for several', collectIssue)
    .option('--status', 'say when the next is due, and follow up the findings')
    .option('--guidance <file>', 'write the patterns found, as Markdown for whoever generates tests')
    .option('--close <id=reason>', 'close the findings on a test', collectIssue)
    .action(async (options: Options) => {
      const workspace = await terminal.openWorkspace();
      for (const { test, issue: reason } of options.close ?? [])
        await terminal.call('spot-check.close', { test, reason, by: terminal.signer(options.by, workspace) });
      const status = await terminal.call('spot-check.status', {});
      if (options.guidance !== undefined)
        valueOf(await saveReport(terminal.path(options.guidance), status.guidance));
      if (options.status ?? options.guidance ?? options.close) {
        terminal.print(status, () => statusText(status));
        return;
      }
      const draw = await terminal.call('spot-check.draw', { seed: options.seed, size: options.size });
      if (options.record)
        await record(draw, { ...options, by: terminal.signer(options.by, workspace) }, terminal);
      else if (options.issue ?? options.by)
        throw misuse('--issue and --by belong to a record.', 'Add --record.');
      else terminal.print({ ...draw, unlinked: status.unlinked }, () => drawText(draw, status));
    });
}

async function record(
  { size, sample }: SpotCheckDraw,
  { seed, by, issue = [] }: Options & { by: string },
  terminal: Terminal,
) {
  if (seed === undefined) throw misuse('A record is of a sample that you have reviewed.', 'Give its --seed.');
  if (sample.length === 0)
    throw misuse('No test case passes, so there is no sample.', 'Run the suite first.');
  const keys = sample.map(({ key }) => key);
  const stray = issue.find(({ test }) => !keys.includes(test));
  if (stray) throw misuse(`${stray.test} is not in this sample.`, `Name one of ${keys.join(', ')}.`);

  const issuesOf = (key: string) => issue.filter(({ test }) => test === key).map((found) => found.issue);
  const reviews = keys.map((key) => ({ key, issue: issuesOf(key).join('; ') || undefined }));
  const recorded = await terminal.call('spot-check.record', { seed, size, by, reviews });
  terminal.print(recorded, () => [`Recorded in ${recorded.file}. Issues found: ${recorded.issues.length}.`]);
}

function collectIssue(text: string, earlier: Issue[] = []): Issue[] {
  const [, test, issue] = /^\s*([^=]*[^=\s])\s*=\s*(\S.*)$/s.exec(text) ?? [];
  if (!test || !issue) throw new InvalidArgumentError('Write it as TC-04="what is wrong".');
  return [...earlier, { test, issue }];
}

const statusText = ({ due, isDue, findings, patterns }: SpotCheckStatus): string[] => [
  due === undefined
    ? 'No spot-check is on record, so one is due.'
    : `The next spot-check ${isDue ? 'has been due since' : 'is due on'} ${due}.`,
  ...findings.map(
    ({ state, test, issue, why }) =>
      `${state.padEnd(8)}${oneLine(`${test}: ${issue}`)} ${style.dim(oneLine(why))}`,
  ),
  ...patterns.flatMap(({ label, count, escalated }) =>
    escalated
      ? style.yellow(`Found ${count} times: ${label}. Review the template that generates tests.`)
      : [],
  ),
];

function drawText(
  { seed, size, pool, sample, questions }: SpotCheckDraw,
  { unlinked }: SpotCheckStatus,
): string[] {
  if (sample.length === 0)
    return ['No test case passes yet, so there is nothing to spot-check. Run the suite first.'];
  return [
    style.bold(`${sample.length} of ${pool} passing test cases, drawn with seed ${seed}`),
    ...(unlinked > 0 ? [`Linked to nothing, and so never drawn: ${unlinked} more.`] : []),
    ...sample.flatMap(({ node, reason, hints }) => [
      `  ${nodeLine(node)}`,
      ...indented([reason, ...hints.map((hint) => `Hint: ${hint}`), node.file].join('\n'), 17),
    ]),
    '',
    style.bold('Ask of each'),
    ...questions.map(({ text }, at) => `  ${at + 1}. ${text}`),
    '',
    `Then: tracebench spot-check --seed ${seed} --size ${size} --record [--issue ID="what is wrong"]`,
  ];
}
