import { refuseOutdatedProgramme } from '../../core/acceptance/programme';
import { roundOf, START, type Round, type RoundRecord } from '../../core/acceptance/rounds';
import { differing } from '../../core/collections';
import { Failure } from '../../core/failure';
import { listed } from '../../core/phrases';
import { rounds } from '../records/acceptance';
import { newRecordId } from '../records/folder';
import { repositoryStates } from '../workspace/cleanliness';
import type { Project } from '../workspace/project';
import type { Workspace } from '../workspace/workspace';
import { readStanding } from './read-standing';

const programmeOf = ({ graph }: Project) =>
  graph.checks.filter(({ live, role }) => live && role === 'acceptance-test');

/** Oldest first, each with its results. */
export const roundsOf = ({ acceptance, runs }: Project): Round[] =>
  acceptance.rounds.map((round) => roundOf(round, runs, acceptance.sheets));

export async function startRound(
  workspace: Workspace,
  project: Project,
  { name, build, by }: { name: string; build?: string; by: string },
) {
  const programme = programmeOf(project);
  if (programme.length === 0)
    throw new Failure(
      'not-found',
      'There are no acceptance tests to try.',
      'Generate them under Acceptance → Authoring, or with "tracebench at generate".',
    );
  refuseOutdatedProgramme(project.graph);
  if (project.acceptance.rounds.some((round) => round.name.toLowerCase() === name.toLowerCase()))
    throw new Failure('already-exists', `There is a round "${name}" already.`, 'Give this one another name.');

  const repositories = await repositoryStates(project, workspace.past);
  const codeFingerprint = project.codeFingerprint();
  // A commit of records alone makes no new build.
  const unchanged = project.acceptance.rounds.findLast((round) => round.codeFingerprint === codeFingerprint);
  const presented =
    build ?? unchanged?.build ?? repositories.flatMap(({ commit }) => commit?.slice(0, 7) ?? []).join('+');
  if (!presented)
    throw new Failure('invalid-input', 'There is no commit to name the build after.', 'Name the build.');
  const { standing } = await readStanding(workspace, project);
  const clauses = standing.documents.flatMap((document) => document.clauses);
  const barsOf = new Map(standing.trials.map(({ key, bars }) => [key, bars]));
  const tests = programme.map((test) => ({
    ...{ key: test.key, id: test.id, title: test.title, fingerprint: project.ownFingerprint(test) },
    // A draft may be promoted during the round, since it must have run for that.
    bars: barsOf.get(test.key)?.filter((bar) => bar !== 'ready') ?? [],
    empty: project.facts.isEmptyTest(test),
  }));
  const at = new Date();
  const record: RoundRecord = {
    id: newRecordId(at),
    name,
    build: presented,
    codeFingerprint,
    revisions: standing.revisions,
    repositories,
    tests,
    clauses: clauses
      .filter(
        ({ key, outcome }) => outcome && outcome !== 'exempt' && project.graph.node(key)?.role === 'clause',
      )
      .map(({ key, id, trials, gaps }) => ({
        key,
        id,
        title: project.graph.node(key)?.title ?? '',
        tests: trials,
        gaps,
      })),
    by,
    at: at.toISOString(),
  };
  await rounds.store(workspace.records, record);
  return record;
}

/** The latest round, as long as the code and the programme are still those that it began with. */
export function currentRound(project: Project): RoundRecord {
  const round = project.acceptance.rounds.at(-1);
  if (!round) throw new Failure('not-found', 'No round of trials has been started.', START);
  refuseOutdatedProgramme(project.graph);
  const changed = differing(
    new Map(round.tests.map(({ key, fingerprint }) => [key, fingerprint])),
    new Map(programmeOf(project).map((test) => [test.key, project.ownFingerprint(test)])),
  );
  if (round.codeFingerprint !== project.codeFingerprint()) changed.unshift('The code');
  if (changed.length === 0) return round;
  throw new Failure(
    'conflict',
    `${listed(changed)} changed after "${round.name}" began.`,
    'Start a new round. A file that is added to the project counts as code, unless git ignores it.',
  );
}
