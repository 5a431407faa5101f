import { counted, groupBy } from '../../api/phrasing';
import type { Change, FlakyTest, RunComparison, RunDetail, RunView, VoidEffect } from '../../api/views';
import { countsText, oneLine, outcomeText, partsText, seconds, troubleText, verdictText } from './run';
import { indented, style } from './style';

const MOST_LISTED = 30;

const CHANGES: Record<Change, string> = {
  'newly-failing': 'Newly failing',
  'still-failing': 'Still failing',
  flaky: 'Flaky: another result on the same code',
  vanished: 'Vanished',
  slower: 'Much slower',
  fixed: 'Fixed',
  appeared: 'Appeared',
};

const when = (startedAt: string) => `${startedAt.slice(0, 16).replace('T', ' ')}Z`;

const some = (lines: string[]) =>
  lines.length > MOST_LISTED
    ? [...lines.slice(0, MOST_LISTED), `  … and ${lines.length - MOST_LISTED} more; --json lists all.`]
    : lines;

export function runLine(run: RunView): string {
  const { shortId, startedAt, commit, repositories, basis, environment, title } = run;
  const dirty = commit !== null && repositories.some(({ clean }) => !clean) ? '+' : '';
  return [
    style.bold(shortId),
    when(startedAt),
    run.voided ? style.dim('voided'.padEnd(11)) : outcomeText(run.outcome),
    oneLine(`${commit?.slice(0, 7) ?? '-'}${dirty}`).padEnd(8),
    `${oneLine(title)}: ${countsText(run)}`,
    style.dim(`(${basis}, ${oneLine(environment)}${run.gateEvidence ? ', gate evidence' : ''})`),
  ].join('  ');
}

export function historyText(runs: RunView[], total: number): string[] {
  if (total === 0) return ['No run is on record. Start one with "tracebench run".'];
  return [
    ...runs.flatMap((run) => [
      runLine(run),
      ...run.reasons
        .slice(0, 1)
        .map((reason) => style.dim(`${' '.repeat(10)}Not gate evidence. ${oneLine(reason)}`)),
    ]),
    ...(total > runs.length ? [`… and ${total - runs.length} older; raise --limit to see them.`] : []),
  ];
}

export function detailText(detail: RunDetail, place: string): string[] {
  const { run } = detail;
  const fact = (name: string, value: string) => `${style.dim(name.padEnd(12))}${oneLine(value)}`;
  return [
    style.bold(`Run ${run.id}: ${oneLine(run.title)}`),
    fact('Started', when(run.startedAt)),
    fact('Basis', run.url ? `${run.basis}, from ${run.url}` : run.basis),
    fact('Environment', run.environment),
    ...run.repositories.map(({ path, commit, clean }) => {
      const state = commit === null ? 'none' : `${commit}, ${clean ? 'clean' : 'with uncommitted changes'}`;
      return fact('Commit', run.repositories.length > 1 ? `${path}: ${state}` : state);
    }),
    ...(detail.codeChanged ? [fact('Stale', 'The code has changed since.')] : []),
    ...(run.outputSha256 ? [fact('Output', `sha256 ${run.outputSha256}`)] : []),
    '',
    ...partsText(run).flatMap((line, at) => [line, ...indented(run.parts[at]?.command ?? '', 12)]),
    '',
    ...troubleText(detail),
    ...verdictText(detail, place),
  ];
}

export function comparisonText({ from, to, differences, unchanged, caveats }: RunComparison): string[] {
  const line = ({ change, key, title, untraced, before, after }: RunComparison['differences'][number]) => {
    const sides = [before, after].map((side) =>
      change === 'slower' ? seconds(side?.durationMs ?? 0) : (side?.result ?? 'not reported'),
    );
    const about = untraced ? '(no check points at it)' : oneLine(title);
    return `  ${style.bold(oneLine(key))}  ${about}  ${style.dim(sides.join(' → '))}`;
  };
  return [
    `From  ${runLine(from)}`,
    `To    ${runLine(to)}`,
    ...caveats.map((caveat) => style.yellow(oneLine(caveat))),
    '',
    ...[...groupBy(differences, ({ change }) => change)].flatMap(([change, tests]) => [
      style.bold(`${CHANGES[change]} (${tests.length})`),
      ...some(tests.map(line)),
    ]),
    `${differences.length === 0 ? 'Nothing differs. ' : ''}${counted(unchanged, 'check')} passed in both, unchanged.`,
  ];
}

export function flakyText(tests: FlakyTest[]): string[] {
  if (tests.length === 0) return ['No test has both passed and failed on the same code.'];
  const marks: Partial<Record<string, string>> = { pass: '✓', fail: style.red('✗'), flaky: style.red('≈') };
  return tests.flatMap(({ key, title, untraced, current, counts, record }) => {
    const tally = Object.entries(counts).map(([result, count]) => `${count} ${result}`);
    const latest = record.findLast(({ result, contradictory }) => contradictory && result !== 'pass');
    return [
      `${current ? style.red('flaky now') : style.dim('was flaky')}  ${style.bold(oneLine(key))}  ${untraced ? '(no check points at it)' : oneLine(title)}`,
      `${' '.repeat(11)}${record.map(({ result }) => marks[result]).join('')}  ${tally.join(', ')}${latest ? `; last in run ${latest.shortId}` : ''}`,
    ];
  });
}

export function effectText({ changes, delivery }: VoidEffect): string[] {
  const answers = { pass: 'yes', fail: 'no', unknown: 'not known' };
  const lines = [
    ...some(changes.map(({ key, before, after }) => `  ${style.bold(oneLine(key))}  ${before} → ${after}`)),
    ...(delivery.before === delivery.after
      ? []
      : [`  ${style.bold('Can we deliver?')}  ${answers[delivery.before]} → ${answers[delivery.after]}`]),
  ];
  return lines.length > 0 ? lines : ['  No state changes.'];
}
