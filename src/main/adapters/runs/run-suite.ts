import { differing } from '../../core/collections';
import { summaryOf, type RunRecord } from '../../core/evidence/run';
import { isGreen } from '../../core/evidence/types';
import { Failure } from '../../core/failure';
import type { Check } from '../../core/model/node';
import { homeFolder } from '../home/home';
import { reviewOutputs } from '../judging/review-outputs';
import { newRecordId } from '../records/folder';
import { prepareLog, prepareOutputs, storeRun } from '../records/runs';
import { forgetStart, notingStart, type RunStart } from '../records/unfinished-runs';
import { environmentName } from '../runner/environment';
import { withShell } from '../runner/process';
import { repositoryStates } from '../workspace/cleanliness';
import { readProject } from '../workspace/project';
import type { Snapshot } from '../workspace/snapshot';
import { usable } from '../workspace/testing';
import type { Workspace } from '../workspace/workspace';
import { execute, type SuiteReport } from './execute';
import { followedResults } from './followed';
import { readOutcomes, resultsOf, unlessPassedOver, type Outcomes } from './outcomes';
import { runOwnCommands } from './own-commands';
import type { Selected } from './select-tests';

const MOST_CHANGES_NAMED = 20;

export interface Watched {
  signal: AbortSignal;
  onOutput: (text: string) => void;
}

function nothingRan(heldBack: Outcomes): Failure {
  const reasons = [...heldBack].map(([{ id }, { message = '' }]) => `${id}: ${message}`);
  return new Failure(
    'unsupported',
    `Nothing was run. ${reasons[0] ?? ''}`.trim(),
    'Run or sign off those first.',
  );
}

/** Runs the selected commands, binds their reports to the checks, and stores the run. Consent is the caller's job. */
export async function runSuite(
  workspace: Workspace,
  snapshot: Snapshot,
  selected: Selected,
  watched: Watched,
) {
  const startedAt = new Date();
  // The results belong to the files as they are now, so these are read before a command can change them.
  const start: RunStart = {
    id: newRecordId(startedAt),
    startedAt: startedAt.toISOString(),
    selection: selected.selection,
    environment: environmentName(selected.environment),
    testingSha256: usable(snapshot.testing).consent.testingSha256,
    codeFingerprint: snapshot.codeFingerprint(),
    productFingerprint: snapshot.productFingerprint(),
    repositories: await repositoryStates(snapshot, workspace.past),
  };
  return notingStart(workspace.records, { ...start, commands: commandsOf(selected) }, () =>
    runAndStore(workspace, snapshot, start, selected, watched),
  );
}

const commandsOf = ({ jobs, commanded = [] }: Selected) => [
  ...jobs.map(({ suite: { name, folder }, command }) => ({ name, folder, command })),
  ...commanded.flatMap(({ id, check: { command } }) =>
    command ? { name: id, folder: command.folder, command: command.text } : [],
  ),
];

async function runAndStore(
  workspace: Workspace,
  snapshot: Snapshot,
  start: RunStart,
  { selection, jobs, expected, environment, round, commanded = [], followed = [] }: Selected,
  { signal, onOutput }: Watched,
) {
  const { id } = start;
  const before = commanded.length > 0 && (await readProject(snapshot, workspace.records, workspace.past));
  const wasGreen = (check: Check) => before && isGreen(before.assessment.stateOf(check));
  const logFile = await prepareLog(workspace.records, id);
  const outputs = await prepareOutputs(workspace.records, id);

  const { value, ...transcript } = await withShell(
    { logFile, home: homeFolder(), onOutput },
    async (shell) => {
      const bench = { shell, root: workspace.root, environment, outputs, signal };
      const reports: SuiteReport[] = [];
      for (const job of jobs) {
        if (jobs.length > 1) shell.say(`# ${job.suite.name}`);
        reports.push(await execute(job, bench));
      }
      const read = readOutcomes(snapshot, reports, signal.aborted ? [] : expected);
      const outcomes = await reviewOutputs(snapshot, read.outcomes, { folder: outputs, shell, signal });
      const own = await runOwnCommands(snapshot.graph, commanded, wasGreen, bench);
      const parts = [...reports.map(({ part }) => part), ...own.parts];
      if (parts.length === 0) {
        await forgetStart(workspace.records, id);
        throw nothingRan(own.outcomes);
      }
      return {
        ...read,
        outcomes: new Map([...outcomes, ...own.outcomes]),
        parts,
        reports,
        cancelled: signal.aborted,
      };
    },
  );
  const after = await (await workspace.scan()).snapshot();

  const { parts, cancelled, untracedFailures, findings } = value;
  const { results, messages } = resultsOf(
    snapshot,
    selection === 'test' ? unlessPassedOver(snapshot, value.outcomes) : value.outcomes,
    value.untracedMessages,
  );
  const record: RunRecord = {
    ...start,
    ...summaryOf(parts),
    round,
    cancelled,
    ...transcript,
    changedDuringRun: differing(snapshot.code(), after.code()).slice(0, MOST_CHANGES_NAMED),
    parts,
    untracedFailures,
    followed: followedResults(followed, value.reports),
    results,
  };
  await storeRun(workspace.records, record, messages);
  return { record, messages, findings };
}
