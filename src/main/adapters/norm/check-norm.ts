/** Runs an edited test against code on which it was green. Consent is the caller's job. */
import { Failure } from '../../core/failure';
import type { Check } from '../../core/model/node';
import type { NormRecord } from '../../core/norm/record';
import { isOwnFailure, type Ending } from '../../core/proving/ending';
import { isEmptyTest } from '../../core/testing/test-body';
import { homeFolder } from '../home/home';
import { givenStart, inquiryInto, subjectOf } from '../proving/find-commit';
import { revisionOf, type Revision } from '../proving/revision';
import { findTestSide, readTodaysTest } from '../proving/todays-test';
import { trialFacts } from '../proving/trial-facts';
import { jobsFor, withTrials, type Trial, type TrialPlan, type Trials } from '../proving/trials';
import { newRecordId, type RecordsFolder } from '../records/folder';
import { prepareLog } from '../records/runs';
import { withShell, type Shell } from '../runner/process';
import type { Watched } from '../runs/run-suite';
import type { Past } from '../workspace/past';
import type { Project } from '../workspace/project';
import { readSnapshot } from '../workspace/snapshot';
import { editedParts } from './edited-parts';
import { momentOf, type Green } from './last-green';
import { storeNormCheck } from './norm-records';

export interface NormPlan extends TrialPlan, Pick<NormRecord, 'green' | 'edited' | 'command'> {
  revision: Revision;
  /** Runs have seen it both pass and fail on today's code. */
  isFlaky: boolean;
}

/** The commit that names a moment: that of the first repository with code in it. */
export async function describeGreen({ isCode }: Project, { by, moment }: Green) {
  const codeIn = (files: string[]) => files.filter(isCode).length;
  const [first] = [...moment].sort(([a], [b]) => codeIn(b.place.files) - codeIn(a.place.files));
  if (!first) throw new Error('A green has no commit.');
  const [{ repository }, commit] = first;
  return { by, commit, subject: subjectOf(await repository.commit(commit)) };
}

export async function givenGreen(project: Project, past: Past, check: Check, at: string): Promise<Green> {
  const inquiry = await inquiryInto(project, past, check, await findTestSide(project, check));
  const { line, candidates } = await givenStart(inquiry, at);
  return { by: 'given', moment: momentOf(inquiry.lines, line, await line.repository.commit(candidates[0])) };
}

/** Settles all that can be refused before anything is run. */
export async function planNormCheck(
  project: Project,
  past: Past,
  check: Check,
  { green, environment }: { green: Green; environment?: string },
): Promise<NormPlan> {
  const { layout, source } = project;
  const jobs = jobsFor(project, check);
  const command = jobs.map((job) => job.command).join('; ');
  const test = await readTodaysTest(project, await findTestSide(project, check), command);
  const named = await describeGreen(project, green);

  const moment = [...green.moment];
  const commits = new Map(moment.map(([{ place }, commit]) => [place, commit]));
  const then = await readSnapshot(layout, await past.source(layout, commits));
  const namesakes = then.graph.checks.filter(({ id }) => id === check.id);
  const old = namesakes.find(({ key }) => key === check.key) ?? namesakes[0];
  const code = old && then.testCodeOf(old);
  if (!code || (test.code.span && code.name === test.code.name && !code.span))
    throw new Failure(
      'not-found',
      `${named.commit.slice(0, 7)} does not have ${check.id} and its code, so it was not green there.`,
      'Give a commit on which it passed.',
    );

  const revision = await revisionOf(
    layout.root,
    moment.map(([line, head]) => ({ ...line, head })),
  );
  return {
    snapshot: project,
    check,
    test,
    jobs,
    environment,
    command,
    revision,
    green: { ...named, repositories: revision.repositories },
    edited: await editedParts({ code, source: then.source }, { test, source }),
    isFlaky: project.assessment.evidenceOf(check).state === 'flaky',
  };
}

export async function checkNorm(records: RecordsFolder, plan: NormPlan, { signal, onOutput }: Watched) {
  const { test, green, edited } = plan;
  const startedAt = new Date();
  const id = newRecordId(startedAt);
  const transcript = { logFile: await prepareLog(records, id), home: homeFolder(), onOutput };
  const { value, ...logged } = await withShell(transcript, (shell) =>
    withTrials(plan, { shell, signal }, async (trials) => ({
      ...(await tryOnGreen(plan, trials, shell)),
      notes: [...trials.notes],
    })),
  );
  const record: NormRecord = {
    id,
    startedAt: startedAt.toISOString(),
    ...trialFacts(plan),
    green,
    edited,
    ...logged,
    ending: value.ending,
    empty: isEmptyTest(test.code),
    control: value.control,
    notes: value.notes,
  };
  await storeNormCheck(records, record, value.output);
  return record;
}

async function tryOnGreen(
  { check, green, revision, isFlaky }: NormPlan,
  trials: Trials,
  shell: Shell,
): Promise<Trial & { control?: Ending }> {
  const old = green.commit.slice(0, 7);
  const isVerdict = ({ ending }: Trial) => ending === 'passed' || isOwnFailure(ending);
  shell.say(`# Today's ${check.id} on ${old}: ${green.subject}`);
  const first = await trials.run(revision);
  if (!isVerdict(first)) return first;

  shell.say('# Once more, since a flake decides nothing');
  const second = await trials.run(revision);
  if (!isVerdict(second)) return second;
  if (isFlaky || isOwnFailure(first.ending) !== isOwnFailure(second.ending))
    return { ending: 'flaky', output: first.output ?? second.output };
  if (second.ending === 'passed') return second;

  shell.say(`# ${check.id} as ${old} has it, to see that the edit is the cause`);
  return { ...second, control: (await trials.runAsCommitted(revision)).ending };
}
