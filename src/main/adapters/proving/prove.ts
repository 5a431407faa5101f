import type { Check } from '../../core/model/node';
import { listed } from '../../core/phrases';
import { isOwnFailure } from '../../core/proving/ending';
import type { ReplayRecord, Side } from '../../core/proving/replay';
import { stepBack, stepForward } from '../../core/proving/search';
import { homeFolder } from '../home/home';
import { newRecordId } from '../records/folder';
import { prepareLog } from '../records/runs';
import { withShell, type Shell } from '../runner/process';
import type { Watched } from '../runs/run-suite';
import type { Project } from '../workspace/project';
import type { Workspace } from '../workspace/workspace';
import { askForCommit, findStart, givenStart, inquiryInto, subjectOf, type Start } from './find-commit';
import { storeReplay } from './replay-records';
import { revisionOf, type Line, type Revision } from './revision';
import { findTestSide, readTodaysTest } from './todays-test';
import { trialFacts } from './trial-facts';
import { jobsFor, withTrials, type Trial, type TrialPlan, type Trials } from './trials';

const SETTINGS = /(?:^|\/)(?:TESTING\.md|tracebench\.yaml|\.gitignore)$/;

export interface ReplayPlan extends TrialPlan {
  start: Start;
  lines: Line[];
  command: string;
  /** Runs have seen it both pass and fail on today's code. */
  isFlaky: boolean;
}

type Tried = Trial & { revision: Revision; side: Omit<Side, 'ending'> };

/** Settles all that can be refused before anything is run. */
export async function planReplay(
  { past }: Workspace,
  project: Project,
  check: Check,
  { at, environment }: { at?: string; environment?: string },
): Promise<ReplayPlan> {
  const side = await findTestSide(project, check);
  const inquiry = await inquiryInto(project, past, check, side);
  const start = at === undefined ? await findStart(inquiry) : await givenStart(inquiry, at);
  if (!start) throw askForCommit(inquiry);

  const jobs = jobsFor(project, check);
  const command = jobs.map((job) => job.command).join('; ');
  const test = await readTodaysTest(project, side, command);
  const isFlaky = project.assessment.evidenceOf(check).state === 'flaky';
  return { snapshot: project, check, test, jobs, environment, start, lines: inquiry.lines, command, isFlaky };
}

/** Runs today's test on the old commit and on HEAD, and stores the replay. Consent is the caller's job. */
export async function prove({ records }: Workspace, plan: ReplayPlan, { signal, onOutput }: Watched) {
  const startedAt = new Date();
  const id = newRecordId(startedAt);
  const uncommitted = await uncommittedNotes(plan);

  const transcript = { logFile: await prepareLog(records, id), home: homeFolder(), onOutput };
  const { value, ...logged } = await withShell(transcript, (shell) =>
    withTrials(plan, { shell, signal }, (trials) => bothSides(plan, trials, shell)),
  );
  const { before, head, notes } = value;
  const sideOf = ({ side, ending, suiteLevel }: Tried): Side => ({ ...side, ending, suiteLevel });
  const record: ReplayRecord = {
    id,
    startedAt: startedAt.toISOString(),
    ...trialFacts(plan),
    ...logged,
    found: plan.start.found,
    before: sideOf(before),
    head: sideOf(head),
    notes: [...uncommitted, ...notes],
  };
  await storeReplay(records, record, { before: before.output, head: head.output });
  return record;
}

async function bothSides(plan: ReplayPlan, trials: Trials, shell: Shell) {
  const { snapshot, start, lines, isFlaky } = plan;
  const { line, candidates, found } = start;
  async function attempt(old?: string): Promise<Tried> {
    const commit = old ?? line.head;
    const subject = subjectOf(await line.repository.commit(commit));
    shell.say(`# Replay on ${old ? commit.slice(0, 7) : 'HEAD'}: ${subject}`);
    const revision = await revisionOf(snapshot.layout.root, lines, old ? { line, commit } : undefined);
    const side = { commit, subject, repositories: revision.repositories };
    return { ...(await trials.run(revision)), revision, side };
  }

  let before = await (found.by === 'records' ? stepBack : stepForward)(candidates, attempt);
  if (isOwnFailure(before.ending)) {
    shell.say(`# Once more on ${before.side.commit.slice(0, 7)}, since a flake is not red`);
    const again = await trials.run(before.revision);
    before = again.ending === 'passed' ? { ...before, ending: 'flaky' } : { ...before, ...again };
  }
  const head = await attempt();
  const isLuck = isFlaky || (head.ending === 'passed' && sameCode(plan, before.revision, head.revision));
  if (isLuck && isOwnFailure(before.ending)) before = { ...before, ending: 'flaky' };
  return { before, head, notes: trials.notes };
}

function sameCode({ snapshot, test }: ReplayPlan, a: Revision, b: Revision): boolean {
  const idOf = ({ tree }: Revision, path: string) => {
    const file = tree.get(path);
    return file && 'oid' in file && file.kind + file.oid;
  };
  const isBeside = (path: string) => !snapshot.isCode(path) || test.holds(path) || SETTINGS.test(path);
  const paths = [...a.tree.keys(), ...b.tree.keys()];
  return paths.every((path) => isBeside(path) || idOf(a, path) === idOf(b, path));
}

async function uncommittedNotes({ snapshot, test, lines }: ReplayPlan): Promise<string[]> {
  const changed = (await Promise.all(lines.map(({ place }) => snapshot.source.uncommitted(place)))).flat();
  const tests = changed.filter((path) => snapshot.isCode(path) && test.files.has(path));
  const code = changed.filter((path) => snapshot.isCode(path) && !test.holds(path));
  return [
    tests.length > 0 && `The test was run as it is on disk, with uncommitted changes to ${listed(tests)}.`,
    code.length > 0 && `Uncommitted changes to ${listed(code)} were not in either checkout.`,
  ].filter((note) => typeof note === 'string');
}
