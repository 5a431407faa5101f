import { counted, listed } from '../../api/phrasing';
import type { PartOutcome, Result, RunDetail, RunOutcome, RunReport, RunView } from '../../api/views';
import { findingLine, indented, inert, style } from './style';

const MOST_LISTED = 30;

type Look = [words: string, colour: (text: string) => string];

export const OUTCOMES: Record<RunOutcome | PartOutcome, Look> = {
  passed: ['passed', style.green],
  failed: ['failed', style.red],
  'timed-out': ['timed out', style.red],
  stopped: ['stopped', style.red],
  cancelled: ['cancelled', style.yellow],
  interrupted: ['interrupted', style.yellow],
  'not-run': ['not run', style.yellow],
  'partly-run': ['partly run', style.yellow],
  unconfirmed: ['unconfirmed', style.yellow],
  'no-report': ['no report', style.yellow],
};

export function outcomeText(outcome: RunOutcome | PartOutcome): string {
  const [words, colour] = OUTCOMES[outcome];
  return colour(words.padEnd(11));
}

export const resultText = (result: Result, width = 7): string =>
  (result === 'fail' ? style.red : result === 'pass' ? style.dim : style.yellow)(result.padEnd(width));

export const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;

/** Another's text, kept to the line that it is put on. */
export const oneLine = (text: string): string => inert(text).replace(/\s+/g, ' ');

export function countsText({ counts, untracedFailures, suiteLevel }: RunView): string {
  const traced = Object.entries(counts).map(([result, count]) => `${count} ${result}`);
  const parts = [
    traced.length > 0 && `${traced.join(', ')}${suiteLevel ? ' (suite-level)' : ''}`,
    untracedFailures.length > 0 && counted(untracedFailures.length, 'untraced failure'),
  ];
  return parts.filter(Boolean).join(', ') || 'no results for any check';
}

/** `place` is what a suggested command needs to reach the project, such as ` -C shop`. */
export function runText(report: RunReport, place: string): string[] {
  const { run, logTail, findings, bookkeeping, gate } = report;
  return [
    ...(logTail ? [style.dim('The end of the log:'), ...indented(logTail, 2)] : []),
    '',
    ...troubleText(report),
    ...findings.map(findingLine),
    ...(run.parts.length > 1 ? partsText(run) : []),
    ...verdictText(report, place),
    ...(gate ? gateText(gate) : []),
    ...(bookkeeping ? bookkeepingText(bookkeeping) : []),
  ];
}

/** What did not pass. A result that only repeats what its whole suite did is left to the summary. */
export function troubleText({ run, results }: RunDetail): string[] {
  const troubled = results.filter(
    ({ result, suiteLevel }) =>
      result !== 'pass' && result !== 'not-run' && !(suiteLevel && result === 'fail'),
  );
  const entries = troubled
    .sort((a, b) => Number(b.result === 'fail') - Number(a.result === 'fail'))
    .map(({ key, title, result, message = '' }) => [
      `${resultText(result)} ${style.bold(oneLine(key))}  ${oneLine(title)}`,
      ...indented(message, 8).filter(Boolean).slice(0, 1).map(style.dim),
    ]);
  const untraced = run.untracedFailures.map((name) => [
    `${resultText('fail')} ${oneLine(name)}  ${style.dim('(no check points at it)')}`,
  ]);
  return [entries, untraced].flatMap((list) => [
    ...list.slice(0, MOST_LISTED).flat(),
    ...(list.length > MOST_LISTED ? [`… and ${list.length - MOST_LISTED} more; --json lists all.`] : []),
  ]);
}

export function partsText({ parts }: RunView): string[] {
  const width = Math.max(...parts.map(({ name }) => oneLine(name).length));
  return parts.map(({ name, outcome, exitCode, durationMs, notRun, suiteLevel }) => {
    const facts =
      notRun ?? `exit code ${exitCode ?? 'none'}, ${seconds(durationMs)}${suiteLevel ? ', suite-level' : ''}`;
    return `${outcomeText(outcome)} ${style.bold(oneLine(name).padEnd(width))}  ${style.dim(oneLine(facts))}`;
  });
}

export function verdictText(
  { run, failures, logFile, gate }: RunDetail & Pick<RunReport, 'gate'>,
  place: string,
): string[] {
  const [, colour] = OUTCOMES[run.outcome];
  const fresh = failures.filter(({ isNew }) => isNew).map(({ key }) => oneLine(key));
  const offer = `To draft a bug note${fresh.length > 1 ? ' for each' : ''}: tracebench${place} runs note ${run.shortId}`;
  const ended = `${colour(style.bold(ending(run)))} after ${seconds(run.durationMs)}: ${countsText(run)}.`;
  // A repro is meant to fail, and to run one test.
  if (gate?.gate === 'repro' && run.selection === 'test') return [ended];
  return [
    ended,
    run.suiteLevel &&
      'Suite-level: only an exit code speaks for those tests. Set "reports" in TESTING.md for a result of each.',
    run.gateEvidence ? 'It is gate evidence.' : `It is not gate evidence. ${oneLine(run.reasons.join(' '))}`,
    logFile !== undefined && `Log: ${inert(logFile)}`,
    fresh.length > 0 && `${counted(fresh.length, 'new failure')}: ${listed(fresh)}.\n${offer}`,
    fresh.length === 0 && failures.length > 0 && 'No failure is new.',
  ].filter((line) => typeof line === 'string');
}

const gateText = ({ unit, gate, cleared, reasons }: NonNullable<RunReport['gate']>): string[] => [
  (cleared ? style.green : style.yellow)(
    `The ${gate} gate of ${oneLine(unit)} is ${cleared ? '' : 'not '}cleared.`,
  ),
  ...reasons.flatMap((reason) => indented(reason, 2)),
];

function bookkeepingText({ files, commits, refusal }: NonNullable<RunReport['bookkeeping']>): string[] {
  const ids = commits.map((commit) => commit.slice(0, 7)).join(' and ');
  const committed = ids
    ? [`The runner committed ${files.length} ${files.length === 1 ? 'file' : 'files'} in ${ids}.`]
    : [];
  if (!refusal) return ids ? committed : ['There was nothing to commit.'];
  return [
    ...committed,
    `${style.yellow(ids ? 'The rest was not committed.' : 'Nothing was committed.')} ${inert(refusal)}`,
  ];
}

function ending({ outcome, exitCode }: RunView): string {
  return {
    passed: 'The run passed',
    failed: exitCode ? `The run failed (exit code ${exitCode})` : 'The run failed',
    unconfirmed: 'The run shows no failure, but is unconfirmed',
    'timed-out': 'The run timed out',
    cancelled: 'The run was cancelled',
    interrupted: 'The run was interrupted',
    'not-run': 'The tests were not run. It stopped',
    'partly-run': 'Some suites were not run. The rest passed',
  }[outcome];
}
